"""Routes that show a hand outside the group: its replay as data, as a file and behind a link."""

import asyncio
from typing import Annotated, Any

from fastapi import APIRouter, Path, Request, Response
from pydantic import BaseModel

from homegame.group import SERVER, Group, RefusedError
from homegame.group.views.history import private_seat
from homegame.group.views.replays import replay_of
from homegame.language import tr
from homegame.server import marks
from homegame.server.dependencies import (
    AtTable,
    FinishedHand,
    Number,
    TableRequest,
    TheHouse,
    as_download,
    as_json,
    finished_hand,
    read_body,
)
from homegame.server.history_routes import may_withdraw
from homegame.server.house import House
from homegame.server.readers import READER
from homegame.server.replay_file import replay_file
from homegame.table.state import Json

router = APIRouter(prefix="/api")
Code = Annotated[str, Path(max_length=100)]
_HAND = "/tables/{table}/hands/{number}"


class _NewLink(BaseModel):
    cards: bool = False


def _seat(at: TableRequest, data: Json, cards: bool) -> int | None:
    return private_seat(data, at.group, at.actor) if cards else None


async def _as_data(house: House, data: Json, group: Group, seat: int | None) -> Response:
    return await house.reading.run(lambda: as_json(replay_of(data, group, seat)))


async def _as_file(house: House, data: Json, group: Group, seat: int | None) -> Response:
    page = await house.reading.run(lambda: replay_file(replay_of(data, group, seat), READER.get()))
    return as_download("poker-hand.html", page)


@router.get(_HAND + "/replay")
async def replay(at: AtTable, data: FinishedHand, cards: bool = False) -> Response:
    return await _as_data(at.house, data, at.group, _seat(at, data, cards))


@router.get(_HAND + "/replay.html")
async def replay_to_keep(at: AtTable, data: FinishedHand, cards: bool = False) -> Response:
    return await _as_file(at.house, data, at.group, _seat(at, data, cards))


def _described(at: TableRequest, data: Json, share: marks.ReplayLink) -> Json:
    """A link that shows cards is told only to a device that may see those cards anyway."""
    by = at.group.current_id(share.by)
    told = by == at.person and share.seat in (None, _seat(at, data, cards=True))
    return {
        "id": share.id,
        "by": at.group.people[by].name if by in at.group.people else "",
        "cards": share.seat is not None,
        "path": f"/r/{share.code}" if told else None,
    }


@router.get(_HAND + "/links")
async def links(at: AtTable, data: FinishedHand) -> Response:
    found = await asyncio.to_thread(marks.shares, at.past)
    own = (it for it in found if it.hand == data["summary"]["number"] and may_withdraw(at, it))
    return as_json([_described(at, data, it) for it in own])


@router.post(_HAND + "/links")
async def make_link(request: Request, at: AtTable, number: Number) -> Response:
    person, body = at.member(), await read_body(request, at.house, _NewLink)
    data = await finished_hand(at, number)
    seat = _seat(at, data, body.cards)
    made = await asyncio.to_thread(marks.share, at.past, number, person, seat)
    return as_json(_described(at, data, made))


@router.post("/tables/{table}/links/{id}/withdraw")
async def withdraw(at: AtTable, id: Annotated[int, Path(ge=0, lt=2**53)]) -> Response:
    store = at.house.store
    if body := await asyncio.to_thread(store.record, at.table, marks.SHARE, id):
        if not may_withdraw(at, marks.ReplayLink(**body)):
            refusal = tr("Only whoever made a link, or the host, can withdraw it.")
            raise RefusedError(refusal, "forbidden")
        await asyncio.to_thread(store.remove, at.table, marks.SHARE, id)
    return as_json({})


async def _behind(house: House, code: str) -> tuple[Any, Group, int | None]:
    """The hand that a link leads to, its group, and the seat whose cards it shows."""
    found = await asyncio.to_thread(marks.shared_as, house.store, code)
    if found is None:
        words = tr("This link has been withdrawn, or was not copied whole.")
        raise RefusedError(words, "not-found")
    table, share = found
    log = (await house.room(table)).log
    at = TableRequest(house, table, log.position, log.group, SERVER)
    return await finished_hand(at, share.hand), log.group, share.seat


@router.get("/replays/{code}")
async def shared(house: TheHouse, code: Code) -> Response:
    return await _as_data(house, *await _behind(house, code))


@router.get("/replays/{code}/replay.html")
async def shared_to_keep(house: TheHouse, code: Code) -> Response:
    return await _as_file(house, *await _behind(house, code))
