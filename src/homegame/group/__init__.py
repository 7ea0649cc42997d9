"""The people behind one link: how they get in, their house games, and their history.

It is as pure as the engine: time, chance and the digests of tokens come in with each command.
`apply` gives the next `Group` and the entry to log, `replay` gives it again from that entry, `due`
says what the table will do by itself, and a `Feed` is the only way out to a browser.
"""

from homegame.group.apply import Applied, apply, new_group
from homegame.group.incoming import read_message
from homegame.group.people.presence import Presence, Wake
from homegame.group.state import SERVER, Actor, Group, digest, who
from homegame.group.stored import from_checkpoint, replay, to_checkpoint
from homegame.group.views.feed import Feed
from homegame.group.views.scene import Scene
from homegame.session.clocks import Due, Tick, decide, due
from homegame.table import limits
from homegame.table.commands import Abort, Command
from homegame.table.errors import MalformedError, RefusedError
from homegame.table.state import Waits

__all__ = [
    "SERVER",
    "Abort",
    "Actor",
    "Applied",
    "Command",
    "Due",
    "Feed",
    "Group",
    "MalformedError",
    "Presence",
    "RefusedError",
    "Scene",
    "Tick",
    "Waits",
    "Wake",
    "apply",
    "decide",
    "digest",
    "due",
    "from_checkpoint",
    "limits",
    "new_group",
    "read_message",
    "replay",
    "to_checkpoint",
    "who",
]
