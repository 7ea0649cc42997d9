"""What was paid and what is left of any night, and which nights make up each carried debt.

Nothing here is stored. It follows from the ledgers of the earlier nights, each of which has the
payments that settle it and those that were recorded during it.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace

from homegame.group.money import payments
from homegame.group.money.payments import under_todays_ids
from homegame.group.money.settling import banker_of, worth_sending
from homegame.group.people.renaming import renamed_ledger
from homegame.group.state import Group, Transfer
from homegame.session.currency import money
from homegame.session.ledger_text import ledger_text
from homegame.session.ledger_types import DebtPart, Ledger, PaymentLine, Settled, StoredTransfer


@dataclass
class _Owed:
    """What one night left one person owing another, and what has become of it."""

    due: Transfer
    and_before: bool = False
    paid: list[tuple[Transfer, int]] = field(default_factory=list)
    """Each payment that went towards it, with how many of its cents did."""
    set_off: int = 0
    left: int = field(init=False)

    def __post_init__(self) -> None:
        self.left = self.due.cents


class _History:
    """Every night's debts, with the payments since applied in the order in which they were made."""

    def __init__(self, group: Group, tonight: Ledger, earlier: Sequence[Ledger]) -> None:
        closed = [it for it in earlier if "owed" in it]
        owed = {it["night"]: _read(group, it["owed"]) for it in closed}
        self.paid = {it["night"]: _read(group, it["paid"]) for it in closed}
        self.all: list[_Owed] = []
        self._open: defaultdict[str, list[_Owed]] = defaultdict(list)
        # Whatever part of the balances those nights do not explain was carried before them.
        explained = payments.less(_joined(owed.values()), _joined(self.paid.values())).values()
        last = min(owed, default=tonight["night"]) - 1
        for it in payments.less(
            under_todays_ids(group, group.carried.values()), explained
        ).values():
            self._add(_Owed(replace(it, night=min(it.night or last, last)), and_before=True))
        self.paid[tonight["night"]] = payments.paid_on_carried(group, tonight)
        self._cancel_mistakes()
        for night, paid in self.paid.items():
            for due in _summed(owed.get(night, ())):
                self._add(_Owed(due))
            for payment in paid:
                self._pay(payment)
            for pair in {it.pair for it in (*owed.get(night, ()), *paid)}:
                self._set_off(pair)

    def parts_of(self, debt: Transfer) -> list[_Owed]:
        return self._open[debt.pair]

    def _cancel_mistakes(self) -> None:
        """Drops each payment that was taken back, together with the event that took it back."""
        for night, paid in self.paid.items():
            for undoing in [it for it in paid if it.cents < 0]:
                mistake, before = (
                    replace(undoing, cents=-undoing.cents),
                    self.paid.get(night - 1, []),
                )
                if mistake in before:
                    before.remove(mistake)
                    paid.remove(undoing)

    def _add(self, owed: _Owed) -> None:
        self.all.append(owed)
        self._open[owed.due.pair].append(owed)

    def _pay(self, payment: Transfer) -> None:
        """A payment goes to the night that it was for, and then to the oldest."""
        payment = payment.forward()
        owing = [it for it in self._open[payment.pair] if it.due.payer == payment.payer]
        rest = payment.cents
        for owed in sorted(owing, key=lambda it: it.due.night != payment.night):
            if cents := min(rest, owed.left):
                owed.paid.append((payment, cents))
                owed.left, rest = owed.left - cents, rest - cents
        if rest:
            self._add(_Owed(replace(payment.reversed(), cents=rest)))

    def _set_off(self, pair: str) -> None:
        """Debts that go opposite ways cancel, the oldest first."""
        parts = self._open[pair]
        one_way = [it for it in parts if it.due.payer < it.due.payee]
        other_way = [it for it in parts if it.due.payer > it.due.payee]
        while one_way and other_way:
            cents = min(one_way[0].left, other_way[0].left)
            for way in one_way, other_way:
                way[0].set_off += cents
                way[0].left -= cents
                if not way[0].left:
                    del way[0]
        self._open[pair] = [it for it in parts if it.left]


def _read(group: Group, stored: Iterable[StoredTransfer]) -> list[Transfer]:
    return under_todays_ids(group, (Transfer(**it) for it in stored))


def _joined(lists: Iterable[list[Transfer]]) -> list[Transfer]:
    return [it for one in lists for it in one]


def _summed(transfers: Iterable[Transfer]) -> list[Transfer]:
    """One for each payer and payee. Those that go opposite ways are kept apart."""
    ways: defaultdict[tuple[str, str], list[Transfer]] = defaultdict(list)
    for it in map(Transfer.forward, transfers):
        ways[it.payer, it.payee].append(it)
    return [replace(way[0], cents=sum(it.cents for it in way)) for way in ways.values()]


