"""What one of the two people in a debt is shown, in order to pay it or be paid."""

from homegame.group.money import payments, wallets
from homegame.group.money.services import Sum, currency_code, ways_to_pay
from homegame.group.money.settling import worth_sending
from homegame.group.people.renaming import renamed_ledger
from homegame.group.state import Group, Wallet
from homegame.language import Language, in_language, tr
from homegame.session.currency import money
from homegame.table.errors import RefusedError
from homegame.table.state import Json


def how_to_pay(
    group: Group, asker: str | None, named: payments.NamedLine, now: float, language: Language
) -> Json:
    """For one of the two in an open debt: the payee's details, with the amount and a note."""
    if asker not in (named.payer, named.payee):
        raise RefusedError(tr("Only the two people in a debt see how to pay it."), "forbidden")
    debt = payments.open_debt(group, renamed_ledger(group, group.ledger()), named)
    if debt is None:
        raise RefusedError(tr("That payment has changed. Look at the ledger again."), "not-found")
    cents = worth_sending(group, debt) or debt.cents
    note = in_language(tr("{group}, night {night}", group=group.name, night=debt.night), language)
    amount = Sum(cents, currency_code(debt.currency, group.zone), note)
    wallet = group.wallets.get(debt.payee, Wallet())
    return {
        **{"cents": cents, "money": money(cents, debt.currency), "code": amount.code},
        "note": note,
        "ways": ways_to_pay(wallet.details, amount),
        "recent": wallets.recent_change(wallet, now),
    }
