"""The people behind one link: how they get in, their house games, and their history.

It is as pure as the engine: time, chance and the digests of tokens come in with each command.
`apply` gives the next `Group` and the entry to log, `replay` gives it again from that entry, `due`
says what the table will do by itself, and a `Feed` is the only way out to a browser.
"""

from homegame.group.apply import Applied, apply, new_group
from homegame.group.games.catalog import agreed_catalog, catalog_of
from homegame.group.games.menu import game_file, game_form, game_list, read_options, usual
from homegame.group.incoming import Hello, Ping, read_message
from homegame.group.money.standings import Totals, add_up, standings
from homegame.group.people.presence import Presence, Wake
from homegame.group.people.renaming import renamed_hand, renamed_ledger, renamed_summary
from homegame.group.state import SERVER, Actor, Group, digest, who
from homegame.group.stored import from_checkpoint, replay, to_checkpoint
from homegame.group.views.feed import Feed
from homegame.group.views.history import coach, export_hand, hand_odds, tell_hand
from homegame.group.views.scene import Scene
from homegame.session.clocks import Due, Tick, decide, due
from homegame.session.ledger import chart, ledger_csv, settle_up
from homegame.session.table_rules import default_fields
from homegame.table import limits
from homegame.table.change import Chance
from homegame.table.commands import Abort, Command
from homegame.table.errors import MalformedError, RefusedError
from homegame.table.records import HandRecord
from homegame.table.state import Waits

__all__ = [
    "SERVER",
    "Abort",
    "Actor",
    "Applied",
    "Chance",
    "Command",
    "Due",
    "Feed",
    "Group",
    "HandRecord",
    "Hello",
    "MalformedError",
    "Ping",
    "Presence",
    "RefusedError",
    "Scene",
    "Tick",
    "Totals",
    "Waits",
    "Wake",
    "add_up",
    "agreed_catalog",
    "apply",
    "catalog_of",
    "chart",
    "coach",
    "decide",
    "default_fields",
    "digest",
    "due",
    "export_hand",
    "from_checkpoint",
    "game_file",
    "game_form",
    "game_list",
    "hand_odds",
    "ledger_csv",
    "limits",
    "new_group",
    "read_message",
    "read_options",
    "renamed_hand",
    "renamed_ledger",
    "renamed_summary",
    "replay",
    "settle_up",
    "standings",
    "tell_hand",
    "to_checkpoint",
    "usual",
    "who",
]
