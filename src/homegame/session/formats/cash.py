"""A cash game: chips are bought at will, and each is worth the same."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from homegame.engine import Game
from homegame.games import Definition
from homegame.language import tr
from homegame.session import accounts, cash_tables
from homegame.session.change import SessionChange
from homegame.session.currency import money
from homegame.session.formats.policy import Format
from homegame.session.ledger_types import Ledger, Row
from homegame.session.state import Session
from homegame.session.table_rules import call_under
from homegame.table import limits, seats
from homegame.table.errors import RefusedError
from homegame.table.state import Table


def _purchase(session: Session, name: str, chips: int, again: bool) -> str:
    """What the table is told of a buy-in: in money, on a night that is for money."""
    if not (cents := chips * session.rules.unit_cents):
        said = tr("{name} bought {chips:,} more.") if again else tr("{name} bought {chips:,}.")
        return said.fill(name=name, chips=chips)
    said = tr("{name} bought {money} more.") if again else tr("{name} bought in for {money}.")
    return said.fill(name=name, money=money(cents, session.rules.currency))


def _is_full_for(session: Session, id: str) -> bool:
    return id not in session.accounts and session.is_full


@dataclass(frozen=True)
class Cash(Format):
    kind = "cash"
    announcement = tr("Tonight is a cash game.")
    free_seating = True

    def seat(self, change: SessionChange, id: str) -> None:
        cash_tables.seat(change, id)

    def arrange_tables(self, change: SessionChange) -> None:
        cash_tables.arrange(change)

    def able(self, session: Session, table: Table) -> list[str]:
        return cash_tables.ready_to_play(session, table)

    def game(self, session: Session, definition: Definition, options: Mapping[str, Any]) -> Game:
        return call_under(session.rules, definition, options)

    def can_buy(self, session: Session, id: str | None) -> int:
        if id and _is_full_for(session, id):
            return 0
        # A lower maximum holds from the moment that it is agreed, a higher one from the next hand.
        agreed = filter(None, (session.rules, session.next_rules))
        most = min(rules.max_buy_in or limits.CHIPS for rules in agreed)
        return max(0, most - session.bought(id or ""))

    def check_buy(self, session: Session, id: str | None, amount: int) -> None:
        if id and _is_full_for(session, id):
            raise RefusedError(
                tr("At most {most} people can play in one night.", most=limits.PLAYERS_A_NIGHT)
            )
        if amount <= (room := self.can_buy(session, id)):
            return
        words = tr("The most that one player may buy tonight is {most:,}.")
        if id in session.accounts:
            words = tr(
                "The most that one player may buy tonight is {most:,}, which leaves {room:,}."
            )
        raise RefusedError(words.fill(most=self.can_buy(session, None), room=room))

    def buy(self, change: SessionChange, id: str, amount: int) -> None:
        self._sell(change, id, amount)

    def _sell(self, change: SessionChange, id: str, amount: int) -> None:
        session = change.session
        self.check_buy(session, id, amount)
        again = id in session.accounts
        change.say(_purchase(session, change.name(id), amount, again))
        self.seat(change, id)
        accounts.add_chips(change, id, amount)

    def correct(self, change: SessionChange, id: str, bought: int) -> None:
        table, player, was = change.table, change.player(id), change.session.bought(id)
        if not (more := bought - was):
            return
        if not was:
            raise RefusedError(tr("{name} has not bought in tonight.", name=change.name(id)))
        if more > 0:
            self.check_buy(change.session, id, more)
        seat, state = table.seat_in_hand(id), table.state if table.phase == "playing" else None
        if state and seat is not None and player.stack + more < state.brought[seat]:
            raise RefusedError(
                tr(
                    "{name} is playing those chips. Correct it after this hand.",
                    name=change.name(id),
                )
            )
        if player.stack + more < 0:
            lost = was - player.stack
            raise RefusedError(
                tr(
                    "{name} has lost {lost:,}, so the buy-in cannot be less.",
                    name=change.name(id),
                    lost=lost,
                )
            )
        if not bought and player.stack + more:
            raise RefusedError(
                tr("{name} has won chips, so the buy-in must be at least 1.", name=change.name(id))
            )
        accounts.correct_by(change, id, more)
        change.say(
            tr(
                "The host corrected {name}'s buy-in from {was:,} to {bought:,}.",
                name=change.name(id),
                was=was,
                bought=bought,
            )
        )

    def for_money(self, session: Session) -> bool:
        return bool(session.rules.unit_cents)

    def between_hands(self, change: SessionChange) -> None:
        """Those who asked for it top up. A bot with no chips buys more, or leaves."""
        session = change.session
        for id in change.table.seats:
            player = change.player(id)
            here = not (player.sitting_out or player.away)
            if (change.is_bot(id) and not player.stack) or (player.prefers.top_up and here):
                amount = min(session.rules.buy_in - player.stack, self.can_buy(session, id))
                if amount > 0:
                    self._sell(change, id, amount)
                elif change.is_bot(id):
                    seats.unseat(change, id)

    def on_unseated(self, change: SessionChange, id: str) -> None:
        player = change.player(id)
        if change.is_bot(id) and not change.session.hands:
            accounts.correct_by(change, id, -player.stack)  # The night may yet be for money.
        else:
            change.say(tr("{name} left with {stack:,}.", name=change.name(id), stack=player.stack))

    def ledger(self, session: Session) -> Ledger:
        rows: list[Row] = [
            {"person": id, "name": person.name, "bot": person.bot, "bought": account.bought,
             "stack": session.players[id].stack, "net": session.players[id].stack - account.bought,
             "buy_ins": [list(buy) for buy in account.buy_ins]}
            for id, person in session.people.items()
            if (account := session.accounts.get(id))
        ]  # fmt: skip
        return {**super().ledger(session), "unit_cents": session.rules.unit_cents, "rows": rows}
