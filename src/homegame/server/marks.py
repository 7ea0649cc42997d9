"""What people attach to a past hand: their stars, and links to its replay.

No command depends on either, so they are records of their own, apart from the log.
"""

import secrets
from typing import NamedTuple

from homegame.group import Group, digest
from homegame.server.past_nights import Past
from homegame.store import Record, Store

STAR, SHARE = "star ", "share"
"""Kinds of record. A person's id follows the first, and its numbers are those of hands."""


def _star_kinds(group: Group, person: str | None) -> list[str]:
    """The stars of people who were merged stay apart, in case they are parted again."""
    ids = dict.fromkeys([*group.people, *group.merges])
    return [STAR + id for id in ids if group.current_id(id) == person]


def starred(past: Past, person: str | None) -> set[int]:
    kinds = _star_kinds(past.group, person)
    return {number for kind in kinds for number in past.store.bodies(past.table, kind)}


def star(past: Past, person: str, hand: int, on: bool) -> None:
    if on:
        past.store.put(past.table, Record(STAR + person, hand, 0, None, hand))
        return
    for kind in _star_kinds(past.group, person):
        past.store.remove(past.table, kind, hand)


class ReplayLink(NamedTuple):
    """A link to a replay. Its `code` is all that the link holds."""

    code: str
    hand: int
    by: str
    seat: int | None
    """The sharer's, if the replay shows their cards."""

    @property
    def id(self) -> int:
        """Names it to those who may withdraw it, and does not give the code away."""
        return _number(self.code)


def _number(code: str) -> int:
    return int(digest(code)[:13], 16)  # As many bits as a number in JavaScript holds.


def shares(past: Past) -> list[ReplayLink]:
    return [ReplayLink(**body) for body in past.store.bodies(past.table, SHARE)]


def share(past: Past, hand: int, by: str, seat: int | None) -> ReplayLink:
    """A person has one link of each kind to a hand, however often they ask."""
    for made in shares(past):
        if (made.hand, made.by, made.seat) == (hand, by, seat):
            return made
    made = ReplayLink(secrets.token_urlsafe(15), hand, by, seat)
    past.store.put(past.table, Record(SHARE, made.id, 0, None, made._asdict()))
    return made


def shared_as(store: Store, code: str) -> tuple[str, ReplayLink] | None:
    """The table and the share that a link's code leads to."""
    found = ((table, ReplayLink(**body)) for table, body in store.find(SHARE, _number(code)))
    return next(
        (it for it in found if secrets.compare_digest(digest(it[1].code), digest(code))), None
    )
