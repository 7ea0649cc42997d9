"""Write the browser's types for what the server sends: `python tools/message_types.py`."""

import json
from pathlib import Path
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

from homegame.games.drafts import Draft
from homegame.games.listing import GameList
from homegame.games.palette import Palette
from homegame.group.games.calls import Said
from homegame.group.games.menu import GameForm
from homegame.group.views.hand_list import HandList
from homegame.group.views.messages import Update
from homegame.group.views.replays import Replay
from homegame.group.views.story import Story
from homegame.referee import Dispute, Ruling
from homegame.referee.to_come import Chances
from homegame.server.host_routes import HostPage
from homegame.simulation.practice import Practice
from homegame.simulation.trying import Trial

TARGET = Path(__file__).parents[1] / "src" / "homegame" / "web" / "messages.d.ts"
MESSAGES: list[type] = [Update, GameList, GameForm, Said, Palette, Draft, Practice, Trial]
MESSAGES += [Dispute, Ruling, Chances, HostPage]
MESSAGES += [Story, HandList, Replay]
"""Every `TypedDict` or model that these mention comes with them."""

_NOTICE = "// Made by tools/message_types.py. Change the Python types, not this file.\n"
_PLAIN = {str: "string", int: "number", float: "number", bool: "boolean", NoneType: "null"}


def _written(hint: Any, found: dict[str, Any]) -> str:
    """`hint` as TypeScript. The `TypedDict`s that it mentions are added to `found`."""
    origin, parts = get_origin(hint), get_args(hint)
    if hint in (Any, object):
        return "any"
    if is_typeddict(hint) or hasattr(hint, "model_fields"):
        if found.setdefault(hint.__name__, hint) is not hint:
            raise TypeError(f"Two message types are called {hint.__name__}.")
        return str(hint.__name__)
    if origin is None:
        return _PLAIN[hint]
    if origin is Literal:
        return " | ".join(map(json.dumps, parts))
    inner = [_written(part, found) for part in parts if part is not ...]
    if origin in (Union, UnionType):
        return " | ".join(dict.fromkeys(inner))
    if origin is tuple and ... not in parts:
        return f"[{', '.join(inner)}]"
    return f"Record<{', '.join(inner)}>" if len(inner) == 2 else f"Array<{inner[0]}>"


def _fields(message: Any, found: dict[str, Any]) -> list[str]:
    hints, optional = get_type_hints(message), getattr(message, "__optional_keys__", ())
    return [
        f"  {key}{'?' * (key in optional)}: {_written(hints[key], found)};\n"
        for key in getattr(message, "model_fields", hints)
    ]


def declarations() -> str:
    """The text of `messages.d.ts`."""
    found: dict[str, Any] = {message.__name__: message for message in MESSAGES}
    written: dict[str, str] = {}
    while missing := found.keys() - written.keys():
        name = missing.pop()
        fields = "".join(_fields(found[name], found))
        written[name] = f"export interface {name} {{\n{fields}}}\n"
    return "\n".join([_NOTICE, *(written[name] for name in sorted(written))])


if __name__ == "__main__":
    TARGET.write_text(declarations(), encoding="utf-8", newline="\n")
