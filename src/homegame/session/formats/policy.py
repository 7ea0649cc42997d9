"""What differs between one kind of evening and another. Nothing else asks which is running."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, ClassVar, Self

from homegame.engine import Game, Question, State
from homegame.games import Catalog, Definition
from homegame.language import tr
from homegame.session.ledger_types import Ledger
from homegame.session.rules import Rules
from homegame.table.errors import RefusedError
from homegame.table.state import Json, Table, TableHand

if TYPE_CHECKING:
    from homegame.session.change import SessionChange
    from homegame.session.state import NightTable, Session, Wait


@dataclass(frozen=True)
class Format(ABC):
    """A frozen dataclass whose fields are its settings and state, stored with the session.

    To change them, a method puts a `replace`d copy in `change.session.format`.
    """

    kind: ClassVar[str]
    """Its name in messages and in storage."""
    announcement: ClassVar[str]
    """What the chat says when it is chosen, such as "Tonight is a cash game."."""

    needs_devices: ClassVar[bool] = True
    """Without it, the host can add people who have no phone."""

    knocks_out: ClassVar[bool] = False
    """A hand's result can put a player out, so nobody in it leaves before it is final."""

    plays_to_the_end: ClassVar[bool] = False
    """It ends with a winner or a count, so the host cannot call a last round."""

    free_seating: ClassVar[bool] = False
    """It is seated as a cash game: the host sets the size of a table, and players ask to move."""
    several_tables: ClassVar[bool] = True
    """Without it, those who find every seat taken go on a waiting list."""

    has_hands: ClassVar[bool] = True
    """Without it, only the books are kept here, and no hand is ever dealt."""
    result_waits: ClassVar[bool] = False
    """A result stays up until someone moves on, as real cards or chips have to be gathered."""
    unhurried_topics: ClassVar[tuple[str, ...]] = ()
    """Questions that are never answered unasked for someone who is away."""

    unused_rules: ClassVar[tuple[str, ...]] = ()
    """The table rules that mean nothing tonight, and so are left off the form."""

    @classmethod
    def set_up(cls, change: SessionChange, settings: Mapping[str, Any]) -> Self:
        """The format for tonight, from what the host chose. Raises if that cannot work."""
        return cls()

    @classmethod
    def upgraded(cls, stored: Json) -> Json:
        """Its stored fields in today's form, whichever release stored them."""
        return stored

    def revise(self, change: SessionChange, settings: Mapping[str, Any]) -> bool:
        """Takes other settings before play, keeping who is in. False if all must start afresh."""
        return False

    def begun(self, session: Session) -> bool:
        """Whether the evening is under way: it then counts, and keeps its format."""
        return session.hands > 0

    def seen(self, session: Session) -> Json:
        """What every viewer is told of it, beside its kind."""
        return {}

    def settings(self) -> Json:
        """What the next evening of this kind starts from, in the form that `set_up` takes."""
        return {}

    # Who plays, and what

    def is_playing(self, session: Session, id: str) -> bool:
        """Whether this person already has a place tonight."""
        return id in session.seated or id in session.waiting_list

    def on_merged(self, change: SessionChange, same: Mapping[str, str]) -> None:  # noqa: B027
        """People were merged, or parted again. `same` has the id that each merged id stands for."""

    def rules(self, session: Session) -> Rules:
        """The table's rules, with whatever this format sets aside or adds."""
        return session.rules

    def check_rules(self, session: Session, rules: Rules) -> None:  # noqa: B027
        """Refuses table rules that would change what this format has settled."""

    def games_named(self) -> list[str]:
        """The ids of the games in its settings."""
        return []

    def with_games(self, session: Session, catalog: Catalog) -> Self:
        """Itself, with those games as `catalog` has them. Raises if they cannot be played."""
        return self

    def start(self, change: SessionChange) -> None:  # noqa: B027
        """The host starts play. Raises if it cannot start yet."""

    def plays_for(self, session: Session, id: str) -> bool:
        """Whether the table takes this player's safe default without waiting for them."""
        return False

    def offers(self, definition: Definition) -> bool:
        """Whether a dealer is offered this game."""
        return True

    def needs_a_person(self, question: Question) -> bool:
        """Whether this question has no safe answer, and is for anyone who can see the table."""
        return False

    @abstractmethod
    def able(self, session: Session, table: Table) -> list[str]:
        """The players at a table who could be dealt in. With fewer than two, nothing is dealt."""

    @abstractmethod
    def game(self, session: Session, definition: Definition, options: Mapping[str, Any]) -> Game:
        """A game at tonight's stakes. Raises if it cannot be played."""

    # Who sits where

    def seat(self, change: SessionChange, id: str) -> None:
        """Finds a seat for a player who has chips, unless they have one."""
        raise RefusedError(tr("No hands are dealt here tonight."))

    def arrange_tables(self, change: SessionChange) -> None:  # noqa: B027
        """Opens, closes and balances tables. It follows each command, before any call is made."""

    def why_waiting(self, session: Session, table: NightTable) -> Wait | None:
        """Why a table that is between hands has to wait for the others, if it does."""
        return None

    # Chips

    @abstractmethod
    def can_buy(self, session: Session, id: str | None) -> int:
        """The most chips that this player, or a newcomer, may buy now."""

    @abstractmethod
    def check_buy(self, session: Session, id: str | None, amount: int) -> None:
        """Refuses a buy-in that is not allowed."""

    @abstractmethod
    def buy(self, change: SessionChange, id: str, amount: int) -> None:
        """Carries out a buy-in, and seats the player."""

    @abstractmethod
    def correct(self, change: SessionChange, id: str, bought: int) -> None:
        """The host sets what a player has bought."""

    def check_comes_and_goes(self, session: Session) -> None:  # noqa: B027
        """Refuses topping up and sitting out at the big blind, where play is not at will."""

    def for_money(self, session: Session) -> bool:
        return bool(self.ledger(session)["unit_cents"])

    def takes_bots(self, session: Session) -> bool:
        return self.needs_devices and not self.for_money(session)

    # As the evening goes on

    def after_hand(self, change: SessionChange, hand: TableHand, state: State | None) -> None:  # noqa: B027
        """A hand's result is final. A void hand has no `net`."""

    def between_hands(self, change: SessionChange) -> None:  # noqa: B027
        """Called after a command for each table with no game called. It may end the session."""

    def after_command(self, change: SessionChange) -> None:  # noqa: B027
        """Called last after every command, in every phase."""

    def on_unseated(self, change: SessionChange, id: str) -> None:  # noqa: B027
        """A player has given up their seat."""

    def due_at(self, session: Session) -> float | None:
        """When `tick` should next be called."""
        return None

    def tick(self, change: SessionChange) -> None:  # noqa: B027
        """The time that `due_at` gave has come."""

    def on_wake(self, change: SessionChange, set_back: float) -> None:  # noqa: B027
        """The server slept or started again, or its clock was set back by that many seconds."""

    # The end

    def check_end(self, session: Session) -> None:  # noqa: B027
        """Refuses the host's ending the evening now."""

    def voters(self, session: Session) -> list[str] | None:
        """Who must agree to a change of its games or terms, if not those who vote on rules."""
        return None

    def on_agreed(self, change: SessionChange) -> None:  # noqa: B027
        """They have all agreed to a vote that this format opened."""

    def on_end(self, change: SessionChange) -> None:  # noqa: B027
        """The evening is ending."""

    def on_reopen(self, change: SessionChange) -> None:
        """The host opens the ended evening again, to correct it. Raises if that cannot be done."""
        raise RefusedError(
            tr("This night cannot be opened again. A buy-in can be corrected as it is.")
        )

    def ledger(self, session: Session) -> Ledger:
        """Tonight's ledger as of the last finished hand, without the group's name.

        This one has no rows. A format adds its own, whose nets come to 0 once the night is over.
        """
        return {
            "night": session.number,
            "name": "",
            "format": self.kind,
            "begun": self.begun(session),
            "began": session.began or 0,
            "ended": session.ended,
            "at": session.first_table.since if session.ended else 0,
            "hands": session.hands,
            "currency": session.rules.currency,
            "unit_cents": 0,
            "rows": [],
        }
