"""What every tournament has, wherever its cards are: terms, a record, a clock and prizes."""

from abc import abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, replace
from math import gcd
from typing import Any, ClassVar, Literal, Self

from homegame.language import joined, listed, tr
from homegame.session import ending
from homegame.session.change import SessionChange
from homegame.session.currency import check_payable, money, smallest_unit
from homegame.session.formats.policy import Format
from homegame.session.formats.tournaments import upgrade
from homegame.session.formats.tournaments.events import Bought, Event, Knockout, PrizeDeal, Purchase
from homegame.session.formats.tournaments.record import (
    Entrant,
    Standing,
    TournamentRecord,
    deal_in_cents,
)
from homegame.session.formats.tournaments.structure import Level, Structure
from homegame.session.formats.tournaments.term_words import differences, stakes_in_words
from homegame.session.ledger_types import Ledger, Row
from homegame.session.rules import Rules
from homegame.session.state import Session
from homegame.table import limits, playing
from homegame.table.errors import RefusedError
from homegame.table.state import Json, StoredText


@dataclass(frozen=True)
class Proposal:
    """Something that takes a yes from everyone who is left."""

    kind: Literal["deal", "terms", "call_off"]
    deal: PrizeDeal | None = None
    terms: Structure | None = None
    text: StoredText = ""
    agreeing: tuple[str, ...] = ()
    """Who has said yes, with real cards. Online, the table's vote counts them."""


