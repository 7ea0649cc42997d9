"""How people show at the table: their color and face, their reactions, and the group's call."""

from typing import Literal, get_args
from urllib.parse import urlsplit

from homegame.group.change import Change
from homegame.group.state import Group
from homegame.language import tr
from homegame.table import limits
from homegame.table.commands import TypedText
from homegame.table.errors import RefusedError
from homegame.table.names import clean

Color = Literal[
    "coral", "sky", "amber", "violet", "mint", "pink", "blue", "lime", "orange", "teal", "silver"
]
Face = Literal[
    "fox", "owl", "bear", "cat", "frog", "rabbit", "pig", "panda", "dog", "penguin", "lion", "fish"
]
Reaction = Literal["laugh", "wow", "cry", "angry", "cool", "heart"]
_COLORS, _FACES = get_args(Color), get_args(Face)


def looks_in(group: Group) -> dict[str, tuple[str, str]]:
    """Each person's color and face. Until they choose, these go by the order of joining."""
    return {
        id: (
            person.color or _COLORS[at % len(_COLORS)],
            "robot" if person.bot else person.face or _FACES[at % len(_FACES)],
        )
        for at, (id, person) in enumerate(group.people.items())
    }


def choose_look(change: Change, color: Color, face: Face) -> None:
    change.update_person(change.me(), color=color, face=face)


def react(change: Change, reaction: Reaction) -> None:
    change.update_person(change.me(), reaction=reaction, reacted_at=change.now)


def pin_call(change: Change, link: TypedText | None) -> None:
    """`link` is where the group talks while it plays. `None` takes the pinned link down."""
    change.check_host()
    link = "" if link is None else clean(link, tr("A link"), limits.CHAT)
    if link and not _is_web_address(link):
        raise RefusedError(tr("Paste the whole link to the call, starting with https://."))
    if link and link != change.group.call_link:
        change.say(tr("{name} pinned a link to the call.", name=change.name(change.me())))
    change.group.call_link = link


def _is_web_address(link: str) -> bool:
    try:
        parts = urlsplit(link)
    except ValueError:
        return False
    return parts.scheme in ("http", "https") and bool(parts.hostname) and " " not in link
