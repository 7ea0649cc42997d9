"""Who may look in: the group's link, replacing it, and the passes that let a TV watch."""

from typing import Literal

from homegame.group.change import Change
from homegame.group.state import Actor, Group, digest, who
from homegame.language import tr
from homegame.session.formats.cash import Cash
from homegame.session.state import Session
from homegame.table import limits
from homegame.table.commands import Command, Secret
from homegame.table.errors import RefusedError

LINK_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"  # None that is easily misread.
ID_LENGTH, ENDING_LENGTH = 20, 16
"""A link is the group's id and, once the link has been replaced, a secret ending."""


class AddScreen(Command):
    type: Literal["add_screen"] = "add_screen"
    code: Secret


def is_founder(group: Group, actor: Actor) -> bool:
    """Whether joining would make this visitor the group's first host."""
    made_it = actor.token is not None and actor.token == group.founder
    return group.host is None and (made_it or actor.owner)


def _is_inside(group: Group, actor: Actor) -> bool:
    known = actor.token in group.screens or who(group, actor) is not None
    return actor.owner or known or is_founder(group, actor)


def check_link(group: Group, actor: Actor, link: str) -> None:
    """An old link still serves those who are in, so that their pages can move to the new one."""
    if link[ID_LENGTH:] != group.link_ending and not _is_inside(group, actor):
        raise no_table()


def no_table() -> RefusedError:
    return RefusedError(tr("No table has this link. Ask the host for it again."), "no-table")


def may_look(group: Group, actor: Actor) -> bool:
    """Whether a holder of the link sees the table, its chat and its books."""
    return not group.approve_joiners or _is_inside(group, actor)


def from_outside(group: Group) -> Group:
    """All that someone who has not been let in is shown: an empty table with the group's name."""
    return Group(Session(Cash()), group.name, approve_joiners=True)


def replace_link(change: Change) -> None:
    change.check_host_or_owner()
    group = change.group
    group.link_ending = "".join(change.lot.choices(LINK_LETTERS, k=ENDING_LENGTH))
    group.requests, group.links, group.screens = {}, {}, {}
    change.say(tr("The host replaced the link. Everyone who has already joined stays in."))


def add_screen(change: Change, command: AddScreen) -> None:
    """A page that says hello with this code as its token watches as a spectator."""
    me, group = change.me(), change.group
    own = [code for code, maker in group.screens.items() if maker == me]
    oldest = own[: 1 - limits.SCREENS_EACH]
    kept = {code: maker for code, maker in group.screens.items() if code not in oldest}
    group.screens = {**kept, digest(command.code): me}
