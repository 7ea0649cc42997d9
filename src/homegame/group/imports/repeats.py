"""Telling which of a file's nights a group has already, in the same or in an earlier form."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from datetime import date, timedelta
from decimal import ROUND_HALF_UP, Decimal
from typing import NamedTuple

from homegame.group.imports.adding import NightId, standing_nights
from homegame.group.imports.choices import NOBODY, Interview, some_of
from homegame.group.imports.nights import Night
from homegame.group.money.standings import date_of, placed
from homegame.group.state import Group
from homegame.language import tr
from homegame.session.ledger_types import Ledger
from homegame.table.names import likeness
from homegame.table.state import Json

Marks = Mapping[str, int]
"""What two nights are compared by: each name's cents, or else its place."""
_CHANGED = {
    "replace": tr("Correct the night that the group has"),
    "add": tr("It is another game"),
    "skip": tr("Leave it out"),
}


class Known(NamedTuple):
    """The nights that a group has."""

    ledgers: Sequence[Ledger] = ()
    records: Mapping[str, Json] = {}
    """Those of its imports, by number."""
    times_of_hands: Callable[[set[str]], set[int]] = lambda days: set()
    """The seconds at which the hands began that were played here on some days."""


class Kept(NamedTuple):
    """A night that the group has."""

    day: date
    for_money: bool
    by_person: Marks
    by_name: Marks
    """By the names in the file that it came from."""
    id: NightId | None
    """A night that was played here has none, and cannot be replaced."""
    unit: int | None
    """Format 2 stored none, nor which of a file's names were not players."""
    stored: Json


class Fresh(NamedTuple):
    night: Night
    replaces: Sequence[Kept] = ()


def in_cents(amount: Decimal, unit: int) -> int:
    return int((amount * unit).quantize(1, ROUND_HALF_UP))


def _marks(results: Iterable[tuple[str, int, int | None]], for_money: bool) -> Marks:
    """Breaking even counts as not being there, since a grid may say either with a 0."""
    sums: Counter[str] = Counter()
    for name, cents, place in results:
        sums[likeness(name)] += cents if for_money else place or 1
    if not for_money:
        ranks = sorted(sums.values())
        return {name: ranks.index(place) for name, place in sums.items()}
    return {name: cents for name, cents in sums.items() if cents}


def name_of(group: Group, id: str) -> str:
    return group.people[group.current_id(id)].name


def kept_nights(group: Group, known: Known) -> Iterator[Kept]:
    for ledger in known.ledgers:
        if ledger["night"] is not None and date_of(ledger):
            unit, rows = ledger["unit_cents"], placed(ledger, ())
            results = [(name_of(group, it["person"]), it["net"] * unit, it["place"]) for it in rows]
            for_money = any(cents for _, cents, _ in results)
            day, by_person = date.fromisoformat(date_of(ledger)), _marks(results, for_money)
            yield Kept(day, for_money, by_person, by_name={}, id=None, unit=None, stored={})
    for id, night in standing_nights(group, known.records):
        who, results = group.imports[id[0]].people, night["results"]
        for_money = any(cents for _, cents, _ in results)
        people = [(name_of(group, who[name]), cents, place) for name, cents, place in results]
        marks = _marks(people, for_money), _marks(results, for_money)
        unit = known.records[id[0]].get("unit", 0)
        yield Kept(date.fromisoformat(night["date"]), for_money, *marks, id, unit or None, night)


def left_out_before(kept: Sequence[Kept], nights: Sequence[Night], unit: int) -> set[str]:
    """Names that a format 2 import must have left out: it has their night, with all the others."""
    by_day, names = _by_day(it for it in kept if it.id and not it.unit), set()
    for night in nights:
        marks = _marks(_results(night, unit), night.for_money)
        for it in by_day[night.day]:
            if len(it.by_name) > 1 and it.by_name.items() <= marks.items():
                names |= marks.keys() - it.by_name.keys()
    return names


def _by_day(kept: Iterable[Kept]) -> dict[date, list[Kept]]:
    found = defaultdict(list)
    for it in kept:
        found[it.day].append(it)
    return found


def _results(night: Night, unit: int) -> list[tuple[str, int, int | None]]:
    return [(it, in_cents(net, unit), night.places.get(it)) for it, net in night.nets.items()]


def earlier_downloads(
    kept: Sequence[Kept], nights: Sequence[Night]
) -> list[tuple[Kept, list[int]]]:
    """Each imported game of Poker Now's that is in the file, with the indexes of its nights."""
    at_of = {key: at for at, it in enumerate(nights) if it.sittings for key in it.sittings.keys}
    found = [(it, {at_of[k] for k in it.stored.get("sittings", ()) if k in at_of}) for it in kept]
    return [(it, sorted(indexes)) for it, indexes in found if indexes]


