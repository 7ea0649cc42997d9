"""Hashing and checking PINs, and slowing down whoever guesses at one."""

import asyncio
from collections.abc import Callable, Hashable
from ipaddress import IPv6Address, IPv6Network, ip_address
from math import ceil

from argon2 import PasswordHasher
from argon2.exceptions import VerifyMismatchError
from cachetools import LRUCache

from homegame.group import Actor, Command, RefusedError
from homegame.group.people.joining import named
from homegame.group.people.pins import SetPin, SignIn
from homegame.language import trn
from homegame.server.group_log import PIN, GroupLog, pin_number
from homegame.server.work import Lane
from homegame.store import Store

# Less memory than the library's default, for a small computer with several guests arriving at once.
_HASHER = PasswordHasher(time_cost=2, memory_cost=19_456, parallelism=1)
FREE_GUESSES = 5
UNDER_ATTACK = 30
"""After this many wrong guesses at one person's PIN, each address has one free guess."""
_FIRST_WAIT, _LONGEST_WAIT, _FORGOTTEN = 30, 900, 86_400
_KEPT = 50_000


def _matches(hashed: str, pin: str) -> bool:
    try:
        return _HASHER.verify(hashed, pin)
    except VerifyMismatchError:
        return False


def _network(address: str) -> str:
    """One household has a whole /64 of IPv6 addresses."""
    try:
        parsed = ip_address(address)
    except ValueError:
        return address
    if isinstance(parsed, IPv6Address):
        return str(parsed.ipv4_mapped or IPv6Network((int(parsed), 64), strict=False))
    return address


class Guesses:
    """Waits are for each address, so that a stranger's guesses never hold up the PIN's owner."""

    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._wrong: LRUCache[Hashable, tuple[int, float]] = LRUCache(_KEPT)

    def take(self, person: Hashable, address: str) -> None:
        """Counts a guess as wrong before it is checked, so that many at once gain nothing."""
        now, own = self._clock(), (person, _network(address))
        count, last = self._recent(own)
        free = 1 if self._recent(person)[0] >= UNDER_ATTACK else FREE_GUESSES
        wait = min(_LONGEST_WAIT, _FIRST_WAIT * 2 ** min(10, count - free)) if count >= free else 0
        if wait and (left := min(wait, last + wait - now)) > 0:
            wait_more = trn(
                "Too many wrong PINs. Try again in a second.",
                "Too many wrong PINs. Try again in {n} seconds.",
                ceil(left),
            )
            raise RefusedError(wait_more, "busy")
        for key in own, person:
            self._wrong[key] = self._recent(key)[0] + 1, now

    def was_right(self, person: Hashable, address: str) -> None:
        self._wrong.pop((person, _network(address)), None)
        count, last = self._recent(person)
        self._wrong[person] = max(0, count - 1), last

    def _recent(self, key: Hashable) -> tuple[int, float]:
        count, last = self._wrong.get(key, (0, 0.0))
        return (count, last) if self._clock() - last < _FORGOTTEN else (0, 0.0)


class Pins:
    def __init__(self, store: Store, lane: Lane, clock: Callable[[], float]) -> None:
        self._store, self._lane, self._guesses = store, lane, Guesses(clock)

    async def vouch(self, log: GroupLog, command: Command, actor: Actor, address: str) -> Actor:
        """The actor, with what the pure group needs to know of any PIN in this command."""
        if isinstance(command, SetPin) and command.pin:
            return actor._replace(new_pin=await self._lane.run(_HASHER.hash, command.pin))
        if isinstance(command, SignIn) and (id := named(log.group, command.name)):
            stored = await asyncio.to_thread(self._store.record, log.id, PIN, pin_number(id))
            if stored:
                self._guesses.take((log.id, id), address)
                if await self._lane.run(_matches, stored["hash"], command.pin):
                    self._guesses.was_right((log.id, id), address)
                    return actor._replace(knows_pin=stored["id"])
        return actor