def with_ticks(group: Group, settled: Settled, earlier: Sequence[Ledger] = ()) -> Settled:
    """A settled ledger, with what has been paid of it and what is left.

    `earlier` has the group's own ledgers before tonight's, the oldest first.
    """
    tonight = renamed_ledger(group, group.ledger())
    history = _History(group, tonight, earlier)
    carried = {it.pair: it for it in payments.still_carried(group, tonight)}
    night, lines = settled["night"], settled["payments"]
    is_tonight = night == tonight["night"]
    if is_tonight and settled["unit_cents"]:
        lines = [
            _line(group, it, True) if made else _to_send(group, it)
            for it, made in payments.tonights(group, tonight)
        ]
        for line in lines:
            if not (settled["ended"] or line["paid"]):
                del line["paid"]
    elif "owed" in settled and settled["unit_cents"]:
        own = (it for it in history.all if it.due.night == night)
        lines = [line for it in own for line in _what_became_of(group, it, carried)]
    elif "format" in settled and settled["unit_cents"]:  # Format 1 tracked no payments.
        lines = [
            it for line in lines for it in _as_far_as_known(group, settled, line, history, carried)
        ]
    for line in lines if settled["unit_cents"] else ():
        line["units"] = line["cents"] // settled["unit_cents"]
    older = [
        _line(group, it, True)
        for it in history.paid.get(night, ())
        if it.cents > 0 and (is_tonight or it.night < night)
    ]
    for debt in carried.values() if is_tonight else ():
        parts = [_part(it) for it in history.parts_of(debt)]
        older.append({**_to_send(group, debt), "parts": parts})
    shown: Settled = {**settled, "payments": lines, "carried": older}
    if is_tonight:
        rounds = group.settling.currency == settled["currency"]
        shown |= {"banker": banker_of(group), "round_to": group.settling.round_to if rounds else 0}
    return {**shown, "text": ledger_text(shown)}


def _line(group: Group, transfer: Transfer, paid: bool) -> PaymentLine:
    people, cents, currency = group.people, transfer.cents, transfer.currency
    line: PaymentLine = {
        "from": transfer.payer, "from_name": people[transfer.payer].name,
        "to": transfer.payee, "to_name": people[transfer.payee].name,
        "cents": cents, "currency": currency, "money": money(cents, currency),
        "night": transfer.night, "paid": paid,
    }  # fmt: skip
    if paid and transfer not in under_todays_ids(group, (*group.paid, *group.paid_before)):
        line["final"] = True
    return line


def _to_send(group: Group, debt: Transfer) -> PaymentLine:
    """An open debt, which says how much of it to send if the group's rounding leaves some."""
    line, cents = _line(group, debt, False), worth_sending(group, debt)
    if cents != debt.cents:
        now, rest = money(cents, debt.currency), money(debt.cents - cents, debt.currency)
        line["send"] = {"cents": cents, "money": now, "rest": rest}
    return line


def _what_became_of(group: Group, owed: _Owed, carried: dict[str, Transfer]) -> list[PaymentLine]:
    due, lines = owed.due, list[PaymentLine]()
    for payment, cents in owed.paid:
        line = _line(group, replace(payment, cents=cents), True)
        lines.append(line if cents == payment.cents else {**line, "final": True})
    if owed.set_off:
        line = _line(group, replace(due, cents=owed.set_off), True)
        lines.append({**line, "set_off": True, "final": True})
    if owed.left:
        whole, line = carried[due.pair], _line(group, replace(due, cents=owed.left), False)
        lines.append({**line, "part_of": {"night": whole.night, "cents": whole.cents}})
    return lines


def _as_far_as_known(
    group: Group, ledger: Ledger, line: PaymentLine, history: _History, carried: dict[str, Transfer]
) -> list[PaymentLine]:
    """A payment of a night that format 2 closed. It kept only the sum that was left of them all."""
    due = Transfer(line["from"], line["to"], line["cents"], ledger["currency"], ledger["night"])
    for owed in history.all:
        if owed.and_before and owed.due == due:
            return _what_became_of(group, owed, carried)
        if owed.and_before and owed.due.pair == due.pair and owed.due.night >= due.night:
            return [line]
    return [{**_line(group, due, True), "final": True, "settled": True}]


def _part(owed: _Owed) -> DebtPart:
    due = owed.due
    return {
        "night": due.night,
        "and_before": owed.and_before and due.night > 1,
        "cents": owed.left,
        "money": money(owed.left, due.currency),
        "of_money": money(due.cents, due.currency),
    }
