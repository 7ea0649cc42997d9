"""The state of one evening. Its values are replaced and never changed, as a `Table`'s are."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from homegame.session.formats.policy import Format
from homegame.session.rules import Rules
from homegame.table import limits
from homegame.table.state import GameCall, Json, Player, StoredText, Table, Waits

VoteKind = Literal[
    "rules", "take_back", "void", "stop", "bomb", "deal", "terms", "call_off", "games"
]


FIRST_TABLE = "1"
IN_FORCE = "_in_force"
"""Where a session remembers `in_force`, with the rules and the format that it came from."""
Wait = Literal["short", "final_table", "hand_for_hand", "deal", "last_round", "players"]
"""Why one of several tables deals no hand."""


@dataclass(frozen=True)
class Person:
    """Someone in the group, or a bot: their name, and whether they are here."""

    name: str
    bot: bool = False
    remote: bool = False
    """A bot whose moves come from a guest's own program, and not from the server."""
    has_device: bool = False
    """Some browser can act as them."""
    online: bool = False
    gone_at: float = 0
    sees_from: int = 0
    """The first hand whose private cards their present device may see."""
    color: str = ""
    face: str = ""
    """Like `color`, empty until they choose one."""
    reaction: str = ""
    reacted_at: float = 0


class Purchase(NamedTuple):
    """One buy-in."""

    first_hand: int
    """The first hand to end after it."""
    amount: int


@dataclass(frozen=True)
class Account:
    """The chips that one player has bought tonight."""

    bought: int = 0
    buy_ins: tuple[Purchase, ...] = ()


@dataclass(frozen=True)
class Vote:
    id: str
    kind: VoteKind
    by: str
    text: StoredText
    since: float
    yes: tuple[str, ...]
    rules: Rules | None = None

    @property
    def about_the_hand(self) -> bool:
        """Its voters are those dealt in, and it ends with the hand."""
        return self.kind in ("take_back", "void", "stop")

    @property
    def for_one_table(self) -> bool:
        return self.about_the_hand or self.kind == "bomb"

    @property
    def stops_play(self) -> bool:
        return self.kind in ("take_back", "void")


@dataclass(frozen=True)
class Round:
    """The run of hands that one game of a rotation, or one dealer's call for an orbit, lasts."""

    at: int = -1
    """Its place in the rotation."""
    left: int = 0
    call: GameCall | None = None
    caller: str | None = None
    blinds_next: bool = True
    """False where straddles are allowed, and the next hand's game is known to have no blinds."""


@dataclass(frozen=True)
class CallAhead:
    """The next dealer's call, made while a hand is in play."""

    by: str
    call: GameCall
    sit_out: bool


@dataclass
class NightTable(Table):
    """A table, with what tonight's rules keep track of there."""

    round: Round = Round()
    call_ahead: CallAhead | None = None
    bomb_next: bool = False
    since_bomb: int = 0
    """Hands dealt since the last bomb pot."""
    vote: Vote | None = None
    """A vote that concerns this table alone."""
    last_call: GameCall | None = None
    hand_rules: Rules | None = None
    """The rules in force for the hand on the table, if the night's have changed since its deal."""
    deals_left: int | None = None
    """Hands still to be dealt here, once the last round is called."""
    breaking: bool = False
    """It was drawn to break, and does once its hand is over."""


