"""Routes of the host's page, which act on the server itself and so take the server's host key.

Hosting a table is not enough: on a shared server, each group has a host of its own.
"""

import asyncio
import sys
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path
from typing import Annotated, Literal, Protocol, TypedDict

from fastapi import APIRouter, Depends, Request, Response
from fastapi.responses import FileResponse
from pydantic import BaseModel
from starlette.background import BackgroundTask
from starlette.requests import ClientDisconnect

from homegame.group import MalformedError, RefusedError
from homegame.language import tr
from homegame.server.dependencies import HOST_KEY, TheHouse, as_json, read_body
from homegame.server.house import House
from homegame.server.lobby import shared_url
from homegame.server.notes import Notes
from homegame.server.sharing import Attempt, Sharing, Way
from homegame.store import Database, StoreError, back_up
from homegame.store.backup import check_backup, restorable

LARGEST_BACKUP = 2**31
_STALLED_SECONDS = 30


class Controls(Protocol):
    """What these routes need of the running server."""

    notes: Notes
    sharing: Sharing
    restores: int
    restore_problem: str
    may_sleep: bool

    def restore(self, backup: Path, cleanup: ExitStack) -> None: ...

    def stop(self) -> None: ...


class KeptBackup(TypedDict):
    name: str
    made: float
    replaced: bool
    """It is the database that a restore replaced, and no automatic backup."""


class SharingAttempt(TypedDict):
    way: Way
    state: Literal["missing", "opening", "failed"]
    problem: str
    approve_at: str | None


class HostPage(TypedDict):
    table: str
    url: str
    home_urls: list[str]
    visited: bool
    system: str
    port: int
    may_sleep: bool
    can_share: bool
    way: Literal["quick", "lasting", "given"] | None
    down: bool
    attempt: SharingAttempt | None
    file: str | None
    backups: list[KeptBackup]
    restores: int
    restore_problem: str


class _Share(BaseModel):
    way: Way | Literal["off", "cancel"]


class _Address(BaseModel):
    url: str


async def _controls(request: Request) -> Controls:
    server: Controls = request.app.state.server
    return server


TheServer = Annotated[Controls, Depends(_controls)]
router = APIRouter(prefix="/api/host", dependencies=HOST_KEY)


@router.get("")
def page(request: Request, house: TheHouse, server: TheServer) -> Response:
    settings, sharing, path = house.settings, server.sharing, house.store.database.path
    attempt = sharing.attempt
    found: HostPage = {
        "table": house.first_table(),
        "url": shared_url(request, house),
        "home_urls": house.home_urls(),
        "visited": house.visited,
        "system": sys.platform,
        "port": settings.port,
        "may_sleep": server.may_sleep,
        "can_share": not settings.public_url,
        "way": sharing.way,
        "down": sharing.down,
        "attempt": _described(attempt) if attempt else None,
        "file": str(path) if path else None,
        "backups": _kept_backups(path) if path else [],
        "restores": server.restores,
        "restore_problem": server.restore_problem,
    }
    return as_json(found)


@router.post("/share")
async def share(request: Request, house: TheHouse, server: TheServer) -> Response:
    way = (await read_body(request, house, _Share)).way
    if house.settings.public_url:
        raise RefusedError(tr("This server already has a public address."))
    if way == "off":
        await asyncio.to_thread(server.sharing.stop)
    elif way == "cancel":
        await asyncio.to_thread(server.sharing.cancel)
    else:
        await asyncio.to_thread(server.sharing.begin, way)
    return as_json({})


@router.post("/address")
async def choose_address(request: Request, house: TheHouse, server: TheServer) -> Response:
    url = (await read_body(request, house, _Address)).url
    if url not in await asyncio.to_thread(house.home_urls):
        raise RefusedError(tr("This computer no longer has that address."))
    house.guest_url = url
    await asyncio.to_thread(server.notes.change, guest_url=url)
    return as_json({})


@router.get("/backup")
def backup(house: TheHouse) -> Response:
    with ExitStack() as cleanup:
        copy = _scratch_file(house, cleanup)
        try:
            back_up(Database(house.settings.db), Database(copy))
        except StoreError as error:
            raise RefusedError(str(error)) from None
        name = time.strftime("homegame-%Y-%m-%d-%H%M.db")
        return FileResponse(copy, filename=name, background=BackgroundTask(cleanup.pop_all().close))


@router.post("/restore")
async def restore(
    request: Request, house: TheHouse, server: TheServer, name: str | None = None
) -> Response:
    """Go back to the kept backup of that `name`, or else to the file that is the request's body."""
    path = house.store.database.path
    if path is None:
        raise RefusedError(tr("A PostgreSQL database is restored with its own tools."))
    with ExitStack() as cleanup:
        copy = _scratch_file(house, cleanup)
        if name is None:
            await _receive(request, copy)
        try:
            await asyncio.to_thread(_prepare, path, name, copy)
        except StoreError as error:
            words = tr("Nothing was changed. That backup cannot be used: {cause}.")
            raise RefusedError(words.fill(cause=str(error))) from None
        server.restore(copy, cleanup)
    return as_json({})


@router.post("/quit")
async def quit(server: TheServer) -> Response:
    server.stop()
    return as_json({})


def _described(attempt: Attempt) -> SharingAttempt:
    return {
        "way": attempt.way,
        "state": attempt.state,
        "problem": attempt.problem,
        "approve_at": attempt.tunnel.approve_at if attempt.tunnel else None,
    }


def _kept_backups(database: Path) -> list[KeptBackup]:
    return [
        {"name": file.name, "made": made, "replaced": file.parent == database.parent}
        for file, made in restorable(database).items()
    ]


def _scratch_file(house: House, cleanup: ExitStack) -> Path:
    """A name in a private folder. It is on the database's disk, as /tmp may be small."""
    path = house.store.database.path
    folder = tempfile.TemporaryDirectory(dir=path and path.parent, ignore_cleanup_errors=True)
    return Path(cleanup.enter_context(folder), "backup.db")


async def _receive(request: Request, target: Path) -> None:
    too_large = RefusedError(tr("A body may be {most} bytes.", most=LARGEST_BACKUP), "too-large")
    if int(request.headers.get("content-length", 0)) > LARGEST_BACKUP:
        raise too_large
    loop = asyncio.get_running_loop()
    try:
        with target.open("wb") as file:
            async with asyncio.timeout(_STALLED_SECONDS) as patience:
                async for chunk in request.stream():
                    await asyncio.to_thread(file.write, chunk)
                    patience.reschedule(loop.time() + _STALLED_SECONDS)
                    if file.tell() > LARGEST_BACKUP:
                        raise too_large
    except (TimeoutError, ClientDisconnect):
        raise MalformedError(tr("The request's body did not all arrive. Try again.")) from None
    except OSError as error:
        raise StoreError(f"the file cannot be saved ({error.strerror})") from None


def _prepare(database: Path, name: str | None, copy: Path) -> None:
    """A kept backup is copied first, since stopping makes another, and that can push it out."""
    if name is not None:
        kept = next((file for file in restorable(database) if file.name == name), None)
        if kept is None:
            raise RefusedError(tr("That backup is no longer kept."), "not-found")
        back_up(Database(kept), Database(copy))
    check_backup(copy)
