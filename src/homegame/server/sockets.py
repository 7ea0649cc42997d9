"""One browser's socket. Nothing queues for it: a slow one skips ahead to the latest state."""

from __future__ import annotations

import asyncio
import secrets
import time
from collections.abc import Mapping
from contextlib import suppress
from typing import Any, cast
from urllib.parse import urlsplit

import orjson
from cachetools import LRUCache
from pydantic_core import to_json
from starlette.websockets import WebSocket, WebSocketDisconnect

from homegame.group import Actor, Feed, MalformedError, RefusedError, read_message, who
from homegame.group.incoming import Hello, Ping, Watch
from homegame.group.people import door
from homegame.language import ENGLISH, Language, in_language, tr
from homegame.server.faults import explain, too_fast
from homegame.server.guard import address_of
from homegame.server.house import House
from homegame.server.readers import language_of
from homegame.server.room import Room
from homegame.server.work import SENDER
from homegame.store import StoreError
from homegame.table.change import without
from homegame.table.commands import Reply
from homegame.table.state import Json

_OVER_THE_LIMIT = 200
"""Messages in a row refused for their speed, after which the socket is closed."""
_NIGHTS: LRUCache[tuple[int, str], tuple[object, bytes]] = LRUCache(64)
"""By a `night`'s `id` and a language: the night, so that no other gets its id, and its JSON."""


class _GoneError(Exception):
    """The browser hung up, stopped reading, or must be hung up on."""


async def serve_socket(socket: WebSocket, table: str, house: House, version: str) -> None:
    if not _from_our_page(socket, house.public_url):
        await socket.close()  # Before the handshake, this is a 403.
        return
    line = _Line(socket)
    SENDER.set((table, address_of(socket)))
    house.sockets += 1
    try:
        with suppress(_GoneError):
            await line.open()
            try:
                await _greet(line, table, house, version)
            except _GoneError:
                raise
            except Exception as error:
                await line.send(_refusal(error, None))
    finally:
        house.sockets -= 1
    await line.close()


async def _greet(line: _Line, table: str, house: House, version: str) -> None:
    limits = house.settings.limits
    if house.sockets > limits.sockets or not house.requests.take(address_of(line.socket)):
        raise too_fast()
    try:
        async with asyncio.timeout(limits.hello_seconds):
            hello = read_message(await line.receive())
    except TimeoutError:
        hello = None
    if not isinstance(hello, Hello):
        raise MalformedError(tr("The first message must be a hello."))
    line.language = await language_of(hello.language)
    if hello.version != version:
        await line.send({"type": "reload", "version": version})
        return
    actor = await house.actor(hello.token, hello.key)
    room = await house.room_at(table, actor)
    # Counted apart, so that no crowd of spectators can keep a player from their seat.
    person = who(room.log.group, actor)
    if room.people().count(person) >= (limits.tabs if person else limits.spectators):
        raise RefusedError(tr("This table is open in too many tabs. Close some of them."), "busy")
    await _Visit(line, room, actor, house, table, hello.key).run()


def _from_our_page(socket: WebSocket, public_url: str | None) -> bool:
    """Browsers always name the page's origin; other programs carry nobody's secrets unasked."""
    origin = socket.headers.get("origin")
    if origin is None or origin == public_url:
        return True
    try:
        return urlsplit(origin).netloc.lower() == socket.headers.get("host", "?").lower()
    except ValueError:
        return False


def encode(message: Mapping[str, object]) -> bytes:
    try:
        return orjson.dumps(message)
    except TypeError:  # It is the faster by far, but takes no named tuple and no huge number.
        return to_json(message)


def _encoded_for(message: Mapping[str, object], language: Language) -> bytes:
    """`night` is most of a state, and all at a table get the same one, so it is encoded once."""
    if (night := message.get("night")) is None:
        return encode(in_language(message, language))
    if (key := (id(night), language.code)) not in _NIGHTS:
        _NIGHTS[key] = night, encode(in_language(cast(Json, night), language))
    rest = encode(in_language(without(message, "night"), language))
    return b'%s,"night":%s}' % (rest[:-1], _NIGHTS[key][1])


def _refusal(error: Exception, id: str | None) -> dict[str, Any]:
    return {"type": "refused", "id": id, **explain(error)}


