"""What can happen in a tournament. Names and fields are a stored format."""

from dataclasses import dataclass, replace
from typing import Annotated, Literal

from pydantic import Field

from homegame.session.formats.tournaments.seat_plan import Seat

Purchase = Literal["entry", "rebuy", "add_on"]


@dataclass(frozen=True)
class Bought:
    """A rebuy also brings back a player who is out."""

    person: str
    kind: Purchase


@dataclass(frozen=True)
class Knockout:
    person: str
    by: tuple[str, ...] = ()
    """Who shares the bounty. With nobody, it goes back to its owner."""
    tied: bool = False
    """They share a place with the knockout before."""
    rebuy: bool = False
    """They rebuy at once, and keep their seat."""
    stays: bool = False
    """They play on, with chips that they had already bought."""
    kind: Literal["knockout"] = "knockout"

    @property
    def puts_out(self) -> bool:
        return not (self.rebuy or self.stays)


@dataclass(frozen=True)
class Withdrawal:
    """An entry is cancelled, and its money given back. The others keep their seats."""

    person: str
    kind: Literal["withdrawal"] = "withdrawal"


@dataclass(frozen=True)
class SeatDraw:
    """Seats for everyone who is left, at tables of this size."""

    size: int
    seats: tuple[tuple[str, Seat], ...] = ()
    """With none given, they are drawn by lot."""
    kind: Literal["draw"] = "draw"


@dataclass(frozen=True)
class SeatMove:
    """A player balances the tables, by moving to the one where `big_blind` has the big blind."""

    person: str
    big_blind: str
    kind: Literal["move"] = "move"


@dataclass(frozen=True)
class Selling:
    """Entries or rebuys are open, or have closed. The clock adds this, once it bears on seats."""

    open: bool
    kind: Literal["selling"] = "selling"


@dataclass(frozen=True)
class PrizeDeal:
    """Those who are left share the unpaid prizes."""

    by: Literal["icm", "chips", "cents"]
    """Stored format 2 kept no stacks, so its deals go by the cents that each was offered."""
    stacks: tuple[tuple[str, int], ...]
    """The largest first."""
    kind: Literal["deal"] = "deal"

    @property
    def people(self) -> list[str]:
        return [id for id, _ in self.stacks]


Event = Annotated[
    Bought | Knockout | Withdrawal | SeatDraw | SeatMove | Selling | PrizeDeal,
    Field(discriminator="kind"),
]


def renamed(event: Event, old: str, new: str) -> Event:
    """The event with `new` wherever it names `old`."""

    def who(id: str) -> str:
        return new if id == old else id

    match event:
        case Knockout():
            return replace(event, person=who(event.person), by=tuple(map(who, event.by)))
        case SeatMove():
            return SeatMove(who(event.person), who(event.big_blind))
        case SeatDraw():
            return replace(event, seats=tuple((who(id), seat) for id, seat in event.seats))
        case Selling():
            return event
        case PrizeDeal():
            return replace(event, stacks=tuple((who(id), n) for id, n in event.stacks))
    return replace(event, person=who(event.person))
