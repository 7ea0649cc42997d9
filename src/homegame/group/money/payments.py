"""Recording payments, and carrying what is left of a night forward.

A payment is an event. What is left to pay is what is owed less what was paid, so a payment still
counts once the night has been corrected. The group holds only the latest payments and one balance
for each two people. The rest is stored with each night's ledger, and `debts.py` reads it.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import asdict, replace
from typing import Annotated, Literal, NamedTuple, cast

from pydantic import Field

from homegame.group.change import Change
from homegame.group.money.settling import banker_of, who_pays_whom
from homegame.group.people.renaming import renamed_ledger
from homegame.group.state import Group, Transfer
from homegame.language import Message, tr
from homegame.session.currency import MOST_CENTS, check_payable, money
from homegame.session.ledger import balances
from homegame.session.ledger_types import Ledger, StoredTransfer
from homegame.table.commands import Command, Id
from homegame.table.errors import RefusedError

MOST_PAYMENTS = 500
"""From the start of one night to that of the next."""
_MOST_PLANS = 8
"""Each can take a tenth of a second. After so many, all the payments are taken off at once."""


class MarkPaid(Command):
    """Names a line of the ledger, so that two phones ticking it record one payment."""

    type: Literal["mark_paid"] = "mark_paid"
    night: int
    payer: Id
    payee: Id
    cents: int
    paid: bool = True
    part: Annotated[int, Field(ge=1, le=MOST_CENTS)] | None = None
    """The cents that were paid, if not all."""
    towards: Annotated[int, Field(ge=1)] | None = None
    """The night of a carried debt that they were paid for."""


class NamedLine(NamedTuple):
    """A line of the ledger, as a browser names it."""

    night: int
    payer: str
    payee: str
    cents: int


def under_todays_ids(group: Group, transfers: Iterable[Transfer]) -> list[Transfer]:
    """Without those between two people who have turned out to be one."""
    merged = (
        replace(it, payer=group.current_id(it.payer), payee=group.current_id(it.payee))
        for it in transfers
    )
    return [it for it in merged if it.payer != it.payee]


def net_of(transfers: Iterable[Transfer]) -> dict[str, Transfer]:
    """One transfer for each two people and currency, dated by the latest night among theirs."""
    found: dict[str, Transfer] = {}
    for it in transfers:
        if was := found.get(it.pair):
            cents = it.cents + (was.cents if was.payer == it.payer else -was.cents)
            it = replace(it, cents=cents, night=max(it.night, was.night))
        found[it.pair] = it.forward()
    return {pair: it for pair, it in found.items() if it.cents}


def less(owed: Iterable[Transfer], paid: Iterable[Transfer]) -> dict[str, Transfer]:
    """What is left between each two people. Paying a debt does not change its date."""
    back = (replace(it.reversed(), night=0 if it.cents > 0 else it.night) for it in paid)
    return net_of([*owed, *back])


def _is_for(payment: Transfer, ledger: Ledger) -> bool:
    """Whether a payment counts against this night's results. Any other counts as carried."""
    own = payment.night == ledger["night"] and payment.currency == ledger["currency"]
    return own and bool(ledger["unit_cents"])


def _unpaid(ledger: Ledger, paid: Iterable[Transfer]) -> Counter[str]:
    """The cents that each person is owed of a night, after these payments."""
    left = Counter({id: it * ledger["unit_cents"] for id, it in (balances(ledger) or {}).items()})
    for it in paid:
        left.update({it.payer: it.cents, it.payee: -it.cents})
    return left


def _plan_after(
    ledger: Ledger, paid: Sequence[Transfer], outside: int, banker: str | None
) -> tuple[Counter[tuple[str, str]], int]:
    """Settles what the first `outside` payments leave, and takes the next ones off that plan.

    Returns the cents left for each payer and payee, and how many payments were in the plan.
    """
    due = who_pays_whom(_unpaid(ledger, paid[:outside]), banker)
    plan = Counter({(payer, payee): cents for payer, payee, cents in due})
    for fitting, it in enumerate(paid[outside:]):
        if plan[it.payer, it.payee] < it.cents:
            return plan, fitting
        plan[it.payer, it.payee] -= it.cents
    return plan, len(paid) - outside


def tonights(group: Group, ledger: Ledger) -> list[tuple[Transfer, bool]]:
    """The payments that settle tonight's ledger, each with whether it has been made.

    Making a payment never changes the others. Only those that a correction or a change of banker
    has left out of the plan are taken off the results first, and the rest is then settled afresh.
    """
    paid = under_todays_ids(group, (it for it in group.paid if _is_for(it, ledger)))
    if balances(ledger) is None:
        return [(it, True) for it in paid]
    banker = banker_of(group)
    outside, (plan, fitting) = 0, _plan_after(ledger, paid, 0, banker)
    for tries_left in reversed(range(_MOST_PLANS)):
        if outside + fitting == len(paid):
            break
        outside = outside + fitting + 1 if tries_left else len(paid)
        plan, fitting = _plan_after(ledger, paid, outside, banker)
    lines = [(it, True) for it in paid[:outside]]
    for (payer, payee), cents in plan.items():
        lines += [(it, True) for it in paid[outside:] if (it.payer, it.payee) == (payer, payee)]
        if cents:
            lines.append(
                (Transfer(payer, payee, cents, ledger["currency"], ledger["night"]), False)
            )
    return lines


def paid_on_carried(group: Group, ledger: Ledger) -> list[Transfer]:
    """The payments recorded tonight for earlier nights. A negative one takes an older one back."""
    return under_todays_ids(group, (it for it in group.paid if not _is_for(it, ledger)))


