"""One group in memory: commands are applied in turn, and stored before anyone is told."""

from __future__ import annotations

import asyncio
import time
from collections.abc import Callable, Sequence
from typing import Any

from homegame.errors import HomegameError
from homegame.group import (
    Actor,
    Applied,
    Command,
    Group,
    RefusedError,
    Scene,
    apply,
    digest,
    from_checkpoint,
    replay,
)
from homegame.group.games.house_games import CallOnce, SaveGame, vet
from homegame.server.faults import log, too_fast
from homegame.server.limits import Limits
from homegame.server.settings import Settings
from homegame.server.work import Lane
from homegame.store import Append, Record, Store, StoreError, Writer
from homegame.table.records import HandRecord
from homegame.time_limit import time_limit

HAND, LEDGER, PIN = "hand", "ledger", "pin"
"""The kinds of record."""
_ATTEMPTS = 50
_LONG_COMMAND, _REST = 0.1, 3
"""After a command of this many seconds, a table's next waits this many times as long.

So however its guests keep it busy, one table leaves most of the event loop to the others.
"""


def command_key(token: str, id: str) -> str:
    """What the log knows a command by. Its sender is part of it, so nobody can spend another's."""
    return digest(f"{token} {id}")[:32]


def pin_number(person: str) -> int:
    """The number of the record that holds a person's PIN."""
    return int(person.removeprefix("p"))


def load(
    store: Store, table: str, seconds: float = Limits().move_seconds
) -> tuple[int, Group] | None:
    """A table as stored: its last checkpoint and the few entries since."""
    found = store.checkpoint(table)
    if found is None:
        return None
    position, checkpoint = found
    entries = store.entries(table, position)
    with time_limit(seconds):
        group = from_checkpoint(checkpoint)
    return position + len(entries), _replayed(group, entries, seconds)


def _replayed(group: Group, entries: Sequence[Any], seconds: float) -> Group:
    """If an entry takes more than `seconds`, the rest of its hand is skipped and will be void."""
    for entry in entries:
        with time_limit(seconds):
            group = replay(group, entry)
    return group


def hand_record(hand: HandRecord) -> Record:
    return Record(HAND, hand.number, hand.summary["night"], hand.summary, hand.data)


def append_for(
    table: str, position: int, old: Group, done: Applied, key: str | None, beside: Sequence[Record]
) -> Append:
    """All that a command stores, to follow `position`."""
    records = [*beside, *map(hand_record, done.hands)]
    if ledger := done.ledger:
        records.append(Record(LEDGER, ledger["night"], ledger["night"], None, ledger))
    for person, hashed in done.pins.items():
        body = hashed and {"id": done.group.members[person].pin, "hash": hashed}
        records.append(Record(PIN, pin_number(person), 0, None, body))
    new_name = done.group.name if done.group.name != old.name else None
    return Append(table, position + 1, done.entry, key, done.checkpoint, records, new_name)


class GroupLog:
    """A group as its log has it, and the way to add to that log."""

    def __init__(
        self, id: str, loaded: tuple[int, Group], settings: Settings, writer: Writer, slow: Lane
    ) -> None:
        self.id = id
        self.position, self.group = loaded
        """`group` is never ahead of the disk."""
        self.troubled = False
        """The last append failed. If only its reply was lost, the log is ahead of `group`."""
        self.changed: Callable[[], None] = lambda: None
        self._settings, self._writer, self._store, self._slow = settings, writer, writer.store, slow
        self._turn = asyncio.Lock()
        self._rested_at = 0.0
        self._scene = Scene(self.group)

    def scene(self) -> Scene:
        self._scene = self._scene.of(self.group)
        return self._scene

    async def submit(self, command: Command, actor: Actor, beside: Sequence[Record] = ()) -> None:
        """Return once the command and the records `beside` it are stored, or raise the reason."""
        named = "id" in command.model_fields_set
        key = command_key(actor.token, command.id) if named and actor.token else None
        if isinstance(command, SaveGame | CallOnce):
            try:
                await self._vet(command, actor)
            except HomegameError:
                if await self._is_stored(key):
                    return
                raise
        async with self._turn:
            for _ in range(_ATTEMPTS):
                try:
                    done = await self._apply(command, actor)
                except RefusedError:
                    if await self._was_behind():
                        continue
                    if await self._is_stored(key):
                        return
                    raise
                if done is None:
                    if not await self._was_behind():
                        return
                    continue
                if await self._append(done, key, beside):
                    return
                # Another server took the position, or this is a resend.
                if not await self._read_on() and await self._is_stored(key):
                    return
            raise too_fast()

    async def catch_up(self) -> None:
        """Take in what other servers have appended."""
        if self._store.news.shared or self.troubled:
            async with self._turn:
                await self._read_on()

    async def _vet(self, command: SaveGame | CallOnce, actor: Actor) -> None:
        """Tries out a game file in a thread, while the table goes on without waiting for it."""
        await self.catch_up()
        settings = self._settings
        await self._slow.run(
            vet, self.group, command, actor, settings.clock(), settings.chance, settings.catalog
        )

    async def _apply(self, command: Command, actor: Actor) -> Applied | None:
        if (rest := self._rested_at - time.monotonic()) > 0:
            await asyncio.sleep(rest)
        settings, began = self._settings, time.thread_time()
        try:
            with time_limit(settings.limits.move_seconds):
                now = settings.clock()
                return apply(self.group, command, actor, now, settings.chance, settings.catalog)
        finally:
            if (spent := time.thread_time() - began) > _LONG_COMMAND:
                self._rested_at = time.monotonic() + _REST * spent

    async def _append(self, done: Applied, key: str | None, beside: Sequence[Record]) -> bool:
        append = append_for(self.id, self.position, self.group, done, key, beside)
        try:
            won = await self._writer.append(append)
        except StoreError as error:
            if not self.troubled:
                log.warning("Moves are being refused, because %s.", error)
            self.troubled = True
            raise
        self.troubled = False
        if won:
            if done.fault:
                log.error("A bug voided a hand. Please report it with these lines.\n%s", done.fault)
            self.position, self.group = append.position, done.group
            self.changed()
        return won

    async def _was_behind(self) -> bool:
        return (self._store.news.shared or self.troubled) and await self._read_on()

    async def _read_on(self) -> bool:
        entries = await asyncio.to_thread(self._store.entries, self.id, self.position)
        if entries:
            self.group = _replayed(self.group, entries, self._settings.limits.move_seconds)
            self.position += len(entries)
            self.changed()
        return bool(entries)

    async def _is_stored(self, key: str | None) -> bool:
        return key is not None and await asyncio.to_thread(self._store.has_command, self.id, key)
