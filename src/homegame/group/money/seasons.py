"""Seasons: named periods with standings of their own, and each player's record."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from datetime import date
from typing import Annotated, Literal

from pydantic import Field

from homegame.group.change import Change
from homegame.group.money.dates import day_of
from homegame.group.money.standings import ALL_TIME, counts, date_of, in_each_currency, placed
from homegame.group.state import Group, Season
from homegame.language import tr
from homegame.session.currency import money
from homegame.session.ledger_types import Ledger
from homegame.table import limits
from homegame.table.change import without
from homegame.table.commands import Command, Id, TypedText, Word
from homegame.table.errors import RefusedError
from homegame.table.figures import went_to_showdown
from homegame.table.names import clean
from homegame.table.state import Json

MOST_SEASONS = 100
LISTED = 5
"""How many of a player's biggest pots and best hands are shown."""


class SaveSeason(Command):
    type: Literal["save_season"] = "save_season"
    name: TypedText
    season: Id | None = None
    first: Word | None = None
    last: Word | None = None
    by: Literal["money", "points"] = "money"
    nights: Literal["all", "cash", "tournaments"] = "all"
    points: Annotated[list[Annotated[int, Field(ge=0, le=10_000)]], Field(max_length=60)] = []
    best: Annotated[int, Field(ge=1, le=1_000)] | None = None
    least: Annotated[int, Field(ge=0, le=1_000)] = 0


def save_season(change: Change, command: SaveSeason) -> None:
    change.check_host()
    group, name = change.group, clean(command.name, tr("A season's name"), limits.TITLE)
    try:
        first, last = (
            day and date.fromisoformat(day).isoformat() for day in (command.first, command.last)
        )
    except ValueError:
        raise RefusedError(tr("A season's days are written like 2026-01-31.")) from None
    if first and last and last < first:
        raise RefusedError(tr("A season cannot end before it starts."))
    if command.season:
        season_of(group, command.season)
    elif len(group.seasons) >= MOST_SEASONS:
        raise RefusedError(tr("A group holds at most {most} seasons.", most=MOST_SEASONS))
    ranking = command.by, command.nights, tuple(command.points), command.best, command.least
    season = Season(name, first, last, *ranking)
    id = command.season if command.season in group.seasons else change.new_id("s")
    group.seasons = {**group.seasons, id: season}
    change.say(tr("The host saved the season {name}.", name=name))


def delete_season(change: Change, season: Id) -> None:
    change.check_host()
    if deleted := change.group.seasons.get(season):
        change.group.seasons = without(change.group.seasons, season)
        change.say(
            tr("The host deleted the season {name}. Its nights are kept.", name=deleted.name)
        )


def season_of(group: Group, id: str) -> Season:
    """The season with this id, where "all" is every night."""
    if id != "all" and id not in group.seasons:
        raise RefusedError(tr("There is no such season."), "not-found")
    return group.seasons.get(id, ALL_TIME)


def current_season(group: Group, now: float) -> str:
    """The id of the season that today is in, or "all". Of several, the one that began last."""
    today = day_of(group, now)
    running = [
        (it.first or "", at, id)
        for at, (id, it) in enumerate(group.seasons.items())
        if (it.first or "") <= today <= (it.last or "9999")
    ]
    return max(running)[2] if running else "all"


def results(ledgers: Iterable[Ledger], season: Season) -> list[Json]:
    """A row for each player on each night of a season, the latest night first."""
    nights = sorted((it for it in ledgers if counts(it, season)), key=date_of)[::-1]
    return [
        {
            **{key: row[key] for key in ("person", "place", "points")},
            **{"night": ledger["night"], "date": date_of(ledger), "players": len(rows)},
            "tournament": bool(ledger.get("tournament")),
            **_worth(row["net"], ledger),
            **({"chips": None} if ledger.get("in_cents") else {}),
        }
        for ledger in nights
        for rows in [placed(ledger, season.points)]
        for row in sorted(rows, key=lambda row: row["place"])
    ]


def _worth(units: int, ledger: Ledger) -> Json:
    """An amount as `cents` and `money` or, on a night that was not for money, as `chips`."""
    cents, currency = units * ledger["unit_cents"], ledger["currency"]
    if not ledger["unit_cents"]:
        return {"chips": units, "cents": None, "currency": "", "money": ""}
    return {
        "chips": None,
        "cents": cents,
        "currency": currency,
        "money": money(cents, currency, True),
    }


def player_record(
    person: str, season: Season, ledgers: Sequence[Ledger], hands: Mapping[int, Sequence[Json]]
) -> Json:
    """One player's season. `hands` has each night's summaries, with their `figures`."""
    style: Counter[str] = Counter()
    games: defaultdict[str, Counter[str]] = defaultdict(Counter)
    pots, shown = [], []
    for ledger in ledgers:
        # A tournament's chips are not money, and add up with nothing.
        priced: Ledger = {**ledger, "unit_cents": 0} if ledger.get("in_cents") else ledger
        for hand in hands.get(ledger["night"], ()):
            if hand["voided"] or person not in hand["net"]:
                continue
            own, game = hand["figures"]["people"][person], games[hand["name"]]
            did, net = set(own["did"]), hand["net"][person]
            style.update(hands=1, played=bool(did & {"called", "raised"}), raised="raised" in did)
            if went_to_showdown(hand["figures"], person):
                style.update(showdowns=1, showdowns_won=own["won"] > 0)
            game.update(hands=1, won=net > 0)
            if priced["unit_cents"]:
                game.update({f"cents {ledger['currency']}": net * ledger["unit_cents"]})
            elif not ledger.get("in_cents"):
                game.update(chips=net)
            about = {"number": hand["number"], "game": hand["name"], "date": date_of(ledger)}
            if own["won"]:
                size = (own["won"] * priced["unit_cents"], not ledger.get("in_cents"), own["won"])
                pots.append((size, {**about, **_worth(own["won"], priced)}))
            if best := own.get("hand"):
                shown.append((best["worth"], {**about, "name": best["name"], "wild": best["wild"]}))
    figures = ("hands", "played", "raised", "showdowns", "showdowns_won")
    return {
        "nights": [row for row in results(ledgers, season) if row["person"] == person],
        "games": [
            _game(name, games[name]) for name in sorted(games, key=lambda it: -games[it]["hands"])
        ],
        "pots": [it for _, it in sorted(pots, key=lambda it: it[0], reverse=True)[:LISTED]],
        "best": [it for _, it in sorted(shown, key=lambda it: it[0], reverse=True)[:LISTED]],
        "style": {name: int(style[name]) for name in figures},
    }


def _game(name: str, sums: Counter[str]) -> Json:
    cents = {key.removeprefix("cents "): sums[key] for key in sums if key.startswith("cents ")}
    return {
        **{"name": name, "hands": sums["hands"], "won": int(sums["won"])},
        **{"chips": sums.get("chips"), "cents": cents},
        "money": in_each_currency(cents),
    }
