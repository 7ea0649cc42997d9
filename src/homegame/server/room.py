"""Who is at a table, and all that happens there unasked: bots, clocks, comings and goings.

Each of those is a command that names the moment it is for. Several servers may all send it; the
log takes the first, and the group ignores the rest.
"""

from __future__ import annotations

import asyncio
from collections.abc import Coroutine, Iterable, Sequence
from dataclasses import replace
from typing import Any, Protocol

from homegame.errors import HomegameError
from homegame.group import SERVER, Abort, Actor, Command, Due, Feed, Group, Presence, Wake, decide
from homegame.group.games.catalog import catalog_of
from homegame.group.people.presence import Halt
from homegame.group.views.messages import Update
from homegame.server.faults import log as server_log
from homegame.server.faults import log_bug
from homegame.server.group_log import GroupLog
from homegame.server.settings import SYSTEM_RANDOM, Settings
from homegame.server.work import SENDER, Lane
from homegame.session.clocks import THE_NIGHT, Tick, due_at
from homegame.session.state import NightTable
from homegame.store import Record, StoreError
from homegame.time_limit import OutOfTimeError, time_limit
from homegame.workers import WorkerBugError

_THE_DOOR = "door"
"""In place of a table's id, for the chores that say who is here."""


class Viewer(Protocol):
    actor: Actor
    feed: Feed

    def nudge(self) -> None:
        """The table has changed. Must not wait."""


