"""What can be seen once a hand is over: a player's cards, and those that would have come."""

from dataclasses import replace

from homegame.engine import EVERYONE, remark
from homegame.engine.rabbit import cards_that_would_have_come
from homegame.language import tr
from homegame.table import playing, turns
from homegame.table.change import TableChange
from homegame.table.errors import RefusedError
from homegame.table.records import record_hand
from homegame.table.state import Table


def can_show(table: Table, id: str | None) -> bool:
    """Whether the hand is over, and this player has cards that the table has not seen."""
    state, seat = table.state, table.seat_in_hand(id)
    if state is None or seat is None or table.phase != "showdown":
        return False
    return turns.has_secrets(state, seat)


def show(change: TableChange, key: str, at: int | None) -> None:
    table, me = change.table, change.me()
    hand, state = playing.current(change, key)
    if not can_show(table, me) or change.cards_hidden_from(me):
        raise RefusedError(tr("You have no cards to show now."))
    seat = hand.people.index(me)
    hidden = [at for at, held in enumerate(state.hands[seat]) if held.audience != EVERYONE]
    if at is not None and at not in hidden:
        raise RefusedError(tr("Pick one of your cards that the table has not seen."))
    state, turn = turns.show_turn(state, seat, None if at is None else [at])
    shown = hand.shown if turns.has_secrets(state, seat) else (*hand.shown, seat)
    table.hand, table.since = replace(hand, shown=shown), change.now
    playing.log_turn(change, turn, state)
    change.keep(record_hand(table))


def can_rabbit(table: Table) -> bool:
    hand, state = table.hand, table.state
    return bool(hand and state and not hand.rabbit and cards_that_would_have_come(state))


def rabbit(change: TableChange, key: str) -> None:
    """Deals the cards that would have come, into the hand's log only."""
    table = change.table
    hand, state = playing.current(change, key)
    change.seated_sender()
    if not can_rabbit(table):
        raise RefusedError(
            tr("There are no more cards to see."), "stale" if hand.rabbit else "refused"
        )
    dealt = change.chance(state._replace(deal=cards_that_would_have_come(state)))
    cards = tuple((card, EVERYONE) for card in dealt.cards)
    table.hand, table.since = replace(hand, rabbit=True), change.now
    fact = remark("would-have-come", forced=True)._replace(cards=cards, reveals=True)
    playing.log_turn(change, turns.make_turn([fact]))
    change.keep(record_hand(table))
