"""The state of a group. Its values are replaced and never changed, as a `Table`'s are."""

from dataclasses import dataclass, field
from hashlib import sha256
from typing import Literal, NamedTuple, TypeVar

from homegame.group.money.services import Details
from homegame.group.plans.schedule import Plan
from homegame.session.ledger_types import Ledger
from homegame.session.state import Person, Session
from homegame.table.state import Json, StoredText

T = TypeVar("T")


class Actor(NamedTuple):
    """Who sends a command or reads the table."""

    token: str | None = None
    """The digest of their token."""
    owner: bool = False
    """They have the server's host key."""
    server: bool = False
    new_pin: str | None = None
    """The hash of the PIN that their command sets. Hashing is slow, so the server has done it."""
    knows_pin: str | None = None
    """The id of the stored PIN that their command's PIN matches."""


SERVER = Actor(server=True)


@dataclass(frozen=True)
class Member:
    """How a person gets in. It is kept apart from their `Person`, which tables may read."""

    token: str | None = None
    pin: str | None = None
    """The id of their PIN. Its hash is stored apart from the log."""
    pin_from_host: bool = False
    newcomer: bool = False
    """They have yet to play, so they cannot take over or change what others have entered."""
    off_record: bool = False
    """No stored hand or ledger names them, so the group can forget them."""
    added_by: str | None = None


@dataclass(frozen=True)
class AwayHost:
    """The group's own host, while someone else has taken over."""

    person: str
    first_night: int
    """The first night that the acting host has power over."""


@dataclass(frozen=True)
class LastNight:
    """The night before this one as it ended, kept so that starting this one can be taken back."""

    number: int
    values: Json
    """Its fields, in their stored form."""
    stacks: dict[str, int]
    by_acting_host: bool
    carried: dict[str, "Transfer | None"]
    """The carried debts that closing it changed, as they were before."""


@dataclass(frozen=True)
class Request:
    """Someone at the door: a newcomer, or a person who wants their identity back."""

    name: str
    token: str
    person: str | None = None
    buy_in: int | None = None
    declined: bool = False
    bot: bool = False


@dataclass(frozen=True)
class Link:
    """A one-time link that brings a person's seat to another device."""

    person: str
    expires: float
    given_back: bool


@dataclass(frozen=True)
class HouseGame:
    name: str
    by: str
    text: str
    kept: Literal["saved", "once", "deleted"] = "saved"
    """One that was called without saving, or deleted, is kept for a while but not listed."""


@dataclass(frozen=True)
class Line:
    """One line of the chat."""

    at: float
    text: StoredText
    person: str | None = None
    tables: tuple[str, ...] = ()
    """The tables that get it, if not all do."""


@dataclass(frozen=True)
class Season:
    """A named period, from its `first` day to its `last`. Either may be left open."""

    name: str
    first: str | None = None
    last: str | None = None
    by: Literal["money", "points"] = "money"
    nights: Literal["all", "cash", "tournaments"] = "all"
    points: tuple[int, ...] = ()
    """For each place, from the first."""
    best: int | None = None
    """Only so many of each player's nights count: their best."""
    least: int = 0
    """The nights that a player needs in order to be ranked."""


@dataclass(frozen=True)
class Settling:
    """How the group settles up."""

    banker: str | None = None
    round_to: int = 0
    """Payments in `currency` are multiples of so many cents."""
    currency: str = ""


@dataclass(frozen=True)
class Wallet:
    """One person's payment details, which are secret, and what payers are told of their changes."""

    details: Details = field(default_factory=Details)
    changed_at: float = 0
    changes: int = 0
    handed_at: float | None = None
    """When the host last decided who is behind this name."""


@dataclass(frozen=True)
class Transfer:
    """What one person owes or has paid another for a night, or for all the nights up to it."""

    payer: str
    payee: str
    cents: int
    currency: str
    night: int

    @property
    def pair(self) -> str:
        """The same for all transfers between these two in this currency, whichever way they go."""
        return " ".join([*sorted([self.payer, self.payee]), self.currency])

    def reversed(self) -> "Transfer":
        return Transfer(self.payee, self.payer, self.cents, self.currency, self.night)

    def forward(self) -> "Transfer":
        """The same, with an amount that is not negative."""
        if self.cents >= 0:
            return self
        return Transfer(self.payee, self.payer, -self.cents, self.currency, self.night)


