"""The two routes that pair a TV with a table."""

import secrets

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel

from homegame.group import RefusedError
from homegame.group.people.door import AddScreen
from homegame.language import tr
from homegame.server.dependencies import Asker, AtTable, TheHouse, as_json, read_body
from homegame.server.faults import too_fast
from homegame.server.guard import address_of
from homegame.table.commands import Word

router = APIRouter(prefix="/api")


class _Typed(BaseModel):
    code: Word


@router.post("/tv")
async def wait_for_a_table(request: Request, house: TheHouse, actor: Asker) -> Response:
    """A TV asks this over and over, for the code to show and then for its table's link."""
    if not actor.token:
        raise RefusedError(tr("A TV needs a token of its own."), "malformed")
    if (screen := house.pairings.of(actor.token)) is None:
        if not house.tv_codes.take(address_of(request)):
            raise too_fast()
        screen = house.pairings.add(actor.token)
    return as_json({"code": screen.code.upper(), "link": screen.link})


@router.post("/tables/{table}/tv")
async def pair(request: Request, at: AtTable) -> Response:
    house = at.house
    if at.person is None:
        raise RefusedError(tr("Join the game first."), "forbidden")
    typed = await read_body(request, house, _Typed)
    if not (house.tv_guesses.take(address_of(request)) and house.tv_guesses.take(at.table)):
        raise RefusedError(tr("That is a lot of codes. Try again in a few minutes."), "busy")
    screen, secret = house.pairings.showing(typed.code), secrets.token_urlsafe(24)
    room = await house.room(at.table)
    await room.submit(AddScreen(code=secret), at.actor)
    screen.link = f"/t/{at.table}{room.log.group.link_ending}#watch={secret}"
    return as_json({})
