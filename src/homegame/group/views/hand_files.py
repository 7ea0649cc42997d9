"""What some hands add to the download of everything. It is slow, and needs no store or group."""

from collections.abc import Sequence
from typing import NamedTuple

from homegame.blocks import real_chips
from homegame.group.views.own_hands import Form, OwnHand, written
from homegame.language import Language, in_language, joined, tr
from homegame.records.past import PUBLIC, PastHand

EXPORTS: dict[Form, str] = {
    "pokerstars.txt": "my-hands-pokerstars.txt",
    "hands.csv": "my-hands.csv",
    "actions.csv": "my-actions.csv",
}
"""The name of each form's file. PHH is left out, since a script converts to it."""


class HandFiles(NamedTuple):
    logs: list[str]
    scripts: dict[int, str]
    """By the hand's number."""
    exports: dict[Form, str]
    """These hands' part of each."""


def hand_files(hands: Sequence[OwnHand], dealt_in: Sequence[bool], language: Language) -> HandFiles:
    """Only the hands that the viewer was `dealt_in` go into the exports."""
    logs, scripts = [], {}
    for hand in hands:
        past, number = PastHand(hand.data), hand.summary["number"]
        title = tr("Hand {number}: {game}", number=number, game=hand.summary["name"])
        lines = (it["text"] for turn in past.facts(hand.seat) for it in turn)
        logs.append(str(in_language(joined([title, *lines], "\n"), language)))
        if not (hand.data.get(PUBLIC) or hand.data["spec"].get(real_chips.SPEC_KEY)):
            scripts[number] = past.script(hand.seat)
    own = [hand for hand, mine in zip(hands, dealt_in, strict=True) if mine]
    return HandFiles(logs, scripts, {it: written(own, it, language) for it in EXPORTS})