class _Line:
    """A socket on which every kind of ending is a `_GoneError`."""

    def __init__(self, socket: WebSocket) -> None:
        self.socket = socket
        self.language = ENGLISH
        self.sending_since: float | None = None

    async def open(self) -> None:
        try:
            await self.socket.accept()
        except (OSError, RuntimeError):
            raise _GoneError from None

    async def receive(self) -> str | bytes:
        message = await self.socket.receive()
        if message["type"] != "websocket.receive":
            raise _GoneError
        return message.get("text") or message.get("bytes") or ""

    async def send(self, message: Mapping[str, object]) -> None:
        text = _encoded_for(message, self.language).decode()
        self.sending_since = time.monotonic()
        try:
            await self.socket.send({"type": "websocket.send", "text": text})
        except (WebSocketDisconnect, OSError, RuntimeError):
            raise _GoneError from None
        self.sending_since = None

    async def close(self) -> None:
        with suppress(WebSocketDisconnect, OSError, RuntimeError):
            async with asyncio.timeout(1):
                await self.socket.close()


class _Visit:
    """A socket that has said hello: it is sent each change, and its commands are answered."""

    def __init__(
        self, line: _Line, room: Room, actor: Actor, house: House, link: str, key: str | None
    ) -> None:
        self.actor, self._link, self._key = actor, link, key
        self._line, self._room, self._clock = line, room, house.settings.clock
        self._id = secrets.token_hex(8)
        self._patience = house.settings.limits.stall_seconds
        self.feed, self._pins = Feed(actor), house.pins
        self._house, self._address = house, house.public_url
        self._tunnel_down = False
        self._nudged = asyncio.Event()
        self._speaking = asyncio.Lock()

    def nudge(self) -> None:
        self._nudged.set()

    async def run(self) -> None:
        self._room.enter(self)
        tasks = []
        try:
            await self._line.send({"type": "welcome", "now": self._clock()})
            self.nudge()
            tasks = [asyncio.create_task(self._follow()), asyncio.create_task(self._listen())]
            while not self._stalled():
                ended, _ = await asyncio.wait(
                    tasks, timeout=self._patience / 2, return_when=asyncio.FIRST_COMPLETED
                )
                for task in ended:
                    task.result()
                    return
                await self._check_key()
        finally:
            self._room.leave(self)
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)

    async def _check_key(self) -> None:
        """Hangs up once the host key is revoked. The page then connects as what it now is."""
        with suppress(StoreError):  # No command is stored either while the database is down.
            if self.actor.owner and not (await self._house.actor(None, self._key)).owner:
                raise _GoneError

    def _stalled(self) -> bool:
        since = self._line.sending_since
        return since is not None and time.monotonic() - since > self._patience

    async def _follow(self) -> None:
        while True:
            await self._nudged.wait()
            await self._speak()

    async def _listen(self) -> None:
        over = 0
        while over < _OVER_THE_LIMIT:
            text = await self._line.receive()
            over = 0 if self._house.messages.take(self._id) else over + 1
            await self._speak(await self._answer(text, allowed=not over))
            await asyncio.sleep(0)  # A burst from one socket takes turns with everybody else.

    async def _answer(self, text: str | bytes, allowed: bool) -> dict[str, Any]:
        try:
            message = read_message(text)
        except MalformedError as error:
            return _refusal(error, error.id)
        if isinstance(message, Ping):
            return {"type": "pong", "now": self._clock()}
        if isinstance(message, Hello):
            return _refusal(MalformedError(tr("A socket says hello only once.")), None)
        if not allowed:
            return _refusal(too_fast(), message.id)
        if not isinstance(message, Reply):  # A move never needs the key, and must not wait.
            await self._check_key()
        try:
            if isinstance(message, Watch):
                self.feed.watch(self._room.log.group, message.table)
            else:
                address = address_of(self._line.socket)
                actor = await self._pins.vouch(self._room.log, message, self.actor, address)
                await self._room.submit(message, actor)
        except Exception as error:
            return _refusal(error, message.id)
        return {"type": "ack", "id": message.id}

    async def _speak(self, reply: dict[str, Any] | None = None) -> None:
        """Send whatever has changed for this viewer, and then `reply`."""
        async with self._speaking:
            self._nudged.clear()
            door.check_link(self._room.log.group, self.actor, self._link)
            if state := self._room.next_state(self.feed):
                await self._line.send(state)
            if self._address != self._house.public_url:
                old, self._address = self._address, self._house.public_url
                await self._line.send({"type": "address", "url": self._address, "old": old})
            if self._tunnel_down != self._house.tunnel_down:
                self._tunnel_down = self._house.tunnel_down
                await self._line.send({"type": "tunnel", "down": self._tunnel_down})
            if reply:
                await self._line.send(reply)
