"""The one way in which a group, its session and its tables change."""

from typing import NamedTuple

from homegame.errors import HomegameError
from homegame.games import Catalog
from homegame.group import last_night, stored
from homegame.group.change import Change
from homegame.group.handlers import FROM_BROWSERS, FROM_THE_SERVER
from homegame.group.people import merging, rights, roster
from homegame.group.state import Actor, Group
from homegame.language import tr
from homegame.session import running
from homegame.session.formats.cash import Cash
from homegame.session.ledger_types import Ledger
from homegame.session.state import Session
from homegame.table import limits
from homegame.table.change import Chance
from homegame.table.commands import Command
from homegame.table.errors import RefusedError
from homegame.table.names import clean
from homegame.table.records import HandRecord
from homegame.table.state import Json, Waits

_CHECKPOINT_EVERY = 100
_AMID_HANDS_EVERY = 200
"""Entries between checkpoints, where several tables are never all between hands."""
_NEVER_LOGGED = {"id", "code", "decision", "pin", "settings"}


class Applied(NamedTuple):
    """The group after a command, and what to store, in one transaction, before anyone is told."""

    group: Group
    entry: Json
    checkpoint: Json | None
    """The whole group after this entry, now and then."""
    hands: list[HandRecord]
    """Those that it finished, voided or added to."""
    ledger: Ledger | None
    """An ended night's ledger. A later one for the same night replaces it."""
    pins: dict[str, str | None]
    """By person: the hash of a new PIN, or `None` for one that is gone."""
    fault: str | None
    """Where a bug voided the hand. It names no card."""


def new_group(name: str, founder: str | None = None, waits: Waits | None = None) -> Group:
    """`founder` is the digest of the token that hosts once it joins."""
    session = Session(Cash(), waits or Waits())
    return Group(session, clean(name, tr("A table's name"), limits.TITLE), founder)


def apply(
    group: Group, command: Command, actor: Actor, now: float, chance: Chance, catalog: Catalog
) -> Applied | None:
    """Carries out a command, or raises `RefusedError`. `None` means that nothing changed."""
    change = Change(group, actor, now, chance, catalog)
    handler = (FROM_THE_SERVER if actor.server else FROM_BROWSERS).get(type(command))
    if handler is None:
        raise RefusedError(tr("That command is not yours to give."))
    if group.session.broken and not actor.server:
        raise RefusedError(tr("The table is starting up again. Try once more."), "busy")
    if not actor.server:
        merging.check_not_merged(group, command)
    if change.sender:
        change.set_online(change.sender, True)
    change.host = rights.host_for(group, command)
    change.turn_to(command)
    try:
        handler(change, command)
    except RefusedError:
        raise
    except HomegameError as error:
        raise RefusedError(error.for_players) from None
    new, change.host = change.group, change.group.host
    if not new.session.broken:
        running.proceed(change)
    roster.note_who_has_played(change)
    last_night.let_go_once_dealt(change)
    changed = stored.changes(group, new)
    if not (changed or change.turns):
        return None
    stored.stamp(new, changed)

    said = command.model_dump(mode="json", exclude=_NEVER_LOGGED)
    entry: Json = {"at": now, "by": change.sender, "command": said, "set": changed}
    if change.turns:
        entry["turns"] = change.turns
    if change.undone:
        entry["undo"] = change.undone
    checkpoint = None
    if _needs_checkpoint(group, new, bool(change.records)):
        entry["checkpoint"], new.unsaved, checkpoint = True, 0, stored.to_checkpoint(new)
    ledger = new.ledger() if new.session.ended else change.closed
    if ledger and ledger == group.ledger():
        ledger = None
    hands = list(change.records.values())
    return Applied(new, entry, checkpoint, hands, ledger, change.pins, change.fault)


def _needs_checkpoint(old: Group, new: Group, recorded: bool) -> bool:
    if new.session.has_hand:
        return len(new.session.tables) > 1 and new.unsaved >= _AMID_HANDS_EVERY
    return old.session.has_hand or recorded or new.unsaved >= _CHECKPOINT_EVERY
