"""Routes about the server and its tables: making them, and links to them."""

import asyncio
import io
from urllib.parse import urlsplit

import segno
from fastapi import APIRouter, Request, Response
from pydantic import BaseModel

from homegame.group import RefusedError
from homegame.language import tr
from homegame.server.address import is_loopback, own_url
from homegame.server.dependencies import (
    HOST_KEY,
    Asker,
    AtTable,
    AtTheDoor,
    TableRequest,
    TheHouse,
    as_json,
    needs_key,
    read_body,
)
from homegame.server.guard import address_of, host_of
from homegame.server.house import House
from homegame.table.commands import Secret, TypedText

router = APIRouter(prefix="/api")


class _NewTable(BaseModel):
    name: TypedText


class _Claim(BaseModel):
    code: Secret


def shared_url(request: Request, house: House) -> str:
    """The address to hand to others: the asker's own, unless that works only on this computer."""
    if house.public_url:
        return house.public_url
    settings, host = house.settings, host_of(request)
    if host and not is_loopback(urlsplit(f"//{host}").hostname or ""):
        return f"{request.scope['scheme']}://{host}"
    # Looked up each time, since a laptop moves between networks.
    return [*house.home_urls(), own_url(settings.host, settings.port)][0]


@router.get("/server")
async def about(request: Request, house: TheHouse) -> Response:
    url = await house.reading.run(shared_url, request, house)
    version = request.app.state.pages.version
    return as_json({"version": version, "open": house.settings.open, "url": url})


@router.get("/tables", dependencies=HOST_KEY)
async def tables(house: TheHouse) -> Response:
    found = await asyncio.to_thread(house.store.list_tables)
    return as_json([{"id": id, "name": name} for id, name in found])


@router.post("/tables")
async def create(request: Request, house: TheHouse, actor: Asker) -> Response:
    if not (actor.owner or house.settings.open):
        raise needs_key()
    if not actor.token:
        raise RefusedError(tr("A new table needs its host's token."), "malformed")
    body = await read_body(request, house, _NewTable)
    if not (actor.owner or house.new_tables.take(address_of(request))):
        raise RefusedError(tr("That is a lot of new tables. Try again in a minute."), "busy")
    return as_json({"id": await asyncio.to_thread(house.create, body.name, actor.token)})


@router.post("/host-key", dependencies=HOST_KEY)
async def replace_host_key(house: TheHouse) -> Response:
    """The asker's own key goes too, since it was printed like the others."""
    return as_json({"key": await asyncio.to_thread(house.revoke_host_keys)})


@router.get("/tables/{table}/qr.svg")
async def invitation(request: Request, at: AtTheDoor) -> Response:
    return await at.house.reading.run(_qr_code, request, at, "")


@router.post("/tables/{table}/qr.svg")
async def claim(request: Request, at: AtTable) -> Response:
    body = await read_body(request, at.house, _Claim)
    return await at.house.reading.run(_qr_code, request, at, f"#claim={body.code}")


def group_link(request: Request, at: TableRequest) -> str:
    return f"{shared_url(request, at.house)}/t/{at.table}{at.group.link_ending}"


def _qr_code(request: Request, at: TableRequest, fragment: str) -> Response:
    image = io.BytesIO()
    link = group_link(request, at) + fragment
    segno.make_qr(link).save(image, kind="svg", scale=8, light="white", omitsize=True)
    return Response(image.getvalue(), media_type="image/svg+xml")
