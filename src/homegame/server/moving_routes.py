"""Routes that bring past nights in from a file, and take a whole group away or in."""

import asyncio
from functools import partial

from fastapi import APIRouter, Request, Response
from fastapi.responses import StreamingResponse
from pydantic import ValidationError

from homegame.group import SERVER, MalformedError, RefusedError
from homegame.group.imports.any_file import MOST_BYTES, plan_any, read_any
from homegame.group.imports.choices import Choices
from homegame.group.imports.hands.storing import hand_records
from homegame.language import joined, tr
from homegame.server import group_file, past_nights
from homegame.server.dependencies import (
    HOST_KEY,
    AtTable,
    TheHouse,
    as_download,
    as_json,
    read_bytes,
)
from homegame.server.everything import Everything
from homegame.server.readers import READER

router = APIRouter(prefix="/api")
_UPLOAD_SECONDS = 300


@router.get("/tables/{table}/everything.zip")
async def everything(at: AtTable) -> Response:
    headers = {"content-disposition": 'attachment; filename="homegame-everything.zip"'}
    parts = Everything(at, READER.get()).zipped()
    return StreamingResponse(parts, headers=headers, media_type="application/zip")


@router.get("/tables/{table}/move")
async def move_out(at: AtTable) -> Response:
    """No route gives the group's secrets, whoever asks. Only the command line does."""
    if not at.is_own_host:
        raise RefusedError(tr("Only the host can move the group."), "forbidden")
    write = partial(group_file.write, at.house.store, at.table, at.group, with_secrets=False)
    return as_download(f"group{group_file.SUFFIX}", await at.house.packing.run(write))


@router.post("/move", dependencies=HOST_KEY)
async def move_in(request: Request, house: TheHouse) -> Response:
    """The body is the file. It takes the host key even where anyone may start a table."""
    data = await read_bytes(request, group_file.MOST_BYTES, _UPLOAD_SECONDS)
    await asyncio.to_thread(house.check_room_for_a_table)
    arrival = await house.packing.run(group_file.read, house.store, data, house.settings.clock())
    return as_json(arrival._asdict())


@router.get("/tables/{table}/imports")
async def list_imports(at: AtTable) -> Response:
    standing = ((number, it) for number, it in at.group.imports.items() if not it.undone)
    return as_json([{"number": int(n), "file": it.file, "nights": it.nights} for n, it in standing])


@router.get("/tables/{table}/imports/nights")
async def imported_nights(at: AtTable) -> Response:
    """Those that have hands, the latest first."""
    found = await at.house.reading.run(at.past.logged_ledgers)
    nights = [{"night": it["night"], "date": it["date"], "hands": it["hands"]} for it in found]
    return as_json(sorted(nights, key=lambda it: str(it["date"]), reverse=True))


@router.post("/tables/{table}/imports")
async def import_nights(
    request: Request, at: AtTable, choices: str = "{}", preview: bool = False
) -> Response:
    """The body is the file."""
    if not at.is_own_host:
        raise RefusedError(tr("Only the host can import nights."), "forbidden")
    try:
        chosen = Choices.model_validate_json(choices)
    except ValidationError as error:
        why = error.errors()[0]["msg"]
        raise MalformedError(tr("The choices cannot be used: {why}.", why=why)) from None
    data = await read_bytes(request, MOST_BYTES, seconds=60)
    read = await at.house.guessing.run(read_any, data, chosen)
    room = await at.house.room(at.table)
    past = at.past._replace(group=room.log.group)
    plan = await at.house.reading.run(lambda: plan_any(past.group, past.known_nights(), read))
    if plan.open_questions and not preview:
        first = plan.open_questions[0]
        how = tr("Answer with the choice {choice}.", choice=repr(first["choice"]))
        raise RefusedError(joined([first["text"], how]))
    if plan.command.nights and not preview:
        hands = await at.house.guessing.run(hand_records, data, chosen, plan.hands, plan.serial)
        await room.submit(plan.command, SERVER, past_nights.records_of_import(plan, hands))
    return as_json(plan.preview)
