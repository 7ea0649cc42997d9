"""One seat's views of a hand, made from its facts alone."""

from collections.abc import Iterable, Iterator, Sequence

from homegame.cards import parse_card
from homegame.engine import Fact, State, View, Views, sees
from homegame.engine.facts import GATHERED
from homegame.engine.result import Result
from homegame.engine.view_types import SeenCard, SeenHand, SeenResult
from homegame.engine.winnings import awards_in
from homegame.records.past.replayer import Replayer, clears_the_table

_TURNS = ("bet", "raise", "call", "check", "fold")
_IN_A_ROUND = (*_TURNS, "blind", "beep", "refund", "wild", "say")


def replayed_views(
    table: State,
    turns: Sequence[Sequence[Fact]],
    ended: int | None,
    result: SeenResult | None,
    seat: int | None,
    first: int = 0,
) -> Iterator[View]:
    """The view after each turn from the `first`. The hand `ended` at that turn, or was voided.

    The stages, the questions and the viewer's best hand are left empty, since only rules could
    give them. Format 1 also lacks the marks on wild cards, and a stored `result`.
    """
    replayer, wilds = Replayer(table), _Wilds(seat)
    for at, facts in enumerate(_with_round_ends(table, turns)):
        for fact in facts:
            replayer.take(fact)
            wilds.take(fact)
        if at < first:
            continue
        state = replayer.state
        if ended is not None and at >= ended:
            state = state._replace(result=Result((), awards_in(turns[ended], state.live)))
        view = wilds.marked(Views(state).of(seat))
        if view["result"] and ended is not None:
            view["result"] = result or {**view["result"], "hands": _hands(turns[ended])}
        yield view


def _hands(facts: Sequence[Fact]) -> list[SeenHand]:
    return [
        {
            "seat": fact.seat,
            "way": "",
            "name": fact.data["hand"],
            "category": "",
            "rare": False,
            "cards": [{"cards": [str(c)], "plays_as": None, "wild": False} for c, _ in fact.cards],
            "won": any(win.kind == "win" and win.seat == fact.seat for win in facts),
        }
        for fact in facts
        if fact.code == "showdown" and fact.seat is not None
    ]


class _Wilds:
    """What one viewer has last been told is wild: by each rule, for all and for each seat."""

    def __init__(self, viewer: int | None) -> None:
        self._viewer = viewer
        self._latest: dict[tuple[int | None, object], Fact] = {}

    def take(self, fact: Fact) -> None:
        if clears_the_table(fact):
            self._latest = {key: told for key, told in self._latest.items() if key[0] is None}
        if fact.kind == "wild" and "what" in fact.data and sees(fact.audience, self._viewer):
            # Format 1 does not say which rule it was. Those that give no reason hold throughout.
            guess = "" if fact.data["why"] else fact.data["what"]
            self._latest[fact.seat, fact.data.get("which", {}).get("rule", guess)] = fact

    def _for(self, seat: int | None) -> list[Fact]:
        told = self._latest.items()
        by_rule = {rule: f for whose in (None, seat) for (to, rule), f in told if to == whose}
        return list(by_rule.values())

    def _mark(self, cards: Iterable[SeenCard], seat: int | None) -> None:
        named = [fact.data["which"] for fact in self._for(seat) if "which" in fact.data]
        for seen in cards:
            text = seen["card"]
            seen["wild"] = text is not None and any(
                text in which["singles"] or parse_card(text).rank in which["ranks"]
                for which in named
            )

    def marked(self, view: View) -> View:
        """`view`, which nothing else may share, with its wild cards."""
        for seat, seen in enumerate(view["seats"]):
            self._mark(seen["cards"] if seen["status"] != "folded" else (), seat)
        for group in view["middle"]:
            self._mark(group["cards"], self._viewer)
        view["wild"] = [
            {
                "what": fact.data["what"],
                "why": fact.data["why"],
                "nothing": False,
                "private": not sees(fact.audience, None),
            }
            for fact in self._for(self._viewer)
        ]
        return view


def _with_round_ends(table: State, turns: Sequence[Sequence[Fact]]) -> Sequence[Sequence[Fact]]:
    """Formats 1 and 2 do not say where a betting round ends: once something else happens."""
    if any(GATHERED in facts for facts in turns):
        return turns
    replayer, acted, upgraded = Replayer(table), False, list[list[Fact]]()
    for facts in turns:
        upgraded.append([])
        for fact in facts:
            ends = clears_the_table(fact) or (
                acted and _starts_something_else(replayer.state, fact)
            )
            for each in [GATHERED, fact] if ends else [fact]:
                replayer.take(each)
                upgraded[-1].append(each)
            acted = fact.kind in _TURNS or (acted and not ends)
    return upgraded


def _starts_something_else(state: State, fact: Fact) -> bool:
    if fact.kind in ("bet", "check") and fact.seat is not None:
        return state.notes[fact.seat].code in ("bet", "raise", "call")
    settled = all(state.bets[seat] == max(state.bets) for seat in state.able)
    return settled and fact.kind not in _IN_A_ROUND
