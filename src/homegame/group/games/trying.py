"""Making a game file and trying it with bots, as functions that a worker process can run."""

from collections.abc import Sequence
from typing import Any

from homegame.engine import Answer
from homegame.games import Catalog, making
from homegame.games.drafts import Draft, draft_of


def warm_up() -> None:
    """Load NumPy and build the rankings' tables before anyone waits for them."""
    from homegame.odds import hand_odds

    catalog = Catalog()
    hand_odds(catalog.find(catalog.ids()[0]).call(), [], players=2, trials=1)


def draft(catalog: Catalog, text: str | None, file: making.File) -> Draft:
    """The maker's view of a file's `text`, or else of the `file` that it is editing."""
    if text is not None:
        file = making.opened(making.from_text(catalog, text))
    return draft_of(catalog, file)


def practice_hand(
    catalog: Catalog, text: str, players: int, seed: int, answers: Sequence[Answer]
) -> Any:
    from homegame.simulation.practice import practice  # Loads NumPy.

    return practice(making.from_text(catalog, text).call(), players, seed, answers)


def trial_hands(catalog: Catalog, text: str, players: int) -> Any:
    from homegame.simulation.trying import trial

    return trial(making.from_text(catalog, text).call(), players)