def still_carried(group: Group, ledger: Ledger) -> list[Transfer]:
    """What is left to pay of the nights before `ledger`, which is tonight's."""
    left = less(under_todays_ids(group, group.carried.values()), paid_on_carried(group, ledger))
    return list(left.values())


def open_debt(group: Group, ledger: Ledger, named: NamedLine) -> Transfer | None:
    """That line of tonight's `ledger` or of the carried debts, if it is still to be paid."""
    if ledger["ended"] and named.night == ledger["night"]:
        return _named(group, named, [it for it, made in tonights(group, ledger) if not made])
    return _named(group, named, still_carried(group, ledger))


def mark_paid(change: Change, command: MarkPaid) -> None:
    group, me = change.group, change.me()
    if me not in (command.payer, command.payee, change.host):
        raise RefusedError(tr("A payment is ticked by one of the two, or by the host."))
    named = NamedLine(command.night, command.payer, command.payee, command.cents)
    due = open_debt(group, renamed_ledger(group, group.ledger()), named)
    made, made_before = (_named(group, named, it) for it in (group.paid, group.paid_before))
    if not (due or made or made_before):
        raise RefusedError(tr("That payment has changed. Look at the ledger again."), "stale")
    if command.paid and due:
        _pay(change, command, due)
    elif not command.paid and (mistake := made or made_before):
        if made:
            group.paid = _without(group.paid, made)
        else:  # It is stored with last night's ledger, so another event has to cancel it.
            group.paid_before = _without(group.paid_before, mistake)
            group.paid = (*group.paid, replace(mistake, cents=-mistake.cents))
        _say(change, tr("{name} marked {payer}'s {amount} to {payee} as not paid."), mistake)


def _named(group: Group, named: NamedLine, among: Sequence[Transfer]) -> Transfer | None:
    for it in reversed(among):
        if (it.night, group.current_id(it.payer), group.current_id(it.payee), it.cents) == named:
            return it if it.cents > 0 else None
    return None


def _without(payments: tuple[Transfer, ...], one: Transfer) -> tuple[Transfer, ...]:
    return tuple(it for it in payments if it is not one)


def _pay(change: Change, command: MarkPaid, due: Transfer) -> None:
    group, payment = change.group, replace(due, cents=command.part or due.cents)
    if payment.cents > due.cents:
        raise RefusedError(
            tr("Only {amount} is left to pay.", amount=money(due.cents, due.currency))
        )
    if payment.cents < due.cents:
        check_payable(payment.cents, payment.currency)
    if len(group.paid) >= MOST_PAYMENTS:
        raise RefusedError(tr("A night holds at most {most} payments.", most=MOST_PAYMENTS))
    if command.towards and max(command.towards, due.night) < change.session.number:
        payment = replace(payment, night=command.towards)
    group.paid = (*group.paid, payment)
    _say(change, tr("{name} marked {payer}'s {amount} to {payee} as paid."), payment)


def _say(change: Change, words: Message, payment: Transfer) -> None:
    payer, payee = (
        change.name(change.group.current_id(id)) for id in (payment.payer, payment.payee)
    )
    amount = money(payment.cents, payment.currency)
    change.say(words.fill(name=change.name(change.me()), payer=payer, amount=amount, payee=payee))


def close_night(change: Change) -> None:
    """Closes tonight's ledger with its payments, and adds what is left to the carried debts."""
    group, stored = change.group, change.group.ledger()
    ledger = renamed_ledger(group, stored)
    own = [it for it in group.paid if _is_for(it, ledger)]
    left = [it for it, made in tonights(group, ledger) if not made]
    left += _between_merged(group, stored, own)
    for_earlier = [it for it in group.paid if not _is_for(it, ledger)]
    group.carried = less([*group.carried.values(), *left], for_earlier)
    change.closed = {**stored, "owed": _stored([*own, *left]), "paid": _stored(group.paid)}
    group.paid_before = tuple(it for it in group.paid if it.cents > 0)
    group.paid = ()


def count_again(group: Group, since: Iterable[Transfer]) -> None:
    """Adds the payments recorded since a night was closed, now that it is the latest again.

    One that was for a whole carried debt is divided between this night and those before it.
    """
    ledger = renamed_ledger(group, group.ledger())
    for payment in since:
        mistake = replace(payment, cents=-payment.cents)
        if payment.cents < 0 and mistake in group.paid:
            group.paid = _without(group.paid, group.paid[group.paid.index(mistake)])
            continue
        parts = [payment]
        if payment.cents > 0 and _is_for(payment, ledger):
            way = group.current_id(payment.payer), group.current_id(payment.payee)
            left = (it for it, made in tonights(group, ledger) if not made)
            own = min(payment.cents, sum(it.cents for it in left if (it.payer, it.payee) == way))
            earlier = replace(payment, cents=payment.cents - own, night=payment.night - 1)
            parts = [replace(payment, cents=own), earlier]
        group.paid = (*group.paid, *(it for it in parts if it.cents))


def _between_merged(group: Group, ledger: Ledger, paid: Iterable[Transfer]) -> list[Transfer]:
    """What each merged person is owed, as a debt of the one who is settled with in their place.

    These count for nothing while the two are one, and put things right if they are parted again.
    """
    return [
        Transfer(group.current_id(id), id, cents, ledger["currency"], ledger["night"])
        for id, cents in _unpaid(ledger, paid).items()
        if cents and id in group.merges
    ]


def _stored(transfers: Iterable[Transfer]) -> list[StoredTransfer]:
    return [cast(StoredTransfer, asdict(it)) for it in transfers]
