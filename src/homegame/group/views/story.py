"""The story of a night: who won, how it went, and its best moments, from what everyone saw."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Literal, NamedTuple, TypedDict

from homegame.engine.view_types import SeenCard, SeenHand, View
from homegame.group.people.looks import looks_in
from homegame.group.people.renaming import renamed_hand, renamed_summary
from homegame.group.state import Group
from homegame.group.views.hand_list import table_cards
from homegame.language import joined, listed, tr, trn
from homegame.ranking import Category
from homegame.records.past import PastHand
from homegame.session.currency import money
from homegame.session.ledger import cents_a_chip, chart, settle_up
from homegame.session.ledger_text import net_in_words, night_title
from homegame.session.ledger_types import Ledger, Row
from homegame.table.state import Json


class StoryRow(TypedDict):
    person: str
    name: str
    color: str
    face: str
    place: int | None
    """In a tournament."""
    net: int
    result: str
    """As money or chips. It is empty for a stack that is not counted, or a place with no prize."""
    line: list[int | None]
    """For the chart: their gain, or in a tournament their chips, from before the first hand."""


class Moment(TypedDict):
    kind: Literal["pot", "best", "beat"]
    title: str
    text: str
    hand: int
    game: str
    cards: list[list[SeenCard]]
    """The hand that it is about. For a beat, the hand that won follows."""


class Story(TypedDict):
    night: int
    name: str
    date: str
    ended: bool
    hands: int
    chip: float
    """What the chart draws for one chip, so that it reads in money where the results do."""
    headline: str
    rows: list[StoryRow]
    """The best first."""
    moments: list[Moment]
    text: str


def tell_story(
    group: Group, ledger: Ledger, summaries: Sequence[Json], record: Callable[[int], Json]
) -> Story:
    """`summaries` have their figures, the oldest first. `record` gives a hand by its number."""
    rows = _rows(group, ledger, summaries)
    played = [renamed_summary(group, it, merge=False) for it in summaries if not it["voided"]]
    moments = list(_Moments(group, ledger, played, record))
    headline, hands = _headline(ledger, rows), len(played)
    parts: list[list[str]] = [
        [night_title(ledger, hands or None), headline],
        [_result_line(row) for row in rows],
        [tr("{title}: {what}", title=it["title"], what=it["text"]) for it in moments],
    ]
    return {
        "night": ledger["night"],
        "name": ledger["name"],
        "date": ledger.get("date", ""),
        "ended": ledger["ended"],
        "hands": hands,
        "chip": cents_a_chip(ledger) / 100 or 1,
        "headline": headline,
        "rows": rows,
        "moments": moments,
        "text": joined((joined(lines, "\n") for lines in parts), "\n\n"),
    }


def _rows(group: Group, ledger: Ledger, summaries: Sequence[Json]) -> list[StoryRow]:
    looks = looks_in(group)
    series = chart(ledger, (renamed_summary(group, it) for it in summaries))["series"]
    lines = {it["person"]: _line(it, bool(ledger.get("tournament"))) for it in series}
    rows = [row for row in settle_up(ledger)["rows"] if row.get("played", True)]
    return [
        {
            "person": row["person"],
            "name": row["name"],
            "color": looks[row["person"]][0],
            "face": looks[row["person"]][1],
            "place": row.get("place") or None,
            "net": row["net"] if row.get("counted", True) else 0,
            "result": _result(row, ledger),
            "line": lines.get(row["person"], []),
        }
        for row in sorted(rows, key=lambda row: not row.get("counted", True))
    ]


def _line(series: Json, tournament: bool) -> list[int | None]:
    """A player's line starts just before their first hand."""
    first = next((at for at, net in enumerate(series["net"]) if net is not None), None)
    if first is None:
        return []
    line: list[int | None] = [None, *series["stack" if tournament else "net"]]
    line[first] = series["stack"][first] - series["net"][first] if tournament else 0
    return line


def _result(row: Row, ledger: Ledger) -> str:
    if not row.get("counted", True) or (ledger.get("tournament") and not ledger["unit_cents"]):
        return ""
    return net_in_words(row)


def _result_line(row: StoryRow) -> str:
    who = (
        tr("{place}. {name}", place=row["place"], name=row["name"]) if row["place"] else row["name"]
    )
    return tr("{name}: {net}", name=who, net=row["result"]) if row["result"] else who


def _headline(ledger: Ledger, rows: Sequence[StoryRow]) -> str:
    if not rows:
        return ""
    if dealt := [it["name"] for it in rows if 0 < (it["place"] or 0) <= ledger.get("in_deal", 0)]:
        return tr("{names} ended the tournament with a deal", names=listed(dealt))
    first = [row["name"] for row in rows if row["place"] == 1]
    # All who are left share first place. With real cards, the night outlasts the last knockout.
    if len(first) > 1 and not ledger["ended"]:
        return tr("The tournament is under way")
    if 0 < len(first) < len(rows):
        return trn(
            "{names} won the tournament",
            "{names} shared the tournament",
            len(first),
            names=listed(first),
        )
    if not all(row.get("counted", True) for row in ledger["rows"]):
        return tr("Not every stack has been counted")
    most = max(row["net"] for row in rows)
    if most <= 0:
        return tr("Nobody came out ahead")
    best = [row["name"] for row in rows if row["net"] == most]
    if not ledger["ended"]:
        return trn("{names} is ahead", "{names} are ahead", len(best), names=listed(best))
    return trn("{names} won the night", "{names} shared the night", len(best), names=listed(best))


