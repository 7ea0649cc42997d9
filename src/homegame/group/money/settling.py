"""How the group settles up: through one banker, and in round sums.

Neither changes what anyone is owed. A banker changes who pays whom, and rounding only says how
much of a debt is worth sending now. The rest stays owed, like any debt that is not paid.
"""

from collections.abc import Mapping
from dataclasses import replace
from typing import Annotated

from pydantic import Field

from homegame.group.change import Change
from homegame.group.state import Group, Settling, Transfer
from homegame.language import tr
from homegame.session.currency import MOST_CENTS, check_payable, money
from homegame.session.settling import Payment, fewest_payments
from homegame.table.commands import Id
from homegame.table.errors import RefusedError


def set_settling(
    change: Change,
    banker: Id | None = None,
    round_to: Annotated[int, Field(ge=0, le=MOST_CENTS)] = 0,
) -> None:
    """`round_to` is in cents of tonight's currency."""
    change.check_host()
    group, banker = change.group, banker and change.group.current_id(banker)
    if banker and change.person(banker).bot:
        raise RefusedError(tr("A bot cannot be the banker."))
    currency = group.ledger()["currency"] if round_to else ""
    check_payable(round_to, currency)
    was, group.settling = group.settling, Settling(banker, round_to, currency)
    if banker:  # Ledgers will name them, so the group must never forget them.
        change.update_member(banker, off_record=False)
    if banker != was.banker:
        _announce_banker(change)
    if (was.round_to, was.currency) != (round_to, currency):
        rounded = tr(
            "Payments are now rounded down to a multiple of {amount}. The rest is carried."
        )
        exact = tr("Payments are no longer rounded.")
        amount = money(round_to, currency)
        change.say(rounded.fill(amount=amount) if round_to else exact)


def dismiss(change: Change, id: str) -> None:
    """Someone who has been removed is no longer the banker."""
    if banker_of(change.group) == id:
        change.group.settling = replace(change.group.settling, banker=None)
        _announce_banker(change)


def _announce_banker(change: Change) -> None:
    if banker := banker_of(change.group):
        change.say(tr("Everyone now settles up with {name}.", name=change.name(banker)))
    else:
        change.say(tr("There is no banker now: losers pay winners."))


def banker_of(group: Group) -> str | None:
    return group.settling.banker and group.current_id(group.settling.banker)


def who_pays_whom(nets: Mapping[str, int], banker: str | None) -> list[Payment]:
    """With a banker, who need not have played, every other person makes or gets one payment."""
    if banker is None:
        return fewest_payments(nets)
    others = [(id, net) for id, net in nets.items() if id != banker]
    paid_in = [Payment(id, banker, -net) for id, net in others if net < 0]
    return paid_in + [Payment(banker, id, net) for id, net in others if net > 0]


def worth_sending(group: Group, debt: Transfer) -> int:
    """The cents of a debt to send now. Rounding down means that nobody pays more than they owe."""
    step, currency = group.settling.round_to, group.settling.currency
    return debt.cents - debt.cents % step if step and debt.currency == currency else debt.cents
