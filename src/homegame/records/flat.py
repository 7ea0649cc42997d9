"""A hand of any game as rows for a data frame, as one viewer saw it."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from homegame.engine import Fact, State, Views, tell
from homegame.engine.view_types import SeenCard
from homegame.records.past.replayer import table_after
from homegame.records.story import joined

PLAYER_COLUMNS = ("position", "dealer", "stack", "cards", "board", "status", "showed", "won", "net")
ACTION_COLUMNS = ("step", "round", "kind", "action", "amount", "total", "cards", "pot", "text")


def _cards(cards: Iterable[str | None]) -> str:
    return " ".join(card or "??" for card in cards)


def _lying(cards: Iterable[SeenCard]) -> str:
    return _cards(it["card"] for it in cards)


def player_rows(
    table: State, facts: Sequence[Fact], viewer: int | None
) -> Iterator[tuple[int, list[object]]]:
    """Each seat that was dealt in, with its `PLAYER_COLUMNS`. `table` is as before the ante."""
    state, won = table_after(table, facts), Counter[int | None]()
    for fact in facts:
        won[fact.seat] += (fact.amount or 0) * (fact.kind == "win")
    view, showed = Views(state).of(viewer), {it.seat for it in facts if it.code == "showdown"}
    board = " | ".join(_lying(group["cards"]) for group in view["middle"])
    for position, seat in enumerate(table.live, 1):
        seen, dealer = view["seats"][seat], seat == len(table.names) - 1
        row = [position, dealer, table.stacks[seat], _lying(seen["cards"]), board, seen["status"]]
        yield seat, [*row, seat in showed, won[seat], state.net[seat]]


def action_rows(
    table: State, facts: Sequence[Fact], viewer: int | None
) -> Iterator[tuple[int | None, list[object]]]:
    """All that the viewer was told, each with whom it is about and its `ACTION_COLUMNS`."""
    pot, round = 0, 1
    for step, it in enumerate(tell(list(joined(facts)), table.names, viewer), 1):
        amount, kind = it["amount"], it["kind"]
        if kind in ("ante", "blind", "fee", "bet", "raise", "call", "refund", "win"):
            pot += (amount or 0) * (-1 if kind in ("refund", "win") else 1)
        what = [kind, it["code"], amount, it["data"].get("level"), _cards(it["cards"])]
        yield it["seat"], [step, round, *what, pot, it["text"]]
        round += it["gathered"]
