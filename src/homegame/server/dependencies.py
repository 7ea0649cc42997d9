"""What the routes share: FastAPI dependencies for the table and the viewer, and responses."""

import asyncio
import re
from typing import Annotated, Any, NamedTuple, TypeVar

from fastapi import Depends, Path, Query, Request, Response
from pydantic import BaseModel, ValidationError
from pydantic_core import to_json
from starlette.requests import ClientDisconnect

from homegame.games import Catalog
from homegame.group import Actor, Group, MalformedError, RefusedError, limits, who
from homegame.group.imports.hands.nights import stands
from homegame.group.people import door
from homegame.group.people.renaming import renamed_hand
from homegame.language import in_language, tr
from homegame.server.faults import too_fast
from homegame.server.guard import address_of
from homegame.server.house import House
from homegame.server.past_nights import Past
from homegame.server.readers import READER
from homegame.server.work import SENDER
from homegame.table.state import Json

Model = TypeVar("Model", bound=BaseModel)


class TableRequest(NamedTuple):
    """The group that a route is about, as of one position in its log, and who is asking."""

    house: House
    table: str
    position: int
    group: Group
    actor: Actor

    @property
    def person(self) -> str | None:
        return who(self.group, self.actor)

    @property
    def catalog(self) -> Catalog:
        return self.house.settings.catalog

    @property
    def past(self) -> Past:
        return Past(self.house.store, self.table, self.group)

    @property
    def is_own_host(self) -> bool:
        """Whether they have the host key, or are the group's own host and not an acting one."""
        return self.actor.owner or (self.person or "") == self.group.own_host

    def member(self) -> str:
        """Who is asking, for what only a person of the group may do."""
        if self.person is None:
            raise RefusedError(tr("Join the table first."), "forbidden")
        return self.person


async def _house(request: Request) -> House:
    house: House = request.app.state.house
    if not house.requests.take(address_of(request)):
        raise too_fast()
    SENDER.set((request.path_params.get("table"), address_of(request)))
    return house


TheHouse = Annotated[House, Depends(_house)]


async def _actor(request: Request, house: TheHouse) -> Actor:
    headers = request.headers
    return await house.actor(headers.get("x-homegame-token"), headers.get("x-homegame-key"))


Asker = Annotated[Actor, Depends(_actor)]


def needs_key() -> RefusedError:
    message = tr("That takes the host's link, which homegame opens or prints when it starts.")
    return RefusedError(message, "forbidden")


async def _with_key(actor: Asker) -> None:
    if not actor.owner:
        raise needs_key()


HOST_KEY = [Depends(_with_key)]
"""The `dependencies` of a route that takes the server's host key."""


async def _knocking(table: str, house: TheHouse, actor: Asker) -> TableRequest:
    log = (await house.room_at(table, actor)).log
    return TableRequest(house, log.id, log.position, log.group, actor)


AtTheDoor = Annotated[TableRequest, Depends(_knocking)]
"""For what anyone with the link may have, though the host has not let them in."""


async def _asking(at: AtTheDoor) -> TableRequest:
    if not door.may_look(at.group, at.actor):
        raise RefusedError(tr("That is for those whom the host has let in."), "forbidden")
    return at


AtTable = Annotated[TableRequest, Depends(_asking)]


Number = Annotated[int, Path(ge=0, le=10**9)]
MaybeNumber = Annotated[int | None, Query(ge=0, le=10**9)]


async def finished_hand(at: AtTable, number: Number) -> Json:
    """Under today's names. It holds every card, so only a view may be made of it."""
    over = stands(at.group, number) or at.group.session.is_over(number)
    if not (stored := over and await asyncio.to_thread(at.past.hand, number)):
        words = tr("This table has no finished hand number {number}.", number=number)
        raise RefusedError(words, "not-found")
    return renamed_hand(at.group, stored)


FinishedHand = Annotated[Json, Depends(finished_hand)]


async def read_body(
    request: Request, house: House, model: type[Model], most: int = limits.MESSAGE
) -> Model:
    body = await read_bytes(request, most, house.settings.limits.hello_seconds)
    try:
        return model.model_validate_json(body)
    except ValidationError:
        fields = ", ".join(model.model_fields)
        raise MalformedError(
            tr("The body must be a JSON object with a fit {fields}.", fields=fields)
        ) from None


async def read_bytes(request: Request, most: int, seconds: float) -> bytes:
    body = bytearray()
    try:
        async with asyncio.timeout(seconds):
            async for chunk in request.stream():
                body += chunk
                if len(body) > most:
                    raise RefusedError(tr("A body may be {most} bytes.", most=most), "too-large")
    except (TimeoutError, ClientDisconnect):
        raise MalformedError(tr("The request's body did not all arrive. Try again.")) from None
    return bytes(body)


def as_json(answer: Any) -> Response:
    return Response(to_json(in_language(answer, READER.get())), media_type="application/json")


def as_spreadsheet(name: str, text: str) -> Response:
    # Without the byte-order mark, Excel does not read it as UTF-8.
    return as_download(f"{name}.csv", f"\ufeff{text}", "text/csv")


def as_download(
    name: str, text: str | bytes, media_type: str = "application/octet-stream"
) -> Response:
    """A file to save. As `text/plain`, some browsers would add `.txt` to its name."""
    plain = re.sub(r"[^A-Za-z0-9._-]+", "-", name)
    headers = {"content-disposition": f'attachment; filename="{plain}"'}
    return Response(text, headers=headers, media_type=media_type)
