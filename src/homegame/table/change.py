"""A table while one command works on it, and all that it has to ask of the layers above."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from typing import Any, TypeVar

from homegame.engine import Dealt, State
from homegame.language import tr
from homegame.table.errors import RefusedError
from homegame.table.records import HandRecord
from homegame.table.state import Json, Phase, Player, Table, TableHand, Waits

Chance = Callable[[State], Dealt]
"""Says which cards come, for a state that is waiting for some."""

T = TypeVar("T")


def without(values: Mapping[str, T], key: str) -> dict[str, T]:
    return {other: value for other, value in values.items() if other != key}


class TableChange(ABC):
    """`table` is a copy, which a refusal throws away. The session and group fill in the rest."""

    table: Table

    def __init__(self, sender: str | None, now: float, chance: Chance) -> None:
        self.sender = sender
        self.now = now
        self.chance = chance
        self.turns: dict[str, list[Json]] = {}
        """By table: what this command adds to the log of the hand in play."""
        self.undone: list[str] = []
        """The tables at which it takes back an action."""
        self.fault: str | None = None

    @property
    @abstractmethod
    def waits(self) -> Waits: ...

    @property
    @abstractmethod
    def result_decides_seats(self) -> bool:
        """Whether nobody in a hand may leave until its result is final."""

    @abstractmethod
    def player(self, id: str) -> Player: ...

    @abstractmethod
    def update(self, id: str, **values: Any) -> None:
        """Replaces some of a player's fields."""

    @abstractmethod
    def name(self, id: str) -> str: ...

    @abstractmethod
    def is_bot(self, id: str) -> bool: ...

    @abstractmethod
    def is_absent(self, id: str) -> bool:
        """Whether no connected device plays for this person."""

    @abstractmethod
    def cards_hidden_from(self, id: str) -> bool:
        """Whether this person got their seat back only after the hand was dealt."""

    @abstractmethod
    def new_id(self, prefix: str) -> str: ...

    @abstractmethod
    def new_hand_number(self) -> int: ...

    @abstractmethod
    def say(self, text: str, person: str | None = None) -> None:
        """Adds a line to the chat, from the table unless a person is given."""

    @abstractmethod
    def say_here(self, text: str) -> None:
        """Adds a line that concerns this table alone, and that the others do not get."""

    @abstractmethod
    def check_play_goes_on(self) -> None:
        """Refuses a move while something holds up the hand."""

    @abstractmethod
    def keep(self, record: HandRecord) -> None:
        """Stores a finished or void hand."""

    @abstractmethod
    def on_put_away(self, hand: TableHand, state: State | None) -> None:
        """Called once a hand has left the table, and its result is final."""

    @abstractmethod
    def on_unseated(self, id: str) -> None:
        """Called once a player has given up their seat."""

    def me(self) -> str:
        """The sender's id. Refuses someone who has not joined."""
        if self.sender is None:
            raise RefusedError(tr("Join the table first."))
        return self.sender

    def seated_sender(self) -> str:
        """The sender's id. Refuses someone who has no seat at this table."""
        if (me := self.me()) not in self.table.seats:
            raise RefusedError(tr("Take a seat first."))
        return me

    def enter(self, phase: Phase) -> None:
        table = self.table
        table.phase, table.phase_id = phase, self.new_id("w")
        table.since, table.ready, table.holding = self.now, (), None

    def restart_clocks(self) -> None:
        self.table.fresh = self.now
