"""Everyone's results over many nights, added up from those nights' ledgers."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from homegame.group.people.renaming import renamed_ledger
from homegame.group.state import Group, Season
from homegame.language import joined, tr
from homegame.session.currency import money
from homegame.session.ledger_types import Ledger
from homegame.table.state import Json

ALL_TIME = Season(tr("All time"))
_CHARTED = 10


class Best(NamedTuple):
    """A player's best results so far, the highest first, in a season where only those count."""

    points: tuple[int, ...] = ()
    free: tuple[int, ...] = ()
    cents: Mapping[str, tuple[int, ...]] = {}


class PlayerStanding(NamedTuple):
    nights: int = 0
    net: int = 0
    """Chips, whatever each night's were worth. A night that is kept in money adds none."""
    free: int | None = None
    """Chips on the nights that were not for money, if there were any."""
    cents: Mapping[str, int] = {}
    """By currency."""
    points: int = 0
    wins: int = 0
    best: Best = Best()


class Totals(NamedTuple):
    nights: int = 0
    people: Mapping[str, PlayerStanding] = {}


def in_each_currency(cents: Mapping[str, int]) -> str:
    """Such as "+$12.00, -€3.50"."""
    return joined((money(amount, sign, signed=True) for sign, amount in cents.items()), ", ")


def date_of(ledger: Ledger) -> str:
    """The day of a night that has been imported, or read through `renamed_ledger`."""
    return ledger.get("date", "")


def counts(ledger: Ledger, season: Season) -> bool:
    """Whether a night is part of a season. One that never began is part of none."""
    kind, day = "tournaments" if ledger.get("tournament") else "cash", date_of(ledger)
    within = (season.first or "") <= day <= (season.last or "9999")
    return bool(ledger.get("begun", ledger["hands"])) and within and season.nights in ("all", kind)


def placed(ledger: Ledger, points: Sequence[int]) -> list[Json]:
    """A night's players, each with a `place` and `points`. Equals share the higher place.

    With no list of `points`, a player gets one for playing and one for each player beaten.
    """
    rows = [row for row in ledger["rows"] if not row["bot"] and row.get("played", True)]
    by_place = all(row.get("place") for row in rows)
    marks = [row["place"] if by_place else -row["net"] for row in rows]
    found = []
    for row, mark in zip(rows, marks, strict=True):
        place = 1 + sum(other < mark for other in marks)
        beaten = sum(other > mark for other in marks)
        earned = (points[place - 1] if place <= len(points) else 0) if points else 1 + beaten
        found.append({**row, "place": place, "points": earned})
    return found


def add_up(
    ledgers: Iterable[Ledger], season: Season = ALL_TIME, earlier: Totals | None = None
) -> Totals:
    """The totals of those of these nights that are in `season`, and of the `earlier` ones."""
    nights, known = earlier or Totals()
    people = dict(known)
    for ledger in (ledger for ledger in ledgers if counts(ledger, season)):
        nights += 1
        unit, currency = ledger["unit_cents"], ledger["currency"]
        for row in placed(ledger, season.points):
            was = people.get(row["person"], PlayerStanding())
            free, cents = was.free, dict(was.cents)
            if unit:
                cents[currency] = cents.get(currency, 0) + row["net"] * unit
            elif not ledger.get("in_cents"):
                free = (free or 0) + row["net"]
            net = was.net + (0 if ledger.get("in_cents") else row["net"])
            points, wins = was.points + row["points"], was.wins + (row["place"] == 1)
            best = _best_with(was.best, row, ledger, season.best) if season.best else was.best
            people[row["person"]] = PlayerStanding(
                was.nights + 1, net, free, cents, points, wins, best
            )
    return Totals(nights, people)


def _best_with(was: Best, row: Json, ledger: Ledger, most: int) -> Best:
    """Currencies and free chips cannot be compared, so each has its own best nights."""

    def top(results: Iterable[int], result: int) -> tuple[int, ...]:
        return tuple(sorted((*results, result), reverse=True)[:most])

    best, currency = was._replace(points=top(was.points, row["points"])), ledger["currency"]
    if unit := ledger["unit_cents"]:
        cents = top(was.cents.get(currency, ()), row["net"] * unit)
        return best._replace(cents={**was.cents, currency: cents})
    return best if ledger.get("in_cents") else best._replace(free=top(was.free, row["net"]))


def as_counted(one: PlayerStanding, season: Season) -> PlayerStanding:
    """A standing with only the best nights in whatever the season is ranked by."""
    if not season.best:
        return one
    if season.by == "points":
        return one._replace(points=sum(one.best.points))
    cents = {currency: sum(results) for currency, results in one.best.cents.items()}
    return one._replace(cents=cents, free=None if one.free is None else sum(one.best.free))


def currencies(people: Iterable[PlayerStanding]) -> list[str]:
    """Currencies cannot be added up, so the one that most people have played for comes first."""
    return [it for it, _ in Counter(it for one in people for it in one.cents).most_common()]


def tonight_if_ended(group: Group) -> list[Ledger]:
    return [renamed_ledger(group, group.ledger())] if group.session.ended else []


def standings(
    group: Group,
    earlier: Totals,
    season: Season = ALL_TIME,
    tonight: Sequence[Ledger] | None = None,
) -> Json:
    """The nights that have ended, the best first: by points, or by money and then free chips.

    Equals share a `rank`. Whoever has played too few nights has none, and comes last.
    `tonight` stands in for `tonight_if_ended`, from a caller who knows better when it began.
    """
    nights, totals = add_up(tonight or tonight_if_ended(group), season, earlier)
    people = {id: as_counted(one, season) for id, one in totals.items()}
    used = currencies(people.values())

    def mark(one: PlayerStanding) -> list[int]:
        by_money = [*(-one.cents.get(currency, 0) for currency in used), -(one.free or 0)]
        return [one.nights < season.least, -one.points if season.by == "points" else 0, *by_money]

    marks = sorted(map(mark, people.values()))
    rows = [
        {
            "person": id,
            "name": group.people[id].name,
            "rank": marks.index(mark(one)) + 1 if one.nights >= season.least else None,
            **{key: value for key, value in one._asdict().items() if key != "best"},
            "money": in_each_currency(one.cents),
        }
        for id, one in sorted(people.items(), key=lambda it: mark(it[1]))
    ]
    return {"nights": nights, "rows": rows}


def season_chart(group: Group, ledgers: Iterable[Ledger], season: Season) -> Json:
    """The leaders' totals after each night, in what the season is ranked by first."""
    nights = sorted((it for it in ledgers if counts(it, season)), key=date_of)
    steps, totals = [], Totals()
    for ledger in nights:
        steps.append(totals := add_up([ledger], season, totals))
    used = currencies(totals.people.values())
    measure = "points" if season.by == "points" else "cents" if used else "free"

    def total(one: PlayerStanding) -> int:
        one = as_counted(one, season)
        if measure == "cents":
            return one.cents.get(used[0], 0)
        return one.points if measure == "points" else one.free or 0

    leaders = standings(group, Totals(), season, nights)["rows"][:_CHARTED] if nights else []
    return {
        "measure": measure,
        "currency": used[0] if measure == "cents" else "",
        "dates": [date_of(it) for it in nights],
        "series": [
            {"person": id, "totals": [total(it.people.get(id, PlayerStanding())) for it in steps]}
            for id in (row["person"] for row in leaders)
        ],
    }
