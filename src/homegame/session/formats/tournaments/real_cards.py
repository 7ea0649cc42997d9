"""A tournament with real cards and chips. The host keeps its books, and every screen its clock."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, replace
from typing import Any, Self

from homegame.engine import Game
from homegame.games import Definition
from homegame.language import joined, tr
from homegame.session.change import SessionChange
from homegame.session.formats.tournaments import seat_plan
from homegame.session.formats.tournaments.base import Proposal, Tournament
from homegame.session.formats.tournaments.events import SeatDraw, Selling
from homegame.session.formats.tournaments.record import TournamentRecord
from homegame.session.formats.tournaments.seat_plan import Plan
from homegame.session.formats.tournaments.structure import Structure
from homegame.session.rules import Rules
from homegame.session.state import Session
from homegame.table import limits
from homegame.table.errors import RefusedError
from homegame.table.state import Json, Table


def _within_limit(record: TournamentRecord, before: TournamentRecord) -> TournamentRecord:
    if len(record.events) > max(limits.TOURNAMENT_EVENTS, len(before.events)):
        raise RefusedError(tr("This tournament's record is full. Take something back from it."))
    return record


@dataclass(frozen=True)
class TournamentClock(Tournament):
    kind = "tournament-clock"
    announcement = tr("Tonight is a tournament with real cards.")
    most_entries = limits.ENTRANTS
    needs_devices = False
    has_hands = False
    unused_rules = tuple(rule for rule in Rules.model_fields if rule != "currency")

    moved: tuple[str, ...] = ()
    """Who was last told to take another seat."""

    @property
    def plan(self) -> Plan:
        return self.standing.plan

    def able(self, session: Session, table: Table) -> list[str]:
        return []

    def game(self, session: Session, definition: Definition, options: Mapping[str, Any]) -> Game:
        raise RefusedError(tr("Tonight's cards are real ones."))

    def start(self, change: SessionChange) -> None:
        if len(self.entries) < 2:
            raise RefusedError(tr("A tournament needs two players."))
        now = self if self.plan else self.draw_seats(change)
        change.say(tr("The tournament starts."))
        now.put(change, started=True, moved=()).set_clock(change, running=True)

    def draw_seats(self, change: SessionChange) -> Self:
        change.say(tr("The seats are drawn."))
        record = _within_limit(self.record.plus(SeatDraw(self.structure.table_size)), self.record)
        return self.put(change, record=record, moved=())

    def with_record(self, change: SessionChange, record: TournamentRecord) -> Self:
        """Takes up a record, and tells the table who has to move because of it."""
        now = self.put(change, record=_within_limit(record, self.record))
        return now._tell_moves(change, self.plan)

    def _tell_moves(self, change: SessionChange, before: Plan) -> Self:
        plan = self.plan
        moved = sorted((id for id in plan if plan[id] != before.get(id)), key=plan.__getitem__)
        if moved:
            move = tr("{name} to table {table}, seat {seat}.")
            moves = (
                move.fill(name=change.name(id), table=plan[id][0], seat=plan[id][1]) for id in moved
            )
            change.say(joined(moves))
        return self.put(change, moved=tuple(moved))

    def take_up_terms(self, change: SessionChange, terms: Structure) -> Self:
        now = super().take_up_terms(change, terms)
        redraw = now.plan and terms.table_size != now.standing.table_size
        return now.draw_seats(change) if redraw else now

    def propose(self, change: SessionChange, proposal: Proposal) -> None:
        change.say(proposal.text)
        self.put(change, proposal=proposal)

    def agrees(self, change: SessionChange, id: str) -> None:
        assert self.proposal
        agreeing = tuple(dict.fromkeys([*self.proposal.agreeing, id]))
        self.put(change, proposal=replace(self.proposal, agreeing=agreeing))

    def buy(self, change: SessionChange, id: str, amount: int) -> None:
        change.check_not_ended()
        if change.sender not in (None, id):
            change.check_host()
        if change.is_bot(id):
            raise RefusedError(tr("A bot cannot hold real cards."))
        now = self.caught_up(change)
        now.check_buy(change.session, id, amount)
        now.sell(change, id, "entry")

    def after_command(self, change: SessionChange) -> None:
        now = self.caught_up(change)
        selling = now.selling and (now.standing.selling or len(seat_plan.sizes(now.plan)) > 1)
        if selling != now.standing.selling and not now.standing.decided:
            now = now._note_selling(change, selling)
        if now.proposal and now.standing.decided:
            now.put(change, proposal=None)
        elif now.proposal and set(now.left) <= set(now.proposal.agreeing):
            now.carry_out(change)

    def _note_selling(self, change: SessionChange, selling: bool) -> Self:
        """Nobody asked for this line, so even a full record takes it, and it hides no move."""
        record = self.record.plus(Selling(selling))
        now = self.put(change, record=record)._tell_moves(change, self.plan)
        return now if now.moved else now.put(change, moved=self.moved)

    def on_wake(self, change: SessionChange, set_back: float) -> None:
        """The room played on while the server was away, so only a clock set back is made up for."""
        if set_back and self.since is not None:
            self.put(change, since=self.since - set_back)

    def on_end(self, change: SessionChange) -> None:
        Tournament.on_end(self.put(change, moved=()), change)

    def on_reopen(self, change: SessionChange) -> None:
        if self.called_off:
            super().on_reopen(change)

    def check_end(self, session: Session) -> None:
        if self.started and not self.standing.decided:
            raise RefusedError(
                tr("A tournament ends when one player is left, with a deal, or by calling it off.")
            )

    def seen(self, session: Session) -> Json:
        imbalance, tables = seat_plan.imbalance(self.plan), len(seat_plan.sizes(self.plan))
        on_the_bubble = seat_plan.hand_for_hand(tables, len(self.plan), self.places_paid)
        return {
            **super().seen(session),
            "plan": {id: list(seat) for id, seat in self.plan.items()},
            "moved": list(self.moved),
            "imbalance": list(imbalance) if imbalance else None,
            "hand_for_hand": self.started and on_the_bubble,
            "agreeing": list(self.proposal.agreeing) if self.proposal else [],
            "record": list(map(asdict, self.record.events)),
            "revision": self.record.revision,
        }