class RepeatFinder:
    """`who` says which person each of the file's names is, and `unit` what 1 in it is worth."""

    def __init__(self, kept: Sequence[Kept], who: Mapping[str, str], unit: int) -> None:
        self.kept, self.who, self.unit = kept, who, unit
        self.unmatched = _by_day(kept)

    def fresh(self, nights: Sequence[Night], interview: Interview) -> list[Fresh]:
        """The nights to add. Each that the group has accounts for only one in the file."""
        fresh, settled = self._later_downloads(nights)
        # Format 2 added up all of a Poker Now file, and a day's games in any other, as one night.
        games = [at for at, it in enumerate(nights) if it.sittings and at not in settled]
        if len(games) > 1 and self._take_twin(_sum([nights[at] for at in games])):
            settled |= {*games}
        by_day = defaultdict(list)
        for at, night in enumerate(nights):
            if at not in settled and not self._take_twin(night):
                by_day[night.day].append(night)
        others = [it for some in by_day.values() if not self._take_twin(_sum(some)) for it in some]
        similar = [self._take_similar(night) for night in others]
        answer = None
        if days := [it.day.isoformat() for it in similar if it]:
            question = tr(
                "The group has a night on {days} with partly other results than the "
                "file's. What should be done with the file's?",
                days=some_of(days),
            )
            imported = any(it and it.id for it in similar)
            options = {key: it for key, it in _CHANGED.items() if key != "replace" or imported}
            answer = interview.ask("changed", question, options)
        for night, earlier in zip(others, similar, strict=True):
            if not earlier or answer in ("add", None):
                fresh.append(Fresh(night))
            elif answer == "replace" and earlier.id:
                fresh.append(Fresh(night, [earlier]))
        return sorted(fresh, key=lambda it: it.night.day)

    def _later_downloads(self, nights: Sequence[Night]) -> tuple[list[Fresh], set[int]]:
        """Those that replace an earlier download, and the indexes of all that have one."""
        replaced, settled = defaultdict(list), set()
        for kept, indexes in earlier_downloads(self.kept, nights):
            parts = [it.progress for at in indexes if (it := nights[at].sittings)]
            sat, left, latest = zip(*parts, strict=True)
            progress, before = [sum(sat), sum(left), max(latest)], kept.stored["progress"]
            same = self._is_twin(_sum([nights[at] for at in indexes]), kept)
            self.unmatched[kept.day].remove(kept)
            settled |= {*indexes}
            for at in indexes if progress >= before and not same else ():
                replaced[at].append(kept)
        return [Fresh(nights[at], kept) for at, kept in replaced.items()], settled

    def _near(self, night: Night) -> list[Kept]:
        """Poker Now gives a time, whose day depends on the time zone that it was read in."""
        offsets = (0, -1, 1) if night.sittings else (0,)
        found = [it for n in offsets for it in self.unmatched[night.day + timedelta(n)]]
        return [it for it in found if not (night.sittings and it.stored.get("sittings"))]

    def _pairs(self, night: Night, kept: Kept) -> Iterator[tuple[Marks, Marks]]:
        """A night is the same whichever unit and people it was imported with."""
        earlier = [kept.unit] if kept.unit else [100, 1] if night.sittings else [100]
        for unit in dict.fromkeys([self.unit, *earlier] if kept.id else [self.unit]):
            results = _results(night, unit)
            players = [it for it in results if self.who[it[0]] != NOBODY]
            people = [(self.who[name], cents, place) for name, cents, place in players]
            for_money = any(cents for _, cents, _ in results)
            if for_money == kept.for_money:
                yield _marks(people, for_money), kept.by_person
                named = [it for it in results if it in players or likeness(it[0]) in kept.by_name]
                yield _marks(named, for_money), kept.by_name

    def _is_twin(self, night: Night, kept: Kept) -> bool:
        return any(ours == theirs != {} for ours, theirs in self._pairs(night, kept))

    def _is_similar(self, night: Night, kept: Kept) -> bool:
        """Half of the results are the same or, for Poker Now, half of the players are."""
        for ours, theirs in self._pairs(night, kept):
            by_players = night.sittings and kept.id and not kept.unit and kept.day == night.day
            same = ours.keys() & theirs.keys() if by_players else ours.items() & theirs.items()
            if same and 2 * len(same) >= min(len(ours), len(theirs)):
                return True
        return False

    def _take_twin(self, night: Night) -> Kept | None:
        return self._take(it for it in self._near(night) if self._is_twin(night, it))

    def _take_similar(self, night: Night) -> Kept | None:
        return self._take(it for it in self._near(night) if self._is_similar(night, it))

    def _take(self, matches: Iterator[Kept]) -> Kept | None:
        if found := next(matches, None):
            self.unmatched[found.day].remove(found)
        return found


def _sum(nights: Sequence[Night]) -> Night:
    nets: dict[str, Decimal] = defaultdict(Decimal)
    for night in nights:
        for name, net in night.nets.items():
            nets[name] += net
    return nights[0]._replace(nets=nets)
