"""Following each card through a hand's facts.

Facts name cards by their faces alone, so twins, and cards whose faces are kept back, are told apart
by where and how they lie.
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import zip_longest

from homegame.cards import Card
from homegame.engine import Fact
from homegame.records.past.replayer import clears_the_table

_LEAVING = ("take", "discard", "pass")
_ON_THE_TABLE = ("turn", "show", *_LEAVING)
"""Other facts may name a card that is not there, such as one that would have come."""


@dataclass(eq=False)
class Followed:
    """One card on the table. Its face is `None` until the follower has been told it."""

    card: Card | None
    up: bool = False


class Follower:
    def __init__(self) -> None:
        self.places: dict[int | None, list[Followed]] = defaultdict(list)
        """The cards of each seat, and under `None` those of the middle. The newest are last."""

    def take(self, fact: Fact, cards: Sequence[Card | None]) -> list[Followed]:
        """The cards that the fact names, which it then moves. `cards` are their faces, if known."""
        if clears_the_table(fact):
            self.places.clear()
        if fact.kind == "deal":
            named = [Followed(card) for card in cards]
        else:
            named = self._found(fact, cards)
        for followed, face in zip(named, fact.faces, strict=False):
            followed.up = face == "up"
        if fact.kind in _LEAVING:
            for place in self.places.values():
                place[:] = [it for it in place if it not in named]
        if fact.kind in ("deal", "take", "pass"):
            self.places[fact.to if fact.kind == "pass" else fact.seat] += named
        elif fact.kind == "discard" and fact.group and fact.seat is not None:
            self.places[None] += named
        return named

    def _found(self, fact: Fact, cards: Sequence[Card | None]) -> list[Followed]:
        here = self.places[None if fact.kind == "take" else fact.seat]
        if fact.kind == "turn" and "down" not in fact.faces:  # A twin may be face up already.
            here = [it for it in here if not it.up]
        anywhere = [it for place in self.places.values() for it in place]
        unknown = [it for it in here if it.card is None and fact.kind in _ON_THE_TABLE]
        named: list[Followed] = []
        for card, face in zip_longest(cards, fact.faces):
            if card is None:
                likeliest = unknown + sorted(here, key=lambda it: it.up)
            else:
                twins = [it for it in here if it.card == card]
                twins.sort(key=lambda it: it.up != (face == "up" and fact.kind != "turn"))
                likeliest = twins + unknown + [it for it in anywhere if it.card == card]
            followed = next((it for it in likeliest if it not in named), Followed(card))
            followed.card = followed.card if card is None else card
            named.append(followed)
        return named