@dataclass(frozen=True)
class Tournament(Format):
    plays_to_the_end = True
    most_entries: ClassVar[int]
    usual_table_size: ClassVar[int] = 9

    structure: Structure
    record: TournamentRecord
    started: bool = False
    called_off: bool = False
    played: float = 0
    """Seconds on the clock when it was last set."""
    since: float | None = None
    """When that was, if it is running."""
    level: int = 0
    """An index in the structure's levels, as of the last command."""
    proposal: Proposal | None = None
    unit: int = 1
    """The cents that prizes and bounties are multiples of. It is settled at the start."""

    @classmethod
    def set_up(cls, change: SessionChange, settings: Mapping[str, Any]) -> Self:
        record = TournamentRecord(f"{change.lot.getrandbits(128):x}")
        blank = cls(cls._read_terms(settings), record)
        return blank.with_terms(change, blank.structure)

    @classmethod
    def _read_terms(cls, settings: Mapping[str, Any]) -> Structure:
        return Structure.read({"table_size": cls.usual_table_size, **settings})

    @classmethod
    def upgraded(cls, stored: Json) -> Json:
        return upgrade.with_record(stored)

    def put(self, change: SessionChange, **values: Any) -> Self:
        """Makes a changed copy tonight's format, and returns it."""
        change.session.format = changed = replace(self, **values)
        return changed

    def settings(self) -> Json:
        return self.structure.model_dump()

    def begun(self, session: Session) -> bool:
        return self.started and not self.called_off

    def for_money(self, session: Session) -> bool:
        return any(self.structure.prices)

    def is_playing(self, session: Session, id: str) -> bool:
        return id in self.entries

    def on_reopen(self, change: SessionChange) -> None:
        raise RefusedError(tr("This tournament is over, and cannot be opened again."))

    def check_comes_and_goes(self, session: Session) -> None:
        raise RefusedError(tr("In a tournament everyone with chips is dealt in."))

    def correct(self, change: SessionChange, id: str, bought: int) -> None:
        raise RefusedError(tr("Tournament chips are not money, so there is no buy-in to correct."))

    # The clock

    @property
    def stakes(self) -> Level:
        return self.structure.levels[self.level]

    def played_at(self, now: float) -> float:
        return self.played + (0 if self.since is None else max(0, now - self.since))

    def set_clock(self, change: SessionChange, running: bool, played: float | None = None) -> Self:
        played = round(self.played_at(change.now) if played is None else max(0, played), 2)
        return self.put(change, played=played, since=change.now if running else None)

    def caught_up(self, change: SessionChange) -> Self:
        """Brings the level up to the clock or, before the start, `unit` up to the currency."""
        if not self.started:
            unit = gcd(smallest_unit(change.session.rules.currency), *self.structure.prices)
            return self if unit == self.unit else self.put(change, unit=unit)
        level = self.structure.index_at(self.played_at(change.now))
        if level == self.level:
            return self
        now = self.put(change, level=level)
        stakes, number = stakes_in_words(now.stakes), self.structure.number_of(level)
        reached = tr("Level {number}: {stakes}.", number=number, stakes=stakes)
        change.say(reached if now.stakes.big else tr("It is time for a break."))
        return now

    def due_at(self, session: Session) -> float | None:
        if self.since is None or self.level + 1 == len(self.structure.levels):
            return None
        return self.since + self.structure.starts(self.level + 1) - self.played + 0.3

    def tick(self, change: SessionChange) -> None:
        self.caught_up(change)

    def on_end(self, change: SessionChange) -> None:
        self.put(change, proposal=None).set_clock(change, running=False)

    # The record

    @property
    def standing(self) -> Standing:
        return self.record.standing

    @property
    def entries(self) -> Mapping[str, Entrant]:
        return self.standing.entries

    @property
    def left(self) -> list[str]:
        return self.standing.left

    @property
    def deal(self) -> PrizeDeal | None:
        """The deal that is agreed, or on the table."""
        return self.standing.deal or (self.proposal.deal if self.proposal else None)

    @property
    def on_sale(self) -> list[Purchase]:
        """What can be bought at this level."""
        terms = self.structure
        if not self.started:
            return ["entry"]
        rebuys_end = terms.index_of(terms.rebuy_until)
        open: dict[Purchase, bool] = {
            "entry": self.level <= terms.index_of(terms.late_until),
            "rebuy": self.level <= rebuys_end,
            "add_on": bool(terms.add_on_chips) and self.level == rebuys_end + 1,
        }
        return [what for what in open if open[what]]

    @property
    def selling(self) -> bool:
        """Whether an entry or a rebuy could still need a seat."""
        return self.started and not {"entry", "rebuy"}.isdisjoint(self.on_sale)

    def why_not(self, session: Session, id: str | None, what: Purchase) -> str:
        """Why this player, or a newcomer, cannot buy that now. Empty if they can."""
        entry = self.entries.get(id or "")
        if (what == "entry") == bool(entry):
            return (
                tr("That player is already entered.")
                if entry
                else tr("That player is not entered.")
            )
        if self.deal:
            return tr("A deal is on the table.")
        if what == "rebuy" and self.standing.rebuys >= limits.REBUYS:
            return tr("A tournament takes at most {most} rebuys.", most=limits.REBUYS)
        if what not in self.on_sale:
            closed = {"entry": tr("Entry is closed."), "rebuy": tr("There are no rebuys now.")}
            return closed.get(what, tr("There is no add-on now."))
        if not entry and len(self.entries) >= self.most_entries:
            return tr("This tournament takes at most {most} players.", most=self.most_entries)
        if entry and what == "add_on" and (entry.add_on or id not in self.left):
            return tr("Each player who is still in may take one add-on.")
        return ""

    def _next_purchase(self, id: str | None) -> Purchase:
        """What the command `buy_in` buys for this player."""
        return "entry"

    def _chips(self, what: Purchase) -> int:
        return self.structure.add_on_chips if what == "add_on" else self.structure.stack

    def can_buy(self, session: Session, id: str | None) -> int:
        what = self._next_purchase(id)
        return 0 if session.ended or self.why_not(session, id, what) else self._chips(what)

    def check_buy(self, session: Session, id: str | None, amount: int) -> None:
        what = self._next_purchase(id)
        if why := self.why_not(session, id, what):
            raise RefusedError(why)
        if amount != self._chips(what):
            raise RefusedError(
                tr("In this tournament that is {chips:,} chips.", chips=self._chips(what))
            )

    def with_record(self, change: SessionChange, record: TournamentRecord) -> Self:
        """Takes up a longer or a corrected record."""
        return self.put(change, record=record)

    def note(self, change: SessionChange, event: Event) -> Self:
        """Adds an event that is allowed to the record."""
        return self.with_record(change, self.record.plus(event))

    def sell(self, change: SessionChange, id: str, what: Purchase) -> Self:
        said = {
            "entry": tr("{name} entered."),
            "rebuy": tr("{name} rebought."),
            "add_on": tr("{name} took the add-on."),
        }
        change.say(said[what].fill(name=change.name(id)))
        return self.note(change, Bought(id, what))

    def knock_out(self, change: SessionChange, knockout: Knockout) -> Self:
        name, takers = change.name(knockout.person), listed(map(change.name, knockout.by))
        change.say(
            tr("{name} is out, to {takers}.", name=name, takers=takers)
            if takers
            else tr("{name} is out.", name=name)
        )
        if knockout.rebuy:
            change.say(tr("{name} rebought.", name=name))
        return self.note(change, knockout)

    # Changing the terms, a deal, and calling it off

    def with_terms(self, change: SessionChange, terms: Structure) -> Self:
        """This tournament on other terms. It changes nothing, and raises if they cannot work."""
        for cents in terms.prices:
            check_payable(cents, change.session.rules.currency)
        level, unit = min(self.level, len(terms.levels) - 1), gcd(self.unit, *terms.prices)
        changed = replace(self, structure=terms, level=level, unit=unit)
        nets = {row["person"]: row["net"] for row in self.rows(change.session)}
        for row in changed.rows(change.session):
            if row["person"] not in self.left and row["net"] < nets[row["person"]]:
                raise RefusedError(
                    tr("That would cost {name}, who is out and has no say.", name=row["name"])
                )
        return changed

    def terms_in_words(self, change: SessionChange, terms: Structure) -> str:
        """How these terms differ from today's."""
        new = self.with_terms(change, terms).structure
        return differences(self.structure, new, change.session.rules.currency)

    def take_up_terms(self, change: SessionChange, terms: Structure) -> Self:
        """Everyone stays entered, and the clock stays as far into its level as it was."""
        if words := self.terms_in_words(change, terms):
            change.say(tr("New terms: {changes}.", changes=words))
        changed = self.with_terms(change, terms)
        into_level = self.played_at(change.now) - self.structure.starts(self.level)
        into_level = min(into_level, 60 * changed.stakes.minutes)
        played = changed.structure.starts(changed.level) + into_level
        return changed.set_clock(change, self.since is not None, played)

    def revise(self, change: SessionChange, settings: Mapping[str, Any]) -> bool:
        self.take_up_terms(change, self._read_terms(settings))
        return True

    def check_rules(self, session: Session, rules: Rules) -> None:
        if self.started and self.for_money(session) and rules.currency != session.rules.currency:
            raise RefusedError(tr("The currency is fixed once the tournament has started."))
        for cents in self.structure.prices if rules.currency != session.rules.currency else ():
            check_payable(cents, rules.currency)

    @abstractmethod
    def propose(self, change: SessionChange, proposal: Proposal) -> None:
        """Puts something to everyone who is left."""

    def new_deal(self, stacks: Mapping[str, int], by: Literal["icm", "chips"]) -> PrizeDeal:
        """A deal among these stacks. Raises if there can be none."""
        if not (self.started and len(stacks) > 1 and any(self.prizes)):
            raise RefusedError(
                tr("A deal takes a prize pool, and two or more players who are left.")
            )
        deal = PrizeDeal(by, tuple(sorted(stacks.items(), key=lambda stack: -stack[1])))
        deal_in_cents(deal, self.prizes, self.unit)
        return deal

    def deal_in_words(self, change: SessionChange, deal: PrizeDeal) -> str:
        """Such as "Ann $60.00, Bob $40.00"."""
        currency = change.session.rules.currency
        shares = deal_in_cents(deal, self.prizes, self.unit).items()
        return joined((joined([change.name(id), money(n, currency)]) for id, n in shares), ", ")

    def carry_out(self, change: SessionChange) -> Self:
        """Everyone who is left has agreed to the proposal."""
        assert self.proposal
        deal, terms, now = self.proposal.deal, self.proposal.terms, self.put(change, proposal=None)
        if deal:
            change.say(tr("A deal is agreed: {shares}.", shares=now.deal_in_words(change, deal)))
            return now.note(change, deal).set_clock(change, running=False)
        if terms:
            try:
                now.with_terms(change, terms)
            except RefusedError as error:
                change.say(tr("The terms stay as they were. {why}", why=error.for_players))
                return now
            return now.take_up_terms(change, terms)
        now = now.put(change, called_off=True)
        for table in change.each_table():
            if table.hand:
                playing.drop(change, tr("The hand is void, as the tournament is called off."))
        change.say(tr("The tournament is called off, and every buy-in goes back."))
        ending.end(change)
        return now

    # Money

    def _into_pool(self, entry: Entrant) -> int:
        return self.structure.buy_in * (1 + entry.rebuys) + self.structure.add_on * entry.add_on

    @property
    def prizes(self) -> list[int]:
        pool = sum(map(self._into_pool, self.entries.values()))
        prizes = self.structure.prizes(pool // self.unit, len(self.entries))
        return [prize * self.unit for prize in prizes]

    @property
    def places_paid(self) -> int:
        return sum(map(bool, self.prizes))

    @property
    def chips(self) -> int:
        """How many chips have been given out."""
        terms = self.structure
        return sum(
            terms.stack * (1 + entry.rebuys) + terms.add_on_chips * entry.add_on
            for entry in self.entries.values()
        )

    def rows(self, session: Session) -> list[Row]:
        """Each entrant's place, and the cents that they paid and won, the best first."""
        standing, bounty = self.standing, self.structure.bounty
        bounties, rows = standing.bounties(bounty, self.unit), list[Row]()
        for id, (place, prize) in standing.places(self.prizes, self.unit).items():
            paid = self._into_pool(self.entries[id]) + bounty * standing.bounties_paid(id)
            person, won = session.people[id], prize + bounties[id]
            rows.append(
                {"person": id, "name": person.name, "bot": person.bot, "place": place,
                 "prize": prize, "bounties": bounties[id], "bought": paid, "stack": won,
                 "net": won - paid}
            )  # fmt: skip
        return rows

    def ledger(self, session: Session) -> Ledger:
        ledger: Ledger = {
            **super().ledger(session),
            "unit_cents": int(self.for_money(session)),
            "in_cents": True,
            "tournament": True,
            "rows": self.rows(session) if self.begun(session) else [],
        }
        if ledger["rows"] and self.standing.deal:
            ledger["in_deal"] = len(self.standing.deal.people)
        return ledger

    def seen(self, session: Session) -> Json:
        out, deal, proposal = self.standing.out, self.deal, self.proposal
        rows = [
            {**{key: row.get(key) for key in ("person", "place", "prize", "bounties", "net")},
             **self.entries[row["person"]]._asdict(), "out": row["person"] in out}
            for row in ([] if self.called_off else self.rows(session))
        ]  # fmt: skip
        offer = deal_in_cents(deal, self.prizes, self.unit) if deal else {}
        return {
            "structure": self.structure.model_dump(),
            **{"played": self.played, "since": self.since, "on_sale": self.on_sale},
            **{"entries": rows, "chips": self.chips, "prizes": self.prizes},
            "offer": [list(part) for part in offer.items()],
            "most_entries": self.most_entries,
            "agreed": self.standing.deal is not None,
            "proposal": proposal and {"kind": proposal.kind, "text": proposal.text},
        }
