"""Routes that read a table as it is now: its games, odds and plan. None changes anything."""

from typing import Annotated

from fastapi import APIRouter, Path, Query, Request, Response

from homegame.group import RefusedError
from homegame.group.games import menu
from homegame.group.games.calls import said_at_table
from homegame.group.games.catalog import agreed_catalog
from homegame.group.plans.calendar_file import calendar_file
from homegame.group.plans.coming import next_evening, seen_plan
from homegame.group.views.live_odds import (
    DETAILS,
    ask_for_odds,
    live_odds,
    run_out_odds,
    run_out_of,
)
from homegame.language import tr
from homegame.server.dependencies import AtTable, as_download, as_json
from homegame.server.lobby import group_link
from homegame.session.formats.chips_only import showdown_case
from homegame.session.formats.tournaments.structure import suggest
from homegame.session.rotation import presets
from homegame.session.table_rules import default_fields
from homegame.table import limits

router = APIRouter(prefix="/api/tables/{table}")

GameId = Annotated[str, Path(max_length=100)]


@router.get("/games")
async def games(at: AtTable) -> Response:
    return as_json(await at.house.reading.run(menu.game_list, at.group, at.catalog, at.person))


@router.get("/call")
async def call_in_words(at: AtTable, words: str = "") -> Response:
    asked = at.group, at.catalog, words, at.person
    return as_json(await at.house.reading.run(said_at_table, *asked))


@router.get("/games/{game}")
async def game_form(
    at: AtTable,
    game: GameId,
    options: str = "{}",
    twist: Annotated[list[str] | None, Query(max_length=8)] = None,
) -> Response:
    call = game, menu.read_options(options), twist or [], at.person
    return as_json(await at.house.reading.run(menu.game_form, at.group, at.catalog, *call))


@router.get("/games/{game}/usual")
async def usual(at: AtTable, game: GameId, options: str = "{}") -> Response:
    group, session, chosen = at.group, at.group.session, menu.read_options(options)
    able = session.able(table := session.table_of(at.person))
    text = group.house_games.get(game)
    key = repr((game, chosen, text, session.rules, len(able), table.dealer in able))
    asked = group, at.catalog, game, chosen, at.person
    return as_json(await at.house.guessing.remember(key, menu.usual, *asked))


@router.get("/games/{game}/file")
async def game_file(at: AtTable, game: GameId) -> Response:
    return as_download(*await at.house.reading.run(menu.game_file, at.group, at.catalog, game))


@router.get("/default-options")
async def default_options(at: AtTable) -> Response:
    return as_json(await at.house.reading.run(default_fields, at.catalog))


@router.get("/odds")
async def odds(
    at: AtTable, detail: Annotated[int | None, Query(ge=0, lt=len(DETAILS))] = None
) -> Response:
    asked, log = ask_for_odds(at.group, at.actor), (await at.house.room(at.table)).log
    lane = at.house.first_odds if detail == 0 else at.house.guessing
    key = at.table, at.position, asked.hand, asked.seat, detail

    def wanted() -> bool:
        return ask_for_odds(log.group, at.actor).moment == asked.moment

    return as_json(await lane.remember(key, live_odds, asked, detail, wanted=wanted))


@router.get("/run-out")
async def run_out(at: AtTable, watching: Annotated[str, Query(max_length=64)] = "") -> Response:
    session = at.group.session
    table = session.tables.get(watching) or session.table_of(at.person)
    key, state = (at.table, at.position, table.id, "run-out"), run_out_of(table)
    return as_json(await at.house.first_odds.remember(key, run_out_odds, state))


@router.get("/structure")
async def structure(
    at: AtTable,
    players: Annotated[int, Query(ge=2, le=limits.PLAYERS_A_NIGHT)],
    stack: Annotated[int, Query(ge=1, le=limits.CHIPS)],
    minutes: Annotated[int, Query(ge=10, le=1440)],
    chip: Annotated[int, Query(ge=1, le=limits.CHIPS)] = 1,
) -> Response:
    return as_json(suggest(players, stack, minutes, chip))


@router.get("/showdown")
async def showdown(at: AtTable) -> Response:
    session, games = at.group.session, agreed_catalog(at.group, at.catalog)
    return as_json(showdown_case(session, session.table_of(at.person), games))


@router.get("/rotations")
async def rotations(at: AtTable) -> Response:
    return as_json(presets())


@router.get("/plan")
async def plan(at: AtTable) -> Response:
    return as_json(await at.house.reading.run(seen_plan, at.group, at.house.settings.clock()))


@router.get("/plan.ics")
async def calendar(request: Request, at: AtTable) -> Response:
    def write() -> str:
        plan, now = at.group.plan, at.house.settings.clock()
        if plan is None or next_evening(at.group, now) is None:
            raise RefusedError(tr("No night is planned."), "not-found")
        return calendar_file(plan, at.group.name, at.table, group_link(request, at), now)

    return as_download("poker-night.ics", await at.house.reading.run(write), "text/calendar")