class Room:
    """One group's open sockets, and the timer for whatever its tables do next."""

    def __init__(self, log: GroupLog, settings: Settings, bots: Lane) -> None:
        self.log = log
        self.viewers: set[Viewer] = set()
        self.tasks: set[asyncio.Task[None]] = set()
        self.used = settings.clock()
        self._settings, self._bots = settings, bots
        self._opened: float | None = None
        """When people could first have shown up. A room that only serves requests is inert."""
        self._seen: dict[str, float] = {}
        self._elsewhere = 0.0
        """When another server last had people at this table."""
        self._needs_wake = False
        self._set_back = 0.0
        self._busy: set[str] = set()
        """Where a chore is under way. Each table has its own, so that none waits for another."""
        self._stuck: dict[str, int] = {}
        """By table, the position of the log from which a chore got nowhere."""
        self._too_slow: set[int] = set()
        """The hands that took too long to show."""
        self._timer: asyncio.TimerHandle | None = None
        log.changed = self._changed

    def people(self) -> list[str | None]:
        """Who is behind each socket on this server; `None` for a spectator."""
        holders = {it.token: id for id, it in self.log.group.members.items() if it.token}
        return [holders.get(viewer.actor.token or "") for viewer in self.viewers]

    def enter(self, viewer: Viewer) -> None:
        now = self._settings.clock()
        if not any(self.people()) and now - self._elsewhere > self._settings.limits.away_seconds:
            self._needs_wake = True
        self._opened = self._opened or now
        self.viewers.add(viewer)
        self._stuck.clear()
        self._tend()

    def leave(self, viewer: Viewer) -> None:
        self.used = self._settings.clock()
        self._see(self.people())
        self.viewers.discard(viewer)

    def hear_of(self, people: Iterable[str]) -> None:
        """These are connected to another server."""
        self._elsewhere = self._settings.clock()
        self._see(people)

    def halt(self) -> None:
        self._spawn(self._submit(Halt(), SERVER))

    def start_afresh(self, set_back: float = 0) -> None:
        """Time has passed in which nobody could play, or the clock was set back."""
        self._set_back += set_back
        self._needs_wake = True
        self._opened = self._opened and self._settings.clock()
        self._seen.clear()

    def sweep(self) -> None:
        """Called every second or so: notices absences, and tries again what failed."""
        self._stuck.clear()
        for table in filter(self._is_too_slow, self.log.group.session.tables.values()):
            self.give_up_hand(OutOfTimeError(), table)
        if self.log.troubled and not self.tasks:
            self.catch_up()
        self._tend()

    async def submit(self, command: Command, actor: Actor, beside: Sequence[Record] = ()) -> None:
        # A sender who hangs up must not leave a move stored but unannounced.
        await asyncio.shield(self._spawn(self._submit(command, actor, beside)))

    def catch_up(self) -> None:
        self._spawn(self.log.catch_up())

    def next_state(self, feed: Feed) -> Update | None:
        """What a viewer is to be sent, if anything. A hand that cannot be shown is given up."""
        tables = self.log.group.session.tables
        if self._too_slow and self._is_too_slow(tables.get(feed.table)):
            return None  # Or each viewer would hold up the server for as long again.
        try:
            with time_limit(self._settings.limits.move_seconds):
                return feed.update(self.log.scene())
        except Exception as error:
            table = tables.get(feed.table)
            if isinstance(error, OutOfTimeError) and table and table.hand:
                self._too_slow.add(table.hand.number)
            self.give_up_hand(error, table)
            return None

    def _is_too_slow(self, table: NightTable | None) -> bool:
        return bool(table and table.hand and table.hand.number in self._too_slow)

    def give_up_hand(self, error: Exception, table: NightTable | None = None) -> None:
        """Voids the hand that a bug or the time limit has stopped: at `table`, or else at all."""
        too_slow = isinstance(error, OutOfTimeError)
        if not too_slow:
            log_bug(error)
        for each in [table] if table else self.log.group.session.tables.values():
            if each.hand:
                self._spawn(self._submit(Abort(hand=each.hand.number, too_slow=too_slow), SERVER))

    def close(self) -> None:
        self._opened = None
        if self._timer:
            self._timer.cancel()

    def _see(self, people: Iterable[str | None]) -> None:
        self._seen.update(dict.fromkeys(filter(None, people), self._settings.clock()))

    def _changed(self) -> None:
        scene = self.log.scene()
        for viewer in self.viewers:
            if viewer.feed.is_behind(scene):
                viewer.nudge()
        self._tend()

    def _tend(self) -> None:
        """Start each table's next chore, and set the timer for the first that has to wait."""
        if self._timer:
            self._timer.cancel()
            self._timer = None
        if self._opened is None or not self._is_free(_THE_DOOR):
            return
        here = set(filter(None, self.people()))
        if command := self._coming_or_going(here, self._opened):
            self._start(_THE_DOOR, command)  # It bears on every clock, so the tables wait for it.
        elif here:  # With nobody here no clock runs out, though the table may not yet know.
            self._tend_tables()

    def _tend_tables(self) -> None:
        session, now, later = self.log.group.session, self._settings.clock(), []
        for place in filter(self._is_free, (*session.tables, THE_NIGHT)):
            try:
                coming = due_at(session, place)
            except Exception as error:
                self._stuck[place] = self.log.position
                self.give_up_hand(error, session.tables.get(place))
                continue
            if coming and coming.at > now:
                later.append(coming.at)
            elif coming:
                self._start(place, coming)
        if later:
            self._timer = asyncio.get_running_loop().call_later(min(later) - now, self._tend)

    def _is_free(self, place: str) -> bool:
        return place not in self._busy and self._stuck.get(place) != self.log.position

    def _coming_or_going(self, here: set[str], opened: float) -> Command | None:
        if (here or self._set_back) and self._needs_wake:
            return Wake(set_back=self._set_back)
        long_ago = self._settings.clock() - self._settings.limits.away_seconds
        for id, person in self.log.group.people.items():
            if id in here:
                if not person.online:
                    return Presence(person=id, online=True)
            elif person.online and not person.bot and self._seen.get(id, opened) < long_ago:
                return Presence(person=id, online=False, since=self._seen.get(id, opened))
        return None

    def _start(self, place: str, chore: Command | Due) -> None:
        self._busy.add(place)
        self._spawn(self._do(place, chore, self.log.group))

    async def _do(self, place: str, chore: Command | Due, group: Group) -> None:
        position = self.log.position
        waking = isinstance(chore, Wake)
        try:
            command = chore if isinstance(chore, Command) else await self._decide(chore, group)
            await self._submit(command, SERVER)
            if waking:
                self._needs_wake, self._set_back = False, 0
                return
        except StoreError:
            pass
        except Exception as error:
            self.give_up_hand(error, group.session.tables.get(place))
        finally:
            self._busy.remove(place)
            asyncio.get_running_loop().call_soon(self._tend)
        # A chore that got nowhere waits for the next sweep instead of spinning.
        self._stuck[place] = position

    async def _decide(self, coming: Due, group: Group) -> Command:
        if not coming.slow:
            return Tick(key=coming.key)
        # A worker is sent all that it is given, and a bot needs no other table's hand.
        session = replace(group.session, tables={coming.table: group.session.tables[coming.table]})
        games = catalog_of(group, self._settings.catalog)
        SENDER.set((self.log.id, coming.table))
        try:
            return await self._bots.run(decide, session, coming, games, SYSTEM_RANDOM)
        except WorkerBugError as error:
            log_bug(error)
        except (HomegameError, OutOfTimeError):
            server_log.warning("A bot could not decide in time.")
        return Tick(key=coming.key)  # The bot takes the safe default, and the hand goes on.

    async def _submit(self, command: Command, actor: Actor, beside: Sequence[Record] = ()) -> None:
        try:
            await self.log.submit(command, actor, beside)
        except StoreError:
            self._needs_wake = True  # Nobody loses a turn to the server's own trouble.
            raise

    def _spawn(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        task = asyncio.create_task(work)
        self.tasks.add(task)
        task.add_done_callback(self._finished)
        return task

    def _finished(self, task: asyncio.Task[None]) -> None:
        self.tasks.discard(task)
        if not task.cancelled():
            task.exception()  # Or asyncio would log it in full, and it may name a card.
