"""What happened in a hand, as data. `telling.py` puts it into words for each listener."""

from typing import Any, NamedTuple

from homegame.cards import Card
from homegame.engine.audience import EVERYONE
from homegame.engine.view_types import Face, FactKind
from homegame.engine.wording import FREE_TEXT, is_fact_code

_NO_DATA: dict[str, Any] = {}


class Fact(NamedTuple):
    """One thing that happened in a hand. Logs store facts, and history is read from them."""

    kind: FactKind
    """What it does to chips and cards, which is all that drawing or adding up a hand needs."""
    code: str
    """Exactly what happened: the key of its sentence."""
    seat: int | None = None
    amount: int | None = None
    cards: tuple[tuple[Card, int], ...] = ()
    """Each card with its own audience."""
    faces: tuple[Face, ...] = ()
    """How each card lies."""
    to: int | None = None
    """The seat that receives the chips or cards, if they go from one player to another."""
    at: tuple[int, ...] = ()
    """Where each card lies in the seat's hand, or in its group in the middle."""
    group: str = ""
    together: bool = False
    """It happened at the same instant as the fact before it."""
    audience: int = EVERYONE
    reveals: bool = False
    """Somebody learned something hidden, so the move that caused it cannot be taken back."""
    tells: bool = False
    """A rule gave something away about cards that stay hidden, as by putting out whoever holds a
    king. No other fact may depend on cards that its audience cannot see."""
    data: dict[str, Any] = _NO_DATA
    """Plain JSON or messages that its sentence needs, which the whole audience may know."""


GATHERED = Fact("gather", "gather")
"""The end of a betting round. It has no sentence."""


def remark(text: str, seat: int | None = None, **data: Any) -> Fact:
    """A fact that moves nothing. `text` is a sentence's code, or else free text."""
    if is_fact_code(text):
        return Fact("say", text, seat, data=data)
    return Fact("say", FREE_TEXT, seat, data={"text": text})
