"""Buying chips, and correcting what was bought. The format says what is allowed."""

from typing import Annotated

from pydantic import Field

from homegame.language import tr
from homegame.session.change import SessionChange
from homegame.session.state import Account, Purchase
from homegame.table import limits
from homegame.table.change import without
from homegame.table.commands import Chips, Id
from homegame.table.errors import RefusedError


def buy_in(change: SessionChange, amount: Chips, person: Id | None = None) -> None:
    me, format = change.me(), change.session.format
    id = person or me
    if id != me and (format.needs_devices or change.is_bot(id)):
        raise RefusedError(tr("Tonight everyone buys their own chips."))
    format.buy(change, id, amount)


def correct(
    change: SessionChange, person: Id, bought: Annotated[int, Field(ge=0, le=limits.CHIPS)]
) -> None:
    change.check_host()
    change.session.format.correct(change, person, bought)


def sit(change: SessionChange) -> None:
    me = change.me()
    player = change.player(me)
    if not player.stack:
        raise RefusedError(tr("Buy in to take a seat."))
    if me not in change.table.seats or player.leaving:
        sit_down_again(change, me)


def sit_down_again(change: SessionChange, id: str) -> None:
    change.session.format.seat(change, id)
    if change.session.seat_of(id):
        change.say(tr("{name} sat down again.", name=change.name(id)))


def add_chips(change: SessionChange, id: str, amount: int) -> None:
    """Adds a buy-in to a player's account and stack."""
    session = change.session
    earlier, table = session.accounts.get(id, Account()).buy_ins, session.table_of(id)
    first_hand = (
        table.hand.number if table.hand and table.phase == "playing" else session.serial + 1
    )
    _book(change, id, amount, (*earlier, Purchase(first_hand, amount)))


def correct_by(change: SessionChange, id: str, more: int) -> None:
    """Changes what a player has bought, and their stack, by `more`.

    The chart needs to know which buy-in was wrong. It is taken to be the latest that is large
    enough, or else the difference is spread over them from the latest back.
    """
    buy_ins, left = change.session.accounts.get(id, Account()).buy_ins, more
    amounts = [amount for _, amount in buy_ins]
    for at in sorted(range(len(amounts)), key=lambda at: (amounts[at] + more < 0, -at)):
        step = max(left, -amounts[at])
        amounts[at], left = amounts[at] + step, left - step
    corrected = (Purchase(buy.first_hand, n) for buy, n in zip(buy_ins, amounts, strict=True) if n)
    _book(change, id, more, tuple(corrected))


def _book(change: SessionChange, id: str, more: int, buy_ins: tuple[Purchase, ...]) -> None:
    session = change.session
    if bought := session.bought(id) + more:
        session.accounts = {**session.accounts, id: Account(bought, buy_ins)}
    else:
        session.accounts = without(session.accounts, id)
    change.update(id, stack=change.player(id).stack + more)
