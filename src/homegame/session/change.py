"""A session while one command works on it, with the checks that many commands share."""

from abc import abstractmethod
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from dataclasses import replace
from random import Random, SystemRandom
from typing import Any

from homegame.engine import State
from homegame.games import Catalog
from homegame.language import tr
from homegame.session.rules import Rules
from homegame.session.state import NightTable, Person, Session, Vote, VoteKind
from homegame.table import limits
from homegame.table.change import Chance, TableChange
from homegame.table.commands import Command
from homegame.table.errors import RefusedError
from homegame.table.records import HandRecord
from homegame.table.state import Phase, Player, TableHand, Waits


class SessionChange(TableChange):
    """Works at one `table` at a time, and passes what happens there on to tonight's format."""

    table: NightTable
    host: str | None
    """Who has the host's rights for this command. An acting host has them only for some."""

    def __init__(self, session: Session, sender: str | None, now: float, chance: Chance) -> None:
        super().__init__(sender, now, chance)
        self.session, self.table = session, session.table_of(sender)
        self.records: dict[int, HandRecord] = {}
        """The hands to store, by number."""
        self.moves: dict[str, str] = {}
        """Whom this command has moved, each with the table that they came from."""
        self.lot: Random = SystemRandom()
        """For drawing seats. What it gives is stored, so nothing depends on it again."""

    @property
    @abstractmethod
    def games(self) -> Catalog:
        """The games that can be called here."""

    @property
    @abstractmethod
    def agreed_games(self) -> Catalog:
        """The same, with those that are in use as the table agreed to them."""

    @abstractmethod
    def is_newcomer(self, id: str) -> bool:
        """Whether this person has yet to play with the group."""

    @abstractmethod
    def say_at(self, tables: Collection[str], text: str) -> None:
        """Adds a line to the chat that only these tables get."""

    def say_here(self, text: str) -> None:
        self.say_at([self.table.id], text)

    # Choosing the table

    def turn_to(self, command: Command) -> None:
        """Works at the table of the hand, pause or vote, or else the person, that is named."""
        session, named = self.session, vars(command)
        if person := named.get("person"):
            self.table = session.table_of(person)
        for table in session.tables.values():
            if table.hand and named.get("hand") in (table.hand.key, table.hand.number):
                self.table = table
            if named.get("pause") == table.phase_id:
                self.table = table
            if table.vote and named.get("vote") == table.vote.id:
                self.table = table

    @contextmanager
    def at(self, table: NightTable) -> Iterator[None]:
        """Works at this table for a while."""
        before, self.table = self.table, table
        try:
            yield
        finally:
            self.table = before

    def each_table(self) -> Iterator[NightTable]:
        """Works at every table in turn, and then at the same one as before."""
        before = self.table
        try:
            for self.table in list(self.session.tables.values()):  # noqa: B020
                yield self.table
        finally:
            self.table = before

    def enter_everywhere(self, phase: Phase) -> None:
        for _ in self.each_table():
            self.enter(phase)

    def restart_all_clocks(self) -> None:
        for _ in self.each_table():
            self.restart_clocks()

    # People

    def person(self, id: str) -> Person:
        if id not in self.session.people:
            raise RefusedError(tr("There is no such person at this table."))
        return self.session.people[id]

    def player(self, id: str) -> Player:
        self.person(id)
        return self.session.players[id]

    def name(self, id: str) -> str:
        return self.person(id).name

    def is_bot(self, id: str) -> bool:
        return self.person(id).bot

    def is_absent(self, id: str) -> bool:
        return self.session.gone_since(id) is not None

    def gone_for(self, id: str | None, seconds: float) -> bool:
        since = self.session.gone_since(id)
        return since is not None and self.now - since >= seconds

    def cards_hidden_from(self, id: str) -> bool:
        return self.session.cards_hidden_from(id, self.table)

    def update(self, id: str, **values: Any) -> None:
        player = self.player(id)
        if any(getattr(player, key) != value for key, value in values.items()):
            self.session.players = {**self.session.players, id: replace(player, **values)}

    def prefer(self, id: str, **values: bool) -> None:
        """Replaces some of a player's preferences."""
        self.update(id, prefers=replace(self.player(id).prefers, **values))

    # Checks, each of which refuses the command unless what it names holds

    def check_host(self) -> None:
        if self.me() != self.host:
            raise RefusedError(tr("Only the host can do that."))

    def check_host_or_seated(self) -> None:
        if self.me() != self.host:
            self.seated_sender()

    def sender_at_any_table(self) -> str:
        """The sender's id, if they have a seat. Someone absent can hold up every table."""
        with self.at(self.session.table_of(self.sender)):
            return self.seated_sender()

    def check_host_unless_gone(self, missing: str | None) -> None:
        """Allows the host, and anyone seated once `missing` has been offline for a while."""
        if self.session.gone_since(missing) is None:
            self.check_host()
        elif self.me() != self.host:
            self.sender_at_any_table()
            if not self.gone_for(missing, seconds := limits.MOVE_ON_SECONDS):
                raise RefusedError(
                    tr(
                        "Only the host can do that until they have been gone {n} seconds.",
                        n=seconds,
                    )
                )

    def check_not_ended(self) -> None:
        if self.session.ended:
            raise RefusedError(tr("The night has ended."))

    def check_not_paused(self) -> None:
        if self.session.paused:
            raise RefusedError(tr("Play is paused."))

    def check_has_hands(self) -> None:
        if not self.session.format.has_hands:
            raise RefusedError(tr("No hands are dealt here tonight."))

    def check_no_vote(self) -> None:
        if self.session.vote_at(self.table):
            raise RefusedError(tr("Another vote is still open."))

    def check_play_goes_on(self) -> None:
        self.check_not_paused()
        if self.table.vote and self.table.vote.stops_play:
            raise RefusedError(tr("Play waits until the vote is over."))

    # What a table and a format ask of the session

    @property
    def waits(self) -> Waits:
        return self.session.waits

    @property
    def result_decides_seats(self) -> bool:
        return self.session.format.knocks_out

    def new_id(self, prefix: str) -> str:
        self.session.counter += 1
        return f"{prefix}{self.session.counter}"

    def new_hand_number(self) -> int:
        self.session.serial += 1
        return self.session.serial

    def open_vote(self, kind: VoteKind, by: str, text: str, rules: Rules | None = None) -> None:
        """Puts something to the vote, with a yes from whoever proposes it."""
        self.check_no_vote()
        vote = Vote(self.new_id("v"), kind, by, text, self.now, (by,), rules)
        self.put_vote(vote, vote)

    def put_vote(self, old: Vote, new: Vote | None) -> None:
        """Replaces a vote where it is kept: with its table, or with the night."""
        if old.for_one_table:
            self.table.vote = new
        else:
            self.session.night_vote = new

    def keep(self, record: HandRecord) -> None:
        session = self.session
        # Tables end their hands out of order, so others' stacks would make a chart zigzag.
        known = session.accounts if len(session.tables) == 1 else record.data["people"]
        chips = {id: [self.player(id).stack, session.bought(id)] for id in known}
        summary = {**record.summary, "night": session.number, "chips": chips}
        data = {**record.data, "summary": summary}
        self.records[record.number] = HandRecord(record.number, summary, data)

    def on_put_away(self, hand: TableHand, state: State | None) -> None:
        if self.table.vote and self.table.vote.about_the_hand:
            self.table.vote = None
        self.table.hand_rules, self.session.last_hand_at = None, self.now
        self.session.format.after_hand(self, hand, state)

    def on_unseated(self, id: str) -> None:
        self.session.format.on_unseated(self, id)
