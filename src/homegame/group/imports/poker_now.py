"""Poker Now's ledger, which has a row for each time that someone sat down."""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Mapping, Sequence
from datetime import date, datetime, timedelta
from decimal import Decimal
from itertools import combinations
from typing import NamedTuple

from homegame.group.imports.choices import Interview
from homegame.group.imports.dates import DayGiven, moment
from homegame.group.imports.entries import bad_row
from homegame.group.imports.files import shown
from homegame.group.imports.nights import Night, Sittings
from homegame.group.imports.results import PlayerResult
from homegame.language import tr
from homegame.table import limits
from homegame.table.names import likeness

_BETWEEN_NIGHTS = timedelta(hours=12)
_MOST_COMPARED = 100


class _Sitting(NamedTuple):
    id: str
    name: str
    start: datetime
    end: datetime | None
    net: Decimal
    timed: bool
    """Poker Now leaves the start out of some rows, which then take that of a row beside them."""

    @property
    def key(self) -> str:
        return f"{self.id} {self.start.timestamp():.0f}"


def poker_now_nights(
    results: Sequence[PlayerResult], days: Mapping[DayGiven, date], interview: Interview
) -> list[Night]:
    ledgers: dict[Hashable, list[PlayerResult]] = defaultdict(list)
    for it in results:
        ledgers[it.entry.night].append(it)
    games: list[list[_Sitting]] = []
    game_of: dict[str, int] = {}
    for rows in ledgers.values():
        for game in _split(_sittings(rows, days, interview)):
            # Of two downloads of one game, the later stands.
            at = next((game_of[it.key] for it in game if it.key in game_of), len(games))
            games[at : at + 1] = [max([game, *games[at : at + 1]], key=_progress)]
            game_of |= {it.key: at for it in game}
    games.sort(key=lambda game: game[0].start)
    nicknames = {it.id: it.name for game in games for it in game}
    usual = {likeness(name): name for name in reversed(nicknames.values())}
    return [_night(game, nicknames, usual, interview) for game in games]


def _sittings(
    results: Sequence[PlayerResult], days: Mapping[DayGiven, date], interview: Interview
) -> list[_Sitting]:
    def time(when: DayGiven) -> datetime | None:
        return moment(when.value, days[when]) if when in days else None

    starts = [time(it.entry.when) for it in results]
    start = next(filter(None, starts), None)
    sittings = []
    for it, own in zip(results, starts, strict=True):
        entry, start = it.entry, own or start
        if not start:
            bad_row(entry.row, tr("Row {row} has no date."), interview)
        elif it.net is not None:
            id, end = shown(entry.cell("id")) or entry.name, time(DayGiven(entry.cell("left-at")))
            sittings.append(_Sitting(id, entry.name, start, end, it.net, bool(own)))
    return sorted(sittings, key=lambda it: it.start)


def _split(sittings: Sequence[_Sitting]) -> Iterator[list[_Sitting]]:
    """A group may keep one game open for weeks. A night ends at a long pause, if it adds up."""
    game: list[_Sitting] = []
    total = Decimal()
    for it in sittings:
        if game and not total and it.start - game[-1].start > _BETWEEN_NIGHTS:
            yield game
            game = []
        game.append(it)
        total += it.net
    if game:
        yield game


def _progress(game: Sequence[_Sitting]) -> list[float]:
    latest = max(it.end or it.start for it in game)
    return [len(game), sum(bool(it.end) for it in game), latest.timestamp()]


def _night(
    game: Sequence[_Sitting],
    nicknames: Mapping[str, str],
    usual: Mapping[str, str],
    interview: Interview,
) -> Night:
    """An id goes by its latest nickname."""
    alike: dict[str, list[_Sitting]] = defaultdict(list)
    for it in game:
        alike[likeness(nicknames[it.id])].append(it)
    nets: dict[str, Decimal] = defaultdict(Decimal)
    names = {}
    for like, sittings in alike.items():
        ids = list(dict.fromkeys(it.id for it in sittings))
        apart = len(ids) > 1 and _are_different(sittings, nicknames, interview)
        for it in sittings:
            second = apart and it.id != ids[0]
            name = f"{nicknames[it.id][: limits.NAME - 5]} {it.id[:4]}" if second else usual[like]
            nets[name] += it.net
            names[it.id] = name
    keys = [it.key for it in game if it.timed]
    about = Sittings(game[0].start.timestamp(), keys, _progress(game), names)
    return Night(game[0].start.date(), dict(nets), sittings=about)


def _are_different(
    sittings: Sequence[_Sitting], nicknames: Mapping[str, str], interview: Interview
) -> bool:
    """Someone who comes back on another device has a new id, and types the same nickname."""
    spellings = list(dict.fromkeys(nicknames[it.id] for it in sittings))
    at_once = any(
        one.id != later.id and (not one.end or later.start < one.end)
        for one, later in combinations(sittings[:_MOST_COMPARED], 2)
    )
    name = spellings[0]
    if at_once or len(spellings) > 1 or interview.namesake(name):
        return interview.are_different(name)
    interview.note(
        tr("{name} left and came back with another id, and is taken for one person.", name=name)
    )
    return False