class _Shown(NamedTuple):
    """What one person showed in a hand, as its figures have it."""

    hand: Json
    person: str
    side: Literal["hand", "low"]

    @property
    def held(self) -> Json:
        held: Json = self.hand["figures"]["people"][self.person][self.side]
        return held

    @property
    def won(self) -> bool:
        return bool(self.hand["figures"]["people"][self.person]["won"])

    def strength(self) -> tuple[list[int], bool]:
        return self.held["worth"], not self.held["wild"]


def _shown_in(hands: Iterable[Json], side: Literal["hand", "low"]) -> list[_Shown]:
    return [
        _Shown(hand, id, side)
        for hand in hands
        for id, own in hand["figures"]["people"].items()
        if side in own
    ]


def _comparable(hands: Sequence[Json]) -> Iterator[list[_Shown]]:
    """The high hands, and then the lows of each kind, with the kind that was shown most first."""
    yield _shown_in(hands, "hand")
    lows = _shown_in(hands, "low")
    for kind, _ in Counter(it.held["kind"] for it in lows).most_common():
        yield [it for it in lows if it.held["kind"] == kind]


class _Moments:
    """Finds a night's moments in the public figures. Of equals, the earlier hand has the honor."""

    def __init__(
        self, group: Group, ledger: Ledger, hands: Sequence[Json], record: Callable[[int], Json]
    ) -> None:
        self._group, self._ledger, self._hands, self._record = group, ledger, hands, record

    def __iter__(self) -> Iterator[Moment]:
        if pots := [it for it in self._hands if it["figures"]["pot"]]:
            yield self._pot(max(pots, key=lambda it: it["figures"]["pot"]))
        kinds = list(_comparable(self._hands))
        if shown := next(filter(None, kinds), None):
            yield self._best(max(shown, key=_Shown.strength))
        losers = ([it for it in kind if self._beaten_by(it)] for kind in kinds)
        if beaten := next(filter(None, losers), None):
            yield self._beat(max(beaten, key=_Shown.strength))

    def _pot(self, hand: Json) -> Moment:
        each, pot, ledger = hand["figures"]["people"], hand["figures"]["pot"], self._ledger
        winners = sorted((id for id in each if each[id]["won"]), key=lambda id: -each[id]["won"])
        names = list(dict.fromkeys(map(self._name, winners)))
        amount: str = trn("{n:,} chip", "{n:,} chips", pot)
        if cents := cents_a_chip(ledger):
            amount = money(pot * cents, ledger["currency"])
        text = trn(
            "{names} won {amount}.",
            "{names} split {amount}.",
            len(names),
            names=listed(names),
            amount=amount,
        )
        return self._moment("pot", tr("Biggest pot"), text, _Shown(hand, winners[0], "hand"))

    def _best(self, shown: _Shown) -> Moment:
        text = tr("{name} showed {hand}.", name=self._name(shown.person), hand=shown.held["name"])
        return self._moment("best", tr("Best hand"), text, shown)

    def _beat(self, loser: _Shown) -> Moment:
        winner = self._beaten_by(loser)
        assert winner
        lost, won = loser.held, winner.held
        words = tr("{name} lost with {hand}. {winner} had {better}.")
        if lost["worth"][:2] == won["worth"][:2] or lost["name"] == won["name"]:
            words = tr("{name} lost with {hand}. {winner} only just won, with {better}.")
        names = {"name": self._name(loser.person), "winner": self._name(winner.person)}
        text = words.fill(hand=lost["name"], better=won["name"], **names)
        return self._moment("beat", tr("Worst beat"), text, loser, winner)

    def _beaten_by(self, shown: _Shown) -> _Shown | None:
        """Who won with a better hand, if this one took nothing and was no mere high card."""
        worth, now = shown.held["worth"], self._group.current_id
        if shown.won or (shown.side == "hand" and worth[0] < Category.PAIR):
            return None
        better = [
            it
            for it in _shown_in([shown.hand], shown.side)
            if it.won and it.held["worth"] > worth and now(it.person) != now(shown.person)
        ]
        return max(better, key=_Shown.strength, default=None)

    def _name(self, id: str) -> str:
        return self._group.people[self._group.current_id(id)].name

    def _moment(
        self, kind: Literal["pot", "best", "beat"], title: str, text: str, *shown: _Shown
    ) -> Moment:
        hand = shown[0].hand
        data = renamed_hand(self._group, self._record(hand["number"]))
        view, each = PastHand(data).last_view(None), hand["figures"]["people"]
        cards = [
            _cards_of(view, data["people"].index(id), each[id].get(side, {}).get("name"))
            for _, id, side in shown
        ]
        return {
            "kind": kind,
            "title": title,
            "text": text,
            "hand": hand["number"],
            "game": hand["name"],
            "cards": [it for it in cards if it],
        }


def _cards_of(view: View, seat: int, name: str | None) -> list[SeenCard]:
    """The hand of that `name` which a seat showed. If it showed none, the table's cards."""
    shown: list[SeenHand] = view["result"]["hands"] if view["result"] else []
    own = [it for it in shown if it["seat"] == seat]
    if not own:
        return table_cards(view)
    best = max(own, key=lambda it: (it["name"] == name, it["won"]))
    return [
        {"card": card, "face": "up", "wild": played["wild"]}
        for played in best["cards"]
        for card in played["cards"]
    ]
