"""Gathering results into nights."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Hashable, Iterable, Iterator, Mapping, Sequence
from datetime import date, timedelta
from decimal import Decimal
from typing import NamedTuple

from homegame.group.imports.choices import Interview, some_of
from homegame.group.imports.dates import DayGiven, has_a_time
from homegame.group.imports.entries import PlayerLine
from homegame.group.imports.files import shown
from homegame.group.imports.results import PlayerResult
from homegame.group.imports.vocabulary import meaning_of, names_a_tournament
from homegame.language import tr
from homegame.table.names import likeness

_DOUBLES = {"once": tr("Count it once"), "twice": tr("They are different games")}
_MOST_NAMESAKES = 2


class Sittings(NamedTuple):
    """What tells one of Poker Now's games from others, and one download of it from another."""

    began: float
    keys: list[str]
    """One for each time that someone sat down."""
    progress: list[float]
    """How many sittings there are, how many have ended, and the latest time of any."""
    names: Mapping[str, str]
    """By id."""


class Night(NamedTuple):
    day: date
    nets: Mapping[str, Decimal]
    """By name, in the file's own unit. All are 0 on a night that is not `for_money`."""
    places: Mapping[str, int] = {}
    """Everyone has one in a tournament that gives any, and nobody otherwise."""
    tournament: bool = False
    for_money: bool = True
    sittings: Sittings | None = None


def nights_of(
    results: Sequence[PlayerResult], days: Mapping[DayGiven, date], interview: Interview
) -> list[Night]:
    by_day: dict[date, dict[Hashable, list[PlayerResult]]] = defaultdict(lambda: defaultdict(list))
    for it in results:
        by_day[days[it.entry.when]][it.entry.night, _kind(it)].append(it)
    _join_small_hours(by_day)
    parts = [part for one_day in by_day.values() for part in one_day.values()]
    # A list that names everybody every night leaves a blank for those who stayed at home.
    rosters = {frozenset(it.entry.name for it in part) for part in parts}
    blank_is_absent = len(by_day) > 1 and len(rosters) == 1
    nights, doubled = [], []
    seen: dict[Hashable, PlayerLine] = {}
    games = {day: list(_games(list(one_day.values()))) for day, one_day in sorted(by_day.items())}
    repeated = {name for some in games.values() for game in some for name in _repeated(game)}
    # Where many names come twice in a night, each row is a sitting or a payment.
    few = sorted(repeated) if len(repeated) <= _MOST_NAMESAKES else []
    namesakes = {name for name in repeated if name in few or interview.namesake(name)}
    different = {name for name in sorted(namesakes) if interview.are_different(name)}
    for day, some in games.items():
        for game in (_numbered(it, different) for it in some):
            if not (night := _night(day, game, blank_is_absent)):
                continue
            first = game[0].entry
            outcome = night.nets if night.for_money else night.places
            twin = seen.setdefault((day, frozenset(outcome.items())), first)
            if twin.row.sheet != first.row.sheet:
                interview.note(tr("A night that is on two sheets is counted once."))
                continue
            if twin is not first and _are_unnumbered(twin, first):
                doubled.append(day.isoformat())
                if interview.choices.doubles == "once":
                    continue
            nights.append(night)
    if doubled:
        question = tr(
            "The file has the same results twice on {days}. Was each night entered twice?",
            days=some_of(list(dict.fromkeys(doubled))),
        )
        interview.ask("doubles", question, _DOUBLES)
    return nights


def _repeated(game: Sequence[PlayerResult]) -> list[str]:
    """The names with more than one whole result. A buy-in or a cash-out alone is not one."""
    whole = Counter(it.entry.name for it in game if it.is_whole)
    return [name for name, times in whole.items() if times > 1]


def _numbered(game: Sequence[PlayerResult], names: Collection[str]) -> list[PlayerResult]:
    """With the second whole result of each of those names given to "Mike 2", and so on."""
    seen: Counter[str] = Counter()
    found = []
    for it in game:
        name = it.entry.name
        seen[name] += it.is_whole
        name = f"{name} {seen[name]}" if name in names and seen[name] > 1 else name
        found.append(it._replace(entry=it.entry._replace(name=name)))
    return found


def _are_unnumbered(one: PlayerLine, other: PlayerLine) -> bool:
    """Game 1 and game 2 may well come out the same. Other labels do not show two games."""
    return re.findall(r"\d+", one.label) == re.findall(r"\d+", other.label)


