"""Card-room stakes: the bets follow the blinds, unless somebody has set them."""

from collections.abc import Mapping, Sequence
from typing import Any

from homegame.games.common_options import AUTO

USUAL_BETS = {"small_bet": 2, "big_bet": 4}
"""In a card room, where nobody has set the bets or the blinds."""


def bets_that_follow(
    values: Mapping[str, Any], layers: Sequence[Mapping[str, Any]]
) -> dict[str, int]:
    """The small and big bets that follow from the blinds, or the big from the small.

    `layers` are the options that the table, the game's file and the dealer set, in that order. A
    bet is left alone if it was set in the same layer as the amount that it would follow, or a later
    one.
    """

    def set_by(name: str) -> int:
        return max((at for at, layer in enumerate(layers) if name in layer), default=-1)

    small, blinds = values["small_bet"], values.get("blinds", AUTO)
    source, found = set_by("small_bet"), {}
    # A table's bets are meant for its home games, so any blinds come before them.
    if blinds != AUTO and any(blinds) and source < max(set_by("blinds"), 1):
        source = set_by("blinds") if source < 0 else max(set_by("blinds"), 1)
        small = found["small_bet"] = (blinds[1:2] or (0,))[0] or max(blinds)
    if set_by("big_bet") < source:
        found["big_bet"] = 2 * small
    return found