@dataclass
class Session:
    """The evening that a group is playing, or has last played."""

    format: Format
    waits: Waits = field(default_factory=Waits)
    tables: dict[str, NightTable] = field(
        default_factory=lambda: {FIRST_TABLE: NightTable(FIRST_TABLE)}
    )
    """By id, which is the table's number, the lowest first. There is always at least one."""
    table_size: int = limits.SEATS
    """In a cash game. It and `one_table` are the host's to set, and outlast the night."""
    one_table: bool = False
    waiting_list: tuple[str, ...] = ()
    """Who has chips and waits for a seat, where no other table may open."""
    evening_out: bool = False
    """A table has opened or closed, and the tables are not yet as even as they can be."""
    last_hand_at: float = 0
    """When a hand last left a table."""
    people: Mapping[str, Person] = field(default_factory=dict)
    """The group's, lent to the session. Only the group changes and stores them."""
    players: dict[str, Player] = field(default_factory=dict)
    """One for each of the people, seated or not."""
    accounts: dict[str, Account] = field(default_factory=dict)
    """Only those who have bought something."""
    counter: int = 0
    """The last number used in an id."""
    serial: int = 0
    """The number of the latest hand, counted through all tables and nights."""
    number: int = 1
    hands: int = 0
    began: float | None = None
    """When play began, or 0 if it has not. `None` for a night that was under way in format 2."""
    setups: dict[str, Json] = field(default_factory=dict)
    """By kind of evening, the settings that the last one had."""
    last_kind: str = ""
    """The kind of the night before this one."""
    chosen: bool = False
    """The host has said how tonight is played."""
    rules: Rules = field(default_factory=Rules)
    next_rules: Rules | None = None
    agreed_games: dict[str, str] = field(default_factory=dict)
    """By id: the files, as they were agreed, of house games in use that have changed since."""
    recent_calls: tuple[GameCall, ...] = ()
    played: dict[str, tuple[str, ...]] = field(default_factory=dict)
    """Who has played each game, by a checksum of the game with its options."""
    started: bool = False
    """The host has said that the hands may follow each other."""
    paused: bool = False
    woke: float = 0
    """When someone last came while nobody was here. No absence counts from earlier."""
    stand_in: str | None = None
    """Whose device plays for everyone seated who is not there on their own."""
    night_vote: Vote | None = None
    """A vote that concerns every table."""

    @property
    def in_force(self) -> Rules:
        """The table's rules, as tonight's format has them. Each move asks, for every table."""
        found: Rules
        rules, format, found = vars(self).get(IN_FORCE, (None, None, self.rules))
        if rules is not self.rules or format is not self.format:
            found = self.format.rules(self)
            vars(self)[IN_FORCE] = self.rules, self.format, found
        return found

    def rules_at(self, table: NightTable) -> Rules:
        """The same, but a hand is played out under the rules that it was dealt under."""
        return table.hand_rules or self.in_force

    def bought(self, id: str) -> int:
        return self.accounts[id].bought if id in self.accounts else 0

    @property
    def is_full(self) -> bool:
        """Whether as many have bought in as one night takes."""
        return len(self.accounts) >= limits.PLAYERS_A_NIGHT

    # Its tables

    @property
    def first_table(self) -> NightTable:
        return next(iter(self.tables.values()))

    def put_tables(self, tables: Iterable[NightTable]) -> None:
        self.tables = {it.id: it for it in sorted(tables, key=lambda it: int(it.id))}

    def seat_of(self, id: str | None) -> NightTable | None:
        """The table at which this person sits."""
        for table in self.tables.values():
            if id in table.seats:
                return table
        return None

    def table_of(self, id: str | None) -> NightTable:
        """The same. Anyone who has no seat watches the first."""
        return self.seat_of(id) or self.first_table

    @property
    def sizes(self) -> dict[int, int]:
        """How many sit at each table, by its number."""
        return {int(id): len(table.seats) for id, table in self.tables.items()}

    @property
    def has_hand(self) -> bool:
        return any(table.hand for table in self.tables.values())

    @property
    def all_deals_left(self) -> int | None:
        counts = [it.deals_left for it in self.tables.values() if it.deals_left is not None]
        return sum(counts) if counts else None

    def calls_at(self, table: NightTable) -> list[GameCall]:
        """The recent calls, the latest first, but a table's own before those of the others."""
        own = [table.last_call] if table.last_call and len(self.tables) > 1 else []
        return [*own, *(call for call in self.recent_calls if call not in own)]

    def is_swapping(self, id: str) -> bool:
        """Whether this player and another have agreed to change tables, and neither is leaving."""
        player = self.players[id]
        other = self.players.get(player.swap or "")
        return other is not None and other.swap == id and not (player.leaving or other.leaving)

    @property
    def seated(self) -> list[str]:
        return [id for table in self.tables.values() for id in table.seats]

    @property
    def ended(self) -> bool:
        """A night ends at all its tables together."""
        return self.first_table.phase == "ended"

    @property
    def broken(self) -> bool:
        return any(table.broken for table in self.tables.values())

    @property
    def unfinished(self) -> set[int]:
        """The numbers of the hands in play. A take-back can reopen one that is recorded."""
        playing = (it.hand for it in self.tables.values() if it.phase == "playing")
        return {hand.number for hand in playing if hand}

    def is_over(self, hand: int) -> bool:
        """Whether the hand with this number has finished. Tables finish theirs out of order."""
        return hand <= self.serial and hand not in self.unfinished

    def able(self, table: Table) -> list[str]:
        """The players at a table who could be dealt in."""
        return self.format.able(self, table)

    def vote_at(self, table: NightTable) -> Vote | None:
        """The vote that a table's players are asked about."""
        return table.vote or self.night_vote

    # Who is here

    @property
    def empty(self) -> bool:
        """Whether nobody at all is connected."""
        return not any(person.online for person in self.people.values())

    def phoneless(self, id: str | None) -> bool:
        """Whether this is a person in a seat who plays through someone else's device."""
        person = self.people.get(id or "")
        if id is None or person is None or person.bot or self.players[id].leaving:
            return False
        stood_in_for = self.stand_in is not None and self.people[self.stand_in].online
        return (not person.has_device or (stood_in_for and not person.online)) and id in self.seated

    def gone_since(self, id: str | None) -> float | None:
        """When a person's absence counts from. `None` for a bot, or someone who is connected."""
        person = self.people.get(id or "")
        if person is None or person.online or person.bot or self.phoneless(id):
            return None
        return max(person.gone_at, self.woke)

    def cards_hidden_from(self, id: str, table: Table) -> bool:
        """Whether this person got their seat back only after the table's hand was dealt."""
        return table.hand is not None and self.people[id].sees_from > table.hand.number
