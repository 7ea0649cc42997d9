"""A cash game with real chips, where the phones are the cards. Its books are a ledger night's."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from homegame.blocks.real_chips import ROUND, why_not_real_chips, without_chips
from homegame.engine import Game
from homegame.games import Definition
from homegame.language import tr
from homegame.session import cash_tables
from homegame.session.change import SessionChange
from homegame.session.formats.ledger_only import LedgerOnly
from homegame.session.rules import Rules
from homegame.session.state import Session
from homegame.session.table_rules import call_under
from homegame.table import seats
from homegame.table.errors import RefusedError
from homegame.table.state import Json, Table

_SET_ASIDE = {
    **dict.fromkeys(("max_buy_in", "max_stake", "hand_cap", "bomb_ante", "bomb_every")),
    **dict.fromkeys(("clock", "time_bank", "seven_deuce")),
    **dict.fromkeys(("missed_blinds", "straddles", "run_twice", "live_odds"), False),
    "unit_cents": 0,
}


@dataclass(frozen=True)
class RealChips(LedgerOnly):
    """A player's `stack` is 1 from their buy-in until their chips are counted, and never moves."""

    kind = "real-chips"
    announcement = tr("Tonight the cards are on your phones, and the chips are on the table.")
    needs_devices = True
    free_seating = True
    has_hands = True
    result_waits = True
    plays_to_the_end = True
    unhurried_topics = (ROUND,)
    unused_rules = (*_SET_ASIDE, "buy_in", "currency", "defaults")

    def begun(self, session: Session) -> bool:
        return bool(self.entries or session.hands)

    def seen(self, session: Session) -> Json:
        return {**super().seen(session), "real_chips": True}

    def rules(self, session: Session) -> Rules:
        return session.rules.model_copy(update=_SET_ASIDE)

    def offers(self, definition: Definition) -> bool:
        return not why_not_real_chips(definition.as_written())

    def game(self, session: Session, definition: Definition, options: Mapping[str, Any]) -> Game:
        return without_chips(call_under(self.rules(session), definition, options))

    def able(self, session: Session, table: Table) -> list[str]:
        return cash_tables.ready_to_play(session, table)

    def seat(self, change: SessionChange, id: str) -> None:
        cash_tables.seat(change, id)

    def arrange_tables(self, change: SessionChange) -> None:
        """Seats follow the books: a buy-in seats a player who has a phone, and a count frees it."""
        session, playing = change.session, self.playing
        for id, player in session.players.items():
            if (has_chips := id in playing) == bool(player.stack):
                continue
            change.update(id, stack=int(has_chips))
            if has_chips and session.people[id].has_device:
                self.seat(change, id)
            elif not has_chips and (table := session.seat_of(id)):
                with change.at(table):
                    seats.give_up(change, id)
        cash_tables.arrange(change)

    def check_end(self, session: Session) -> None:
        super().check_end(session)
        if any(table.phase == "playing" for table in session.tables.values()):
            raise RefusedError(tr("First finish the hand, or void it."))
