"""What each entry's cells come to: money won or lost, a place, or both."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Sequence
from decimal import Decimal
from itertools import pairwise
from typing import NamedTuple

from homegame.group.imports.amounts import amount_in, is_absent, is_ordinal, is_unplaced, place_in
from homegame.group.imports.choices import Interview, Role
from homegame.group.imports.entries import NO_STORED_VALUE, PlayerLine, bad_row
from homegame.group.imports.files import UNCOMPUTED, Value, shown
from homegame.group.imports.layout import SheetLayout
from homegame.group.imports.vocabulary import payment_in
from homegame.language import Message, tr

MONEY: tuple[Role, ...] = ("net", "results", "buy-in", "rebuys", "cash-out")
_NO_LOSSES = {
    "places": tr("Places"),
    "points": tr("Points"),
    "payouts": tr("Money paid out, before the buy-in"),
    "money": tr("Money won or lost"),
}
_RUNNING = {"money": tr("Each night's own result"), "totals": tr("Running totals")}
_REBUYS = {
    "count": tr("A count, each at the price of the buy-in"),
    "buy-ins": tr("A count of all buy-ins, with the first"),
    "amount": tr("An amount, on top of the buy-in"),
    "included": tr("Already in the buy-in"),
}
_DEBTS = {"debts": tr("They lost it"), "money": tr("They won it")}
_FEW_NIGHTS = 5


class PlayerResult(NamedTuple):
    entry: PlayerLine
    net: Decimal | None = None
    """In the file's own unit."""
    place: int | None = None
    points: Decimal | None = None

    @property
    def is_whole(self) -> bool:
        """Whether it says how a night ended for the player, as a rebuy alone does not."""
        entry = self.entry
        both = entry.cell("buy-in") != "" and entry.cell("cash-out") != ""
        ended = self.place or both or not is_absent(_sole(entry))
        return bool(ended) and not payment_in(entry.cell("kind"))


def night_of(entry: PlayerLine) -> Hashable:
    return entry.when, entry.night


def has_losses(entries: Sequence[PlayerLine]) -> bool:
    """Whether they are plainly money: some are below nothing, or have a buy-in beside them."""
    return any(
        (amount_in(_sole(it)) or 0) < 0 or {"buy-in", "cash-out"} <= it.cells.keys()
        for it in entries
    )


def _sole(entry: PlayerLine) -> Value:
    """The cell that says by itself how the player did."""
    return entry.cell("results") if "results" in entry.cells else entry.cell("net")