@dataclass(frozen=True)
class PersonMerge:
    """That a person turned out to be another, with what it takes to part them again."""

    into: str
    token: str | None
    """The digest of the token that they had."""
    swapped: bool
    """The two exchanged names, because the name that was kept belonged to the id that was not."""


@dataclass(frozen=True)
class Import:
    """Past nights that came from a file."""

    file: str
    nights: int
    people: dict[str, str]
    """Who each name in the file is."""
    added: tuple[str, ...]
    """Those of them who were new to the group."""
    night: int
    """The group's night when it was made."""
    undone: bool = False


@dataclass
class Group:
    """The people behind one link, and all that they keep from one evening to the next."""

    session: Session
    name: str = ""
    founder: str | None = None
    host: str | None = None
    away_host: AwayHost | None = None
    link_ending: str = ""
    """What follows the group's id in its link, once the host has replaced that."""
    screens: dict[str, str] = field(default_factory=dict)
    """Who let each TV watch, by the digest of its code."""
    people: dict[str, Person] = field(default_factory=dict)
    """Everyone who is in the group, and its bots. Change it with `set_people`."""
    members: dict[str, Member] = field(default_factory=dict)
    approve_joiners: bool = False
    requests: dict[str, Request] = field(default_factory=dict)
    links: dict[str, Link] = field(default_factory=dict)
    house_games: dict[str, HouseGame] = field(default_factory=dict)
    favorites: tuple[str, ...] = ()
    """Games, by id."""
    seasons: dict[str, Season] = field(default_factory=dict)
    imports: dict[str, Import] = field(default_factory=dict)
    """By number."""
    carried: dict[str, Transfer] = field(default_factory=dict)
    """What was unpaid when tonight began, by its `pair`."""
    paid: tuple[Transfer, ...] = ()
    """The payments recorded since, for tonight or for earlier nights."""
    paid_before: tuple[Transfer, ...] = ()
    """Those recorded during the night before, which can still be taken back."""
    settling: Settling = Settling()
    wallets: dict[str, Wallet] = field(default_factory=dict)
    plan: Plan | None = None
    merges: dict[str, PersonMerge] = field(default_factory=dict)
    """By the id that is no longer used, the oldest first."""
    last_night: LastNight | None = None
    times_back: int = 0
    """How often the host has gone back to a night. Its stored ledger may then have changed."""
    zone: str = ""
    """The time zone that dates its nights, such as Europe/Paris."""
    call_link: str = ""
    """The link to the group's voice or video call, which the host has pinned."""
    chat: dict[str, Line] = field(default_factory=dict)
    """By line number."""

    unsaved: int = 0
    """Entries since the last checkpoint."""
    stamp: object = field(default_factory=object, compare=False)
    """A new object whenever more than the hand in play has changed."""

    def __post_init__(self) -> None:
        self.set_people(self.people)

    def set_people(self, people: dict[str, Person]) -> None:
        self.people = self.session.people = people

    @property
    def own_host(self) -> str | None:
        """The host, unless they have only taken over from another."""
        return self.away_host.person if self.away_host else self.host

    def is_newcomer(self, id: str) -> bool:
        return id in self.members and self.members[id].newcomer

    def current_id(self, id: str) -> str:
        """The id that this one stands for: itself, unless it was merged into another."""
        while id in self.merges:
            id = self.merges[id].into
        return id

    def ledger(self) -> Ledger:
        """Tonight's ledger as it is stored, in which merged people still have a row each."""
        return {**self.session.format.ledger(self.session), "name": self.name}

    def copy(self) -> "Group":
        """A copy whose fields, and those of its session and tables, can be replaced."""
        group, session = _copy(self), _copy(self.session)
        group.session, session.tables = (
            session,
            {id: _copy(it) for id, it in session.tables.items()},
        )
        return group


def _copy(state: T) -> T:
    """As `copy.copy`, which costs several times as much, at every command."""
    copied = object.__new__(type(state))
    vars(copied).update(vars(state))
    return copied


def digest(secret: str) -> str:
    """The form in which a token or a code is kept. They are random, so no salt is needed."""
    return sha256(secret.encode(errors="replace")).hexdigest()


def who(group: Group, actor: Actor) -> str | None:
    """The id of the person whose token the actor holds."""
    if actor.token is not None:
        for id, member in group.members.items():
            if member.token == actor.token:
                return id
    return None
