"""Reading a night's ledger: settling it up, its CSV file, and its chart."""

import csv
import io
from collections.abc import Callable, Iterable, Mapping, Sequence
from decimal import Decimal
from itertools import accumulate
from typing import cast

from homegame.language import ENGLISH, Language, in_language, trc
from homegame.session.currency import money, smallest_unit
from homegame.session.ledger_text import ledger_text
from homegame.session.ledger_types import Ledger, PaymentLine, Row, Settled
from homegame.session.settling import fewest_payments
from homegame.session.state import Person
from homegame.table.state import Json

_SUMMED = "bought", "stack", "net", "costs", "adjusted", "prize", "bounties", "buy_ins"
_HEADINGS = [
    *(trc("CSV", "kind"), trc("CSV", "name"), trc("CSV", "to"), trc("CSV", "bought")),
    *(trc("CSV", "stack"), trc("CSV", "units"), trc("CSV", "money"), trc("CSV", "currency")),
]


def combined_rows(
    rows: Iterable[Row], person: Callable[[str], str], people: Mapping[str, Person]
) -> list[Row]:
    """One row for each person, under today's name. `person` gives the id that an id stands for."""
    found: dict[str, Json] = {}
    for row in rows:
        id = person(row["person"])
        new: Json = {**row, "person": id, "name": people[id].name}
        if old := found.get(id):
            new |= {key: old[key] + new[key] for key in _SUMMED if key in old and key in new}
            if old.get("played"):
                new["played"] = True
            if old.get("place"):
                new["place"] = min(old["place"], new.get("place") or old["place"])
        found[id] = new
    return cast(list[Row], list(found.values()))


def cents_a_chip(ledger: Ledger) -> int:
    """0 where chips are not money, as in a tournament."""
    return 0 if ledger.get("in_cents") else ledger["unit_cents"]


def _best_first(rows: Iterable[Row]) -> list[Row]:
    return sorted(rows, key=lambda row: (row.get("place") or 0, -row["net"]))


def balances(ledger: Ledger) -> dict[str, int] | None:
    """The units that each person is owed, with shared costs. `None` while they do not add up."""
    owed = {row["person"]: row["net"] + row.get("costs", 0) for row in _best_first(ledger["rows"])}
    counted = all(row.get("counted", True) for row in ledger["rows"])
    return owed if counted and not sum(owed.values()) else None


def settle_up(ledger: Ledger) -> Settled:
    """A ledger with its money, the fewest payments that settle it, and all that as text."""
    unit, currency, owed = ledger["unit_cents"], ledger["currency"], balances(ledger)
    names = {row["person"]: row["name"] for row in ledger["rows"]}

    def worth(units: int, signed: bool = False) -> str:
        return money(units * unit, currency, signed) if unit else ""

    rows: list[Row] = [
        {**row, "cents": row["net"] * unit, "money": worth(row["net"], signed=True)}
        for row in _best_first(ledger["rows"])
    ]
    payments: list[PaymentLine] = [
        {"from": payer, "to": payee, "from_name": names[payer], "to_name": names[payee],
         "units": units, "cents": units * unit, "money": worth(units)}
        for payer, payee, units in fewest_payments(owed or {})
    ]  # fmt: skip
    about = {"rows": rows, "payments": payments, "balanced": owed is not None}
    settled = cast(Settled, {**ledger, **about})
    return {**settled, "text": ledger_text(settled)}


def ledger_csv(ledger: Settled, language: Language = ENGLISH) -> str:
    """One table: a row for each player's result and share of the costs, then for each payment.

    Each payment that has been made or set off has a second row that says so, and
    so has each of which only a round sum is to be sent.
    """
    currency = ledger["currency"]

    def cash(cents: int) -> list[object]:
        return [plain_money(cents, currency), currency] if ledger["unit_cents"] else [None, None]

    lines: list[Sequence[object]] = [_HEADINGS]
    for row in ledger["rows"]:
        chips = row["bought"], row["stack"], row["net"]
        lines.append([trc("CSV", "result"), row["name"], None, *chips, *cash(row["cents"])])
        if costs := row.get("costs"):
            lines.append([trc("CSV", "costs"), row["name"], None, None, None, costs, *cash(costs)])
    for it in ledger["payments"]:
        cells = [it["from_name"], it["to_name"], None, None, it["units"], *cash(it["cents"])]
        lines.append([trc("CSV", "payment"), *cells])
        if send := it.get("send"):
            lines.append([trc("CSV", "to send"), *cells[:4], None, *cash(send["cents"])])
        elif it.get("set_off"):
            lines.append([trc("CSV", "set off"), *cells])
        elif it.get("paid"):
            lines.append(
                [trc("CSV", "settled") if it.get("settled") else trc("CSV", "paid"), *cells]
            )
    return as_csv(lines, language)


def plain_money(cents: int | None, currency: str) -> Decimal | None:
    """An amount as a number for a spreadsheet, with no sign of its currency."""
    if cents is None:
        return None
    whole = smallest_unit(currency) > 1 and not cents % 100
    return Decimal(cents // 100) if whole else Decimal(cents).scaleb(-2)


def as_csv(rows: Iterable[Iterable[object]], language: Language = ENGLISH) -> str:
    """Rows as a CSV file for one reader, in which no text can be taken for a formula."""
    out = io.StringIO()
    csv.writer(out).writerows(
        [_inert(in_language(it, language)) if isinstance(it, str) else it for it in row]
        for row in rows
    )
    return out.getvalue()


def _inert(text: str) -> str:
    """Keeps a spreadsheet from running text as a formula, even one that splits at semicolons."""
    starts = tuple("=+-@＝＋－＠")
    parts = text.split(";")
    return ";".join("'" * part.lstrip(' "').startswith(starts) + part for part in parts)


def chart(ledger: Ledger, summaries: Iterable[Json]) -> Json:
    """Everyone's chips after each of a night's hands, from their summaries, the oldest first."""
    hands = list(summaries)
    series = []
    # With real chips, no hand knows what anybody has.
    for row in ledger["rows"] if not hands or any(hand["chips"] for hand in hands) else ():
        points = [hand["chips"].get(row["person"]) for hand in hands]
        # A hand at another table leaves them as they were.
        points = list(accumulate(points, lambda before, point: point or before))
        stacks = [
            point and point[0] - point[1] + _bought_by(row, hand["number"], point[1])
            for hand, point in zip(hands, points, strict=True)
        ]
        series.append(
            {
                "person": row["person"],
                "name": row["name"],
                "stack": stacks,
                "net": [point[0] - point[1] if point else None for point in points],
            }
        )
    return {"hands": [hand["number"] for hand in hands], "series": series}


def _bought_by(row: Row, hand: int, recorded: int) -> int:
    """What a player had bought by the end of a hand, with the corrections made since."""
    if "place" in row:  # A tournament's row is in cents, and its chips are never corrected.
        return recorded
    buy_ins = row.get("buy_ins", [])
    if sum(amount for _, amount in buy_ins) != row["bought"]:  # Format 1 kept only the total.
        return int(min(recorded, row["bought"]))
    return sum(amount for first_hand, amount in buy_ins if first_hand <= hand)
