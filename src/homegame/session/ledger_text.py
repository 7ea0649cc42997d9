"""A settled ledger as text to post in the group's chat."""

from homegame.language import Figure, joined, tr, trn
from homegame.session.currency import money
from homegame.session.ledger_types import DebtPart, Ledger, PaymentLine, Row, Settled

UNBALANCED = tr("There is nothing to settle until every stack is counted, and the counts add up.")
_NIGHTS_LISTED = 3


def ledger_text(ledger: Settled) -> str:
    hands = None if ledger.get("in_cents") and not ledger["hands"] else ledger["hands"]
    results = [_result(row, ledger) for row in ledger["rows"]]
    made = [_payment(it) for it in ledger["payments"] if it.get("paid")]
    left = [_payment(it) for it in ledger["payments"] if not it.get("paid")]
    if not ledger["balanced"]:
        left = [UNBALANCED]
    elif not left:
        left = [
            tr("Nothing is left to pay for this night.") if made else tr("Nobody owes anything.")
        ]
    elif made:
        left = [tr("Left to pay:"), *left]
    if carried := [_payment(it) for it in ledger.get("carried", ())]:
        carried = [tr("From earlier nights:"), *carried]
    heading = [night_title(ledger, hands)]
    return joined((joined(it, "\n") for it in (heading, results, made, left, carried)), "\n\n")


def _result(row: Row, ledger: Settled) -> str:
    currency, who = ledger["currency"], row["name"]
    if place := row.get("place"):
        who = f"{place}. {who}"
        if not ledger["unit_cents"]:
            return who
    about = [tr("bought {bought:,}, has {stack:,}", bought=row["bought"], stack=row["stack"])]
    if ledger.get("in_cents"):
        paid, got = money(row["bought"], currency), money(row["stack"], currency)
        # Translators: the money that a player put in, and took out.
        about = [tr("in {paid}, out {got}", paid=paid, got=got)]
    if costs := row.get("costs"):
        about.append(tr("shared costs {amount}", amount=money(costs, currency, signed=True)))
    net = net_in_words(row)
    return tr("{name}: {net} ({details})", name=who, net=net, details=joined(about, "; "))


def _payment(line: PaymentLine) -> str:
    if line.get("set_off"):
        words = tr("{payer}'s {amount} to {payee} was set off against a debt the other way")
    elif line.get("settled"):
        words = tr("{payer}'s {amount} to {payee} is settled")
    elif line.get("paid"):
        words = tr("{payer} has paid {payee} {amount}")
    elif send := line.get("send"):
        rounded = tr("{payer} pays {payee} {sum} of {amount}, and {rest} is carried")
        small = tr("{payer} owes {payee} {amount}, which is carried")
        words = rounded.fill(sum=send["money"], rest=send["rest"]) if send["cents"] else small
    elif parts := line.get("parts"):
        nights = joined(_parts(parts, line["currency"]), "; ")
        words = tr("{payer} pays {payee} {amount} ({nights})", nights=nights)
    else:
        words = tr("{payer} pays {payee} {amount}")
    amount = line["money"] or Figure(f"{line['units']:,}")
    return words.fill(payer=line["from_name"], payee=line["to_name"], amount=amount)


def _parts(parts: list[DebtPart], currency: str) -> list[str]:
    """The latest nights one by one, and the older ones of a long debt as one sum."""
    older, latest = parts[:-_NIGHTS_LISTED], parts[-_NIGHTS_LISTED:]
    if len(older) < 2:
        return list(map(_part, parts))
    amount, last = money(sum(part["cents"] for part in older), currency), older[-1]["night"]
    summed = tr("{n} nights up to night {night}: {amount}", n=len(older), night=last, amount=amount)
    return [summed, *map(_part, latest)]


def _part(part: DebtPart) -> str:
    amount, whole = part["money"], part["of_money"]
    if amount != whole:
        amount = tr("{amount} left of {whole}", amount=amount, whole=whole)
    if part["and_before"]:
        return tr("up to night {night}: {amount}", night=part["night"], amount=amount)
    return tr("night {night}: {amount}", night=part["night"], amount=amount)


def night_title(ledger: Ledger, hands: int | None) -> str:
    title = tr("{group}, night {night}")
    if hands is not None:
        title = trn("{group}, night {night}: {n} hand", "{group}, night {night}: {n} hands", hands)
    return title.fill(group=ledger["name"], night=ledger["night"])


def net_in_words(row: Row) -> str:
    """A settled row's result: as money, or else as chips."""
    return row["money"] or Figure(f"{row['net']:+,}" if row["net"] else "0")
