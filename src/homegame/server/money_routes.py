"""Routes for money: a night's ledger and story, paying a debt, standings and seasons."""

import asyncio
from dataclasses import asdict
from typing import Annotated

from fastapi import APIRouter, Depends, Path, Query, Response

from homegame.group import RefusedError
from homegame.group.money import season_files, seasons
from homegame.group.money.debts import with_ticks
from homegame.group.money.paying import how_to_pay
from homegame.group.money.payments import NamedLine
from homegame.group.money.standings import add_up, counts, season_chart, standings, tonight_if_ended
from homegame.group.money.wallets import own_details
from homegame.group.state import Season
from homegame.group.views.story import tell_story
from homegame.language import tr
from homegame.server.dependencies import AtTable, MaybeNumber, TableRequest, as_json, as_spreadsheet
from homegame.server.group_log import LEDGER
from homegame.server.readers import READER
from homegame.session.ledger import chart, ledger_csv, settle_up
from homegame.session.ledger_types import Ledger, Settled
from homegame.table.state import Json

router = APIRouter(prefix="/api/tables/{table}")
Id = Annotated[str, Path(max_length=64)]
QueryId = Annotated[str, Query(max_length=64)]
_CHARTED = 5_000


# One night


async def _night_ledger(at: AtTable, night: MaybeNumber = None) -> Ledger:
    """Tonight's, unless the request names another."""
    if night is None or night == at.group.session.number:
        stored = at.group.ledger()
    elif not (stored := await asyncio.to_thread(at.house.store.record, at.table, LEDGER, night)):
        words = tr("This table has no ledger for night {number}.", number=night)
        raise RefusedError(words, "not-found")
    return await asyncio.to_thread(at.past.as_read, stored)


NightLedger = Annotated[Ledger, Depends(_night_ledger)]


async def _settled(at: TableRequest, ledger: Ledger) -> Settled:
    key = at.table, at.group.session.number, at.group.times_back, "own ledgers"
    earlier = await at.house.reading.remember(key, at.past.own_ledgers)
    return await at.house.reading.run(lambda: with_ticks(at.group, settle_up(ledger), earlier))


@router.get("/ledger")
async def get_ledger(at: AtTable, ledger: NightLedger) -> Response:
    settled = await _settled(at, ledger)
    return as_json({key: value for key, value in settled.items() if key not in ("owed", "paid")})


@router.get("/ledger.csv")
async def get_ledger_csv(at: AtTable, ledger: NightLedger) -> Response:
    settled = await _settled(at, ledger)
    text = await at.house.reading.run(ledger_csv, settled, READER.get())
    return as_spreadsheet(f"ledger-night-{ledger['night']}", text)


@router.get("/chart")
async def night_chart(at: AtTable, ledger: NightLedger) -> Response:
    def draw() -> Response:
        return as_json(chart(ledger, reversed(at.past.latest_hands(ledger["night"], _CHARTED))))

    return await at.house.reading.run(draw)


@router.get("/story")
async def story(at: AtTable, ledger: NightLedger) -> Response:
    def tell() -> Response:
        summaries = at.past.finished_hands(ledger["night"])
        return as_json(tell_story(at.group, ledger, summaries, at.past.hand))

    return await at.house.reading.run(tell)


@router.get("/wallet")
async def wallet(at: AtTable) -> Response:
    if at.person is None:
        raise RefusedError(tr("Only someone who has joined has payment details."), "forbidden")
    return as_json(own_details(at.group.wallets, at.person))


@router.get("/pay")
async def pay(at: AtTable, night: int, payer: QueryId, payee: QueryId, cents: int) -> Response:
    asked = at.group, at.person, NamedLine(night, payer, payee, cents), at.house.settings.clock()
    return as_json(await at.house.reading.run(how_to_pay, *asked, READER.get()))


# Many nights


async def _standings(at: TableRequest, id: str) -> Json:
    season, past, reading = seasons.season_of(at.group, id), at.past, at.house.reading
    earlier = await reading.remember(
        (past.moment, season), lambda: add_up(past.earlier_ledgers(), season)
    )
    tonight = await reading.run(past.tonight_if_ended) if at.group.session.ended else []
    return standings(at.group, earlier, season, tonight)


def _ledgers(at: TableRequest, season: Season) -> list[Ledger]:
    return [it for it in at.past.ended_ledgers() if counts(it, season)]


@router.get("/standings")
async def get_standings(at: AtTable, season: QueryId = "all") -> Response:
    listed = [{"id": id, **asdict(it)} for id, it in at.group.seasons.items()]
    if season == "current":
        season = seasons.current_season(at.group, at.house.settings.clock())
    return as_json({**await _standings(at, season), "season": season, "seasons": listed})


@router.get("/seasons/{season}/chart")
async def get_season_chart(at: AtTable, season: Id) -> Response:
    chosen = seasons.season_of(at.group, season)
    key = at.past.moment, chosen, "chart", repr(tonight_if_ended(at.group))

    def draw() -> Json:
        return season_chart(at.group, _ledgers(at, chosen), chosen)

    return as_json(await at.house.reading.remember(key, draw))


@router.get("/seasons/{season}/standings.csv")
async def standings_csv(at: AtTable, season: Id) -> Response:
    found = await _standings(at, season)
    return as_spreadsheet("standings", season_files.standings_csv(found, READER.get()))


@router.get("/seasons/{season}/results.csv")
async def results_csv(at: AtTable, season: Id) -> Response:
    chosen = seasons.season_of(at.group, season)

    def write() -> str:
        results = seasons.results(_ledgers(at, chosen), chosen)
        return season_files.results_csv(at.group, results, READER.get())

    return as_spreadsheet("results", await at.house.reading.run(write))


async def _record(at: TableRequest, season: str, person: str) -> Json:
    chosen = seasons.season_of(at.group, season)
    if person not in at.group.people:
        raise RefusedError(tr("There is no such person at this table."), "not-found")
    person = at.group.current_id(person)

    def work() -> Json:
        own = [it for it in _ledgers(at, chosen) if any(r["person"] == person for r in it["rows"])]
        # These add their hands. A night that has not begun adds no result, which is there already.
        logs = at.past.logged_ledgers()
        own += [{**it, "begun": False} for it in logs if counts(it, chosen)]
        hands = {
            it["night"]: at.past.hands_with_figures(it["night"], person)
            for it in own
            if it["hands"]
        }
        return seasons.player_record(person, chosen, own, hands)

    key = at.past.moment, chosen, person, repr(tonight_if_ended(at.group))
    return await at.house.reading.remember(key, work)


@router.get("/seasons/{season}/people/{person}")
async def player(at: AtTable, season: Id, person: Id) -> Response:
    return as_json(await _record(at, season, person))


@router.get("/seasons/{season}/people/{person}/record.csv")
async def player_csv(at: AtTable, season: Id, person: Id) -> Response:
    found = await _record(at, season, person)
    return as_spreadsheet("record", season_files.record_csv(found, READER.get()))