def _join_small_hours(by_day: dict[date, dict[Hashable, list[PlayerResult]]]) -> None:
    """Results that were stamped after midnight go with the evening that needs them to add up."""
    for day in sorted(by_day):
        eve = day - timedelta(1) if day > date.min else None
        late = [it for part in by_day[day].values() for it in part]
        if eve in by_day and _total(late) and all(has_a_time(it.entry.when.value) for it in late):
            early = [it for part in by_day[eve].values() for it in part]
            if not _total([*early, *late]):
                by_day[eve][None] = late
                del by_day[day]


def _kind(result: PlayerResult) -> bool | None:
    """Whether the file calls it a tournament, or `None` if it says nothing of that."""
    kind = shown(result.entry.cell("kind"))
    if names_a_tournament(kind):
        return True
    return False if kind.casefold().startswith("cash") and not meaning_of(kind) else None


def _total(results: Iterable[PlayerResult]) -> Decimal:
    return sum((it.net for it in results if it.net), Decimal())


def _games(parts: list[list[PlayerResult]]) -> Iterator[list[PlayerResult]]:
    """One day's games. Parts that add up only together are one, and a part may hold several."""
    uneven = [part for part in parts if _total(part)]
    together = [it for part in uneven for it in part]
    lone = all(len({it.entry.name for it in part}) == 1 for part in uneven)
    if len(uneven) > 1 and (lone or not _total(together)):
        parts = [together, *(part for part in parts if not _total(part))]
    everyone = [it for part in parts for it in part]
    if (
        len({it.place for it in everyone} - {None})
        == len({it.entry.name for it in everyone})
        == len(everyone)
    ):
        parts = [everyone]  # One order of finishing runs through them all.
    for part in parts:
        yield from _one_after_another(part)


def _one_after_another(results: list[PlayerResult]) -> list[list[PlayerResult]]:
    """Games that follow each other with nothing to mark them. Each has to add up by itself."""
    if len({it.place for it in results} - {None}) == len(results):
        return [results]  # No place is taken twice, so a name that comes again starts no game.
    games: list[list[PlayerResult]] = [[]]
    names: set[str] = set()
    places: dict[str, int] = {}
    total = Decimal()
    for it in results:
        name = it.entry.name
        if it.place:
            listed_from_the_winner = games[-1] and games[-1][0].place == 1 != games[-1][-1].place
            again = name in places or (it.place == 1 and listed_from_the_winner)
        else:
            again = name in names and not total and bool(it.net)
        if again:
            games.append([])
            names, places, total = set(), {}, Decimal()
        games[-1].append(it)
        names.add(name)
        places |= {name: it.place} if it.place else {}
        total += it.net or 0
    whole = all(len(game) > 1 for game in games)
    return games if whole and (_total(results) or not any(map(_total, games))) else [results]


def _night(day: date, results: Sequence[PlayerResult], blank_is_absent: bool) -> Night | None:
    for_money = any(it.net for it in results)
    best_last = sorted(results, key=lambda it: -(it.place or 0))
    places = {it.entry.name: it.place for it in best_last if it.place}
    if not for_money and not places:
        scores = {it.entry.name: it.points for it in results if it.points is not None}
        if any(scores.values()):
            higher = sorted(scores.values(), reverse=True)
            places = {name: higher.index(score) + 1 for name, score in scores.items()}
    if not for_money and not places and not any(it.net is not None for it in results):
        return None
    nets: dict[str, Decimal] = defaultdict(Decimal)
    for it in results:
        listed = not for_money and places and not blank_is_absent
        if it.net is not None or it.entry.name in places or listed:
            nets[it.entry.name] += it.net or 0
    if not for_money and not places:
        grid = "results" in results[0].entry.cells
        return None if grid else Night(day, dict(nets))
    kind = _kind(results[0])
    tournament = bool(places) if kind is None or not for_money else kind
    if tournament and places:
        last = max(*places.values(), len(places)) + 1
        places = {name: places.get(name, last) for name in nets}
    return Night(day, dict(nets), places if tournament else {}, tournament, for_money)


def with_one_spelling(results: Sequence[PlayerResult]) -> list[PlayerResult]:
    """Names that differ only in case or spacing are one player, spelled as it is most often."""
    spellings = Counter(it.entry.name for it in results)
    usual: dict[str, str] = {}
    for name, _ in spellings.most_common():
        usual.setdefault(likeness(name), name)
    spelled = {name: usual[likeness(name)] for name in spellings}
    return [it._replace(entry=it.entry._replace(name=spelled[it.entry.name])) for it in results]
