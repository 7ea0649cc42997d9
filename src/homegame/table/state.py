"""The state of a table: its seats, and the hand in play.

Every value in it is immutable or never changed in place. A command works on a shallow copy and
replaces values, so what it changed can be found by identity. Field names are a stored format.
"""

from dataclasses import dataclass, field
from typing import Annotated, Any, Literal, NamedTuple

from pydantic import PlainSerializer, PlainValidator

from homegame.bots import Strength
from homegame.engine import Fact, State
from homegame.language import from_stored, to_stored
from homegame.table.commands import Options

Json = dict[str, Any]
StoredText = Annotated[str, PlainValidator(from_stored), PlainSerializer(to_stored)]
"""Words that are stored as a message, so that each reader still gets their own language."""
Phase = Literal["waiting", "calling", "called", "playing", "showdown", "ended"]
Owed = Literal["", "small", "big", "both"]


@dataclass(frozen=True)
class Waits:
    """How long the table waits, in seconds."""

    bot: float = 1.2
    """The least that a bot seems to think."""
    called: float = 10
    """Between the call and the ante, unless everyone is ready sooner."""
    folded: float = 8
    """After a hand in which nothing was shown."""
    read: float = 30
    """For the rest to read a showdown, once one player has."""
    absent: float = 20
    """For a dealer who is not connected."""
    vote: float = 60
    next: float = 4
    """After a result can be read, where hands follow each other by themselves."""
    hold: float = 60
    """The longest that someone can hold the deal to look at the last hand."""


@dataclass(frozen=True)
class Preferences:
    """What a player has asked the table to do for them."""

    always_show: bool = False
    top_up: bool = False
    """Buy back up to the usual buy-in before each hand."""
    out_at_big_blind: bool = False
    straddle: bool = False
    """Straddle the next hand, if they are in the seat for it."""
    post: bool = False
    """Pay the blinds that they owe, and not wait."""
    will_move: bool = False
    """Go first when somebody has to move to another table."""


@dataclass(frozen=True)
class Player:
    """Someone's chips, blinds and wishes tonight. They go with the player to any table."""

    away: bool = False
    """Missed a turn while not connected, so the table does not wait for them until they return."""
    sitting_out: bool = False
    keeps_vote: bool = False
    """The host sat them out before they had been gone for a minute."""
    sit_out_asks: tuple[str, ...] = ()
    """Who has asked to sit them out since they dropped."""
    leaving: bool = False
    stack: int = 0
    """As of the last finished hand. It stays theirs when they leave."""
    owes: Owed = ""
    """The blinds that they must post, or else wait for the big blind."""
    bank_used: float = 0
    time_outs: int = 0
    """How many turns in a row they have let run out."""
    sat: int = 0
    """Higher for those who sat down later. A move to another table leaves it as it is."""
    moved: bool = False
    """They came from another table, and have yet to finish a hand at this one."""
    wants: str | None = None
    """The table to which they have asked to move."""
    swap: str | None = None
    """With whom they have asked to change tables."""
    prefers: Preferences = Preferences()
    strength: Strength = "smart"
    """How well they play, if they are a bot."""
    habits: dict[str, float] = field(default_factory=dict)
    """How they have bet tonight in hands with a bot, for the bots to go by."""


@dataclass(frozen=True)
class GameCall:
    """A game and its options, as a dealer named them."""

    game: str
    name: str
    options: Options


@dataclass(frozen=True)
class Called:
    """The game on the table: a call, with every option settled under tonight's rules."""

    call: GameCall
    spec: Any
    max_players: int
    dealer_out: bool
    least_chips: int = 1
    """The smallest stack that is dealt in."""
    pace: Literal["ready", "brief", "now"] = "ready"
    """How long before the deal: a ready check, a moment to ask out, or no time."""

    @property
    def blinds(self) -> list[int]:
        """Empty for a game that has no small and big blind."""
        blinds = list(self.spec.get("options", {}).get("blinds", ()))
        return blinds if len(blinds) > 1 else []


@dataclass(frozen=True)
class Positions:
    """Where the blinds last fell. A seat that has since emptied has an id that is nobody's."""

    ring: tuple[str, ...]
    """The seats as they were, clockwise."""
    small: str
    big: str
    players: tuple[str, ...]
    """Who was in for that hand."""
    posted: bool = True
    """False if its game had no blinds."""


@dataclass(frozen=True)
class Interval:
    """A wait in a hand for the cards: between two deals, or before a street when all are all in."""

    since: float
    broke: tuple[int, ...] = ()
    """The seats that the deal before it left with no chips."""


class Ask(NamedTuple):
    """A question that holds up the hand, and when the table could first see that it did."""

    seat: int
    question: str
    since: float


@dataclass(frozen=True)
class TableHand:
    """Who is in a hand, and how it stands. The people are in turn, the dealer last."""

    number: int
    at: float
    people: tuple[str, ...]
    names: tuple[str, ...]
    stacks: tuple[int, ...]
    sitting_out: tuple[int, ...]
    take_backs: int = 0
    net: tuple[int, ...] | None = None
    """Set once it is over and the players' stacks have it."""
    contested: bool = False
    shown: tuple[int, ...] = ()
    readable: float = 0
    """When the table will have watched it end."""
    stopping: bool = False
    """The table has agreed to stop a hand of many deals before the next."""
    rabbit: bool = False
    """The cards that would have come have been seen."""

    @property
    def key(self) -> str:
        """What an answer calls this hand. It changes with a take-back, as question ids recur."""
        return f"{self.number}.{self.take_backs}"

    def ask_key(self, ask: Ask) -> str:
        """Names one wait for an answer, so that a late command cannot apply to another."""
        return f"{self.key}/{ask.question}"


class LogTurn(NamedTuple):
    """One step in a hand's log: an answer with the cards that it caused to be dealt, or a note."""

    stored: Json
    facts: tuple[Fact, ...] = ()
    before: State | None = None
    seat: int | None = None
    """Who answered."""


class Play(NamedTuple):
    """A hand in the engine. It is never stored: the log's turns make it again."""

    state: State | None
    """`None` when the turns no longer replay."""
    turns: tuple[LogTurn, ...] = ()


@dataclass
class Table:
    """Seats and the hand in play."""

    id: str
    seats: tuple[str, ...] = ()
    numbers: tuple[int, ...] = ()
    """Where seats are drawn, the number of each that is taken. The others are empty."""
    dealer: str | None = None
    positions: Positions | None = None
    fresh: float = 0
    """No clock at this table counts from earlier than this."""
    phase: Phase = "waiting"
    phase_id: str = ""
    """New each time that a phase begins, so that a late tap cannot apply to the next one."""
    since: float = 0
    ready: tuple[str, ...] = ()
    holding: str | None = None
    """Who is holding the deal to look at the last hand."""
    called: Called | None = None
    dealt_out: tuple[str, ...] = ()
    hand: TableHand | None = None
    asks: tuple[Ask, ...] = ()
    interval: Interval | None = None
    voided: tuple[int, StoredText] | None = None
    """If the last hand was void, its number and the words that end its log."""
    play: Play | None = None

    @property
    def state(self) -> State | None:
        return self.play.state if self.play else None

    @property
    def broken(self) -> bool:
        """Whether the hand in play no longer replays from the log, and so has to be dropped."""
        return self.play is not None and self.play.state is None

    def seat_in_hand(self, id: str | None) -> int | None:
        """Their seat, if they were dealt into the hand on the table."""
        if self.hand is None or id not in self.hand.people:
            return None
        seat = self.hand.people.index(id)
        return None if seat in self.hand.sitting_out else seat