class Reader:
    """Reads the entries of one sheet. `mark` is the file's decimal mark."""

    def __init__(
        self,
        entries: Sequence[PlayerLine],
        layouts: Sequence[SheetLayout],
        mark: str,
        interview: Interview,
    ) -> None:
        self.entries, self.layouts, self.mark, self.interview = entries, layouts, mark, interview

    def results(self) -> list[PlayerResult]:
        numbers = self._numbers()
        if numbers in ("places", "points"):
            ranked = (self._ranked(it, numbers) for it in self.entries)
            return [it for it in ranked if it.place or it.points is not None]
        rebuys = self._rebuys()
        results = []
        for it in self.entries:
            net, place = self._net(it, numbers, rebuys), self._place(it, it.cell("place"))
            results.append(PlayerResult(it, net, place, amount_in(it.cell("points"), self.mark)))
        if numbers == "debts":
            return [it._replace(net=it.net and -it.net) for it in results]
        return _differences(results) if numbers == "totals" else results

    def _amount(self, entry: PlayerLine, value: Value) -> Decimal | None:
        if is_absent(value):
            return None
        if (amount := amount_in(value, self.mark)) is None:
            self._complain(entry, value, tr("In row {row}, '{cell}' is not an amount."))
        return amount

    def _complain(self, entry: PlayerLine, value: Value, fault: Message) -> None:
        text = NO_STORED_VALUE if value == UNCOMPUTED else fault.fill(cell=shown(value)[:40])
        bad_row(entry.row, text, self.interview)

    def _sum(self, entry: PlayerLine, role: Role) -> Decimal | None:
        amounts = [self._amount(entry, it) for it in entry.cells.get(role, ())]
        given = [abs(it) if role != "cash-out" else it for it in amounts if it is not None]
        return sum(given, Decimal()) if given else None

    def _numbers(self) -> str:
        """What a column of bare numbers means."""
        cells = [
            cell
            for it in self.entries
            if not is_absent(cell := _sole(it)) and not payment_in(it.cell("kind"))
        ]
        answer = self.interview.choices.numbers
        if not any(amount_in(it) or is_ordinal(it) for it in cells):
            return "money"
        if has_losses(self.entries):
            if any(it.shows_debts for it in self.layouts):
                question = tr("What does it mean when a player's amount is above nothing?")
                self.interview.ask("numbers", question, _DEBTS)
            elif self._look_like_running_totals():
                question = tr("Is each number one night's result, or a running total?")
                self.interview.ask("numbers", question, _RUNNING)
            return answer if answer in ("totals", "debts") else "money"
        if 2 * sum(map(is_ordinal, cells)) > len(cells):
            return "places"
        question = tr("Nobody in the file loses money. Are its numbers places, points or money?")
        return self.interview.ask("numbers", question, _NO_LOSSES) or "points"

    def _look_like_running_totals(self) -> bool:
        """A running total is given for every night, and stays close to the one before."""
        if any(it.shows_running_totals for it in self.layouts):
            return True
        if not any(it.may_be_running_totals for it in self.layouts):
            return False
        nights = {it: at for at, it in enumerate(dict.fromkeys(map(night_of, self.entries)))}
        series: dict[str, dict[int, Decimal]] = defaultdict(dict)
        for it in self.entries:
            series[it.name][nights[night_of(it)]] = amount_in(_sole(it)) or Decimal()
        gaps = any(max(it) - min(it) >= len(it) for it in series.values())
        pairs = [pair for it in series.values() for pair in pairwise(it.values())]
        moves = sum((after - before) ** 2 for before, after in pairs)
        sizes = sum(after**2 + before**2 for before, after in pairs)
        # For nightly results the two sums are about equal. Totals drift further the more there are.
        bar = Decimal("1.5") if len(nights) < _FEW_NIGHTS else max(2, len(nights) // 8)
        return not gaps and 0 < bar * moves < sizes

    def _ranked(self, entry: PlayerLine, numbers: str) -> PlayerResult:
        value = _sole(entry)
        if numbers == "points":
            return PlayerResult(
                entry, points=None if is_ordinal(value) else self._amount(entry, value)
            )
        return PlayerResult(entry, place=self._place(entry, value))

    def _place(self, entry: PlayerLine, value: Value) -> int | None:
        if not (place := place_in(value)) and not is_unplaced(value):
            self._complain(entry, value, tr("In row {row}, '{cell}' is not a place."))
        return place

    def _rebuys(self) -> str:
        """What the rebuys are: the one reading under which most nights add up, if there is one."""
        entries = [it for it in self.entries if "cash-out" in it.cells and not self._has_net(it)]
        if not any(self._sum(it, "rebuys") for it in entries):
            return "included"
        even = {}
        for reading in _REBUYS:
            sums: dict[Hashable, Decimal] = defaultdict(Decimal)
            for it in entries:
                sums[night_of(it)] += self._net(it, "money", reading) or 0
            rebought = {night_of(it) for it in entries if self._sum(it, "rebuys")}
            most = 2 * sum(not sums[night] for night in rebought) > len(rebought)
            even[reading] = most or not sum(sums.values())
        fitting = [reading for reading in even if even[reading]]
        if self.interview.waiting and not self.interview.choices.rebuys:
            return "included"  # Another answer may yet make the nights add up.
        if len(fitting) == 1 and not self.interview.choices.rebuys:
            return fitting[0]
        question = tr("Are the rebuys a count or an amount, or are they already in the buy-in?")
        return self.interview.ask("rebuys", question, _REBUYS) or "included"

    def _has_net(self, entry: PlayerLine) -> bool:
        """A formula with no value is not needed where the buy-in and the cash-out are given."""
        value, both = _sole(entry), {"buy-in", "cash-out"} <= entry.cells.keys()
        return not is_absent(value) and not (both and value == UNCOMPUTED)

    def _net(self, entry: PlayerLine, numbers: str, rebuys: str) -> Decimal | None:
        if self._has_net(entry):
            out = self._amount(entry, _sole(entry))
            if out is not None and (step := payment_in(entry.cell("kind"))):
                return abs(out) if step == "cash-out" else -abs(out)
            if numbers != "payouts":
                stakes = [*entry.cells.get("buy-in", ()), *entry.cells.get("cash-out", ())]
                stayed_home = "cash-out" in entry.cells and "buy-in" in entry.cells
                return None if not out and stayed_home and not any(map(amount_in, stakes)) else out
        elif "cash-out" in entry.cells:
            out = self._sum(entry, "cash-out")
        else:
            return None
        bought = self._sum(entry, "buy-in")
        played = entry.cell("place") != "" or entry.cell("rebuys") != ""
        if "buy-in" not in entry.cells and (out is not None or played):
            question = tr("The file has what each player took, and no buy-in. What did each pay?")
            paid = self.interview.ask("buy_in", question, placeholder="AMOUNT")
            bought = Decimal(str(paid or 0))
        if not out and not bought:
            return None
        first, more = bought or Decimal(), self._sum(entry, "rebuys") or Decimal()
        cost = {
            "count": first * (1 + more),
            "buy-ins": first * (more or 1),
            "amount": first + more,
            "included": first,
        }
        return (out or 0) - cost[rebuys]


def _differences(results: Sequence[PlayerResult]) -> list[PlayerResult]:
    """Each night's own results, from running totals in the order of their days."""
    before: Counter[str] = Counter()
    found = []
    for it in results:
        if it.net is not None and it.net != before[it.entry.name]:
            found.append(it._replace(net=it.net - before[it.entry.name]))
            before[it.entry.name] = it.net  # type: ignore[assignment]
    return found
