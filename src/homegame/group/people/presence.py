"""Who is connected, and what a gap in the server's own running does to the table."""

from dataclasses import replace
from typing import Literal

from homegame.group.change import Change
from homegame.language import tr
from homegame.session import clocks
from homegame.table import limits
from homegame.table.commands import Command, Id


class Presence(Command):
    """Someone has a socket open, or has had none for a while."""

    type: Literal["presence"] = "presence"
    person: Id
    online: bool
    since: float | None = None


class Halt(Command):
    """The address that guests use has dropped or changed, so play waits for them to come back."""

    type: Literal["halt"] = "halt"


class Wake(Command):
    """The server slept or started again: every clock starts afresh."""

    type: Literal["wake"] = "wake"
    set_back: float = 0
    """By how many seconds the machine's clock was set back."""


def presence(change: Change, command: Presence) -> None:
    if change.person(command.person).has_device:
        change.set_online(command.person, command.online, command.since)


def wake(change: Change, command: Wake) -> None:
    change.session.format.on_wake(change, command.set_back)
    for id, person in change.group.people.items():
        change.update_person(id, gone_at=min(person.gone_at, change.now))
    clocks.wake(change)
    latest = change.now + limits.LINK_SECONDS
    change.group.links = {
        key: replace(link, expires=min(link.expires, latest))
        for key, link in change.group.links.items()
    }


def halt(change: Change, command: Halt) -> None:
    session = change.session
    in_play = any(it.phase not in ("waiting", "ended") for it in session.tables.values())
    if in_play and not session.paused:
        session.paused = True
        change.say(
            tr("The table's link has stopped working. Play is paused until everyone is back.")
        )
