"""A hand as it is shown outside the group. It names no id, and nothing that leads to the group."""

from typing import TypedDict

from homegame.blocks import real_chips
from homegame.engine import View
from homegame.engine.view_types import SeenFact
from homegame.group.people.looks import looks_in
from homegame.group.state import Group
from homegame.group.views.history import rules_in_words
from homegame.records.past import PastHand
from homegame.table.state import Json


class ReplayLook(TypedDict):
    color: str
    face: str


class ReplayStep(TypedDict):
    facts: list[SeenFact]
    view: View


class Replay(TypedDict):
    name: str
    """The game's."""
    at: float
    voided: bool
    real_chips: bool
    rules: list[str]
    looks: list[ReplayLook]
    """Of the person in each seat."""
    steps: list[ReplayStep]


def replay_of(data: Json, group: Group, seat: int | None) -> Replay:
    """What a spectator saw, and with a `seat` its cards too."""
    hand, summary, looks = PastHand(data), data["summary"], looks_in(group)
    worn = (looks[group.current_id(id)] for id in data["people"])
    return {
        "name": summary["name"],
        "at": summary["at"],
        "voided": summary["voided"],
        "real_chips": bool(data["spec"].get(real_chips.SPEC_KEY)),
        "rules": rules_in_words(hand, data),
        "looks": [{"color": color, "face": face} for color, face in worn],
        "steps": [{"facts": facts, "view": view} for facts, view in hand.opened(seat)],
    }
