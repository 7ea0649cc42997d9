"""Working out what each column of a table holds, from its heading and then from its cells.

Every layout is read the same way. A column has a role, and may belong to a group. The columns of a
group, with those that belong to none, make one result in each row. A group's label supplies what
its columns lack: the player, the night or the place.
"""

import re
from collections import Counter
from collections.abc import Mapping
from decimal import Decimal
from itertools import permutations, product
from typing import NamedTuple

from homegame.group.imports.amounts import amount_in, is_ordinal, place_in
from homegame.group.imports.choices import Role
from homegame.group.imports.dates import is_date, is_day_number
from homegame.group.imports.files import UNCOMPUTED, Value, address, letter, shown
from homegame.group.imports.tables import AMOUNT_ROLES, Content, SheetTable, content_of
from homegame.group.imports.vocabulary import (
    is_only_a_total,
    is_part_of_a_name,
    is_total,
    meaning_of,
    payment_in,
)

_SAMPLE_ROWS, _MOST_TRIED = 300, 8
_ADDED_UP: tuple[Role, ...] = ("buy-in", "rebuys", "results", "night", "skip")
"""A result may have several columns with one of these roles."""


class Column(NamedTuple):
    role: Role
    group: int | None = None
    label: Value = ""


def keys_of(table: SheetTable, at: int) -> list[str]:
    """The ways to name a column in `Choices.columns`, in lower case, the most exact first."""
    names = address(table.sheet, letter(at)), letter(at), shown(table.head.at(at))
    return [name.casefold() for name in names if name]


def width_of(table: SheetTable) -> int:
    return max(len(row.cells) for row in (table.head, *table.rows))


def columns_of(table: SheetTable, chosen: Mapping[str, Role]) -> list[Column]:
    return _Guess(table, {key.casefold(): role for key, role in chosen.items()}).columns()


class _Guess:
    def __init__(self, table: SheetTable, chosen: Mapping[str, Role]) -> None:
        self.table = table
        self.all = range(width_of(table))
        self.headings = [table.head.at(at) for at in self.all]
        self.meanings = [meaning_of(it) for it in self.headings]
        rows = [row for row in table.rows if not any(map(is_only_a_total, row.cells[:2]))]
        self.sample = [row for row in rows if len(row.filled) > 1][:_SAMPLE_ROWS]
        self.contents = [self._content(at) for at in self.all]
        self.chosen = {
            at: chosen[key] for at in self.all for key in keys_of(table, at)[::-1] if key in chosen
        }
        self.roles: dict[int, Role] = {
            at: role for at in self.all if (role := self.chosen.get(at) or self._by_heading(at))
        }
        self.groups: dict[int, tuple[int, Value]] = {}

    def columns(self) -> list[Column]:
        self._find_lists_of_names()
        if not self.groups:
            self._find_groups()
        self._find_date()
        self._find_player()
        if not self.groups:
            self._find_grid()
        for at in self._having("results"):
            self.groups[at] = at, self._label(at)
        for at in self.all:
            shared = self.groups and at not in self.groups and at not in self.chosen
            if shared and self._is_a_sum_over_the_groups(at):
                self.roles[at] = "skip"
        self._keep_one_of_each()
        if not self.groups and self._having("player"):
            self._find_amounts()
        return [Column(self.roles.get(at, "skip"), *self.groups.get(at, ())) for at in self.all]

    def _cells(self, at: int) -> list[Value]:
        return [row.at(at) for row in self.sample]

    def _amounts(self, at: int) -> list[Decimal]:
        return [amount_in(cell) or Decimal() for cell in self._cells(at)]

    def _content(self, at: int) -> Content:
        """What most of the column's cells hold. A place such as "2nd" counts as a number."""
        found: Counter[Content] = Counter(
            "number" if is_ordinal(cell) else content_of(cell) for cell in self._cells(at)
        )
        del found["nothing"]
        return max(found, key=lambda it: (found[it], it != "text"), default="nothing")

    def _having(self, *roles: Role) -> list[int]:
        return [at for at, role in sorted(self.roles.items()) if role in roles]

    def _unknown(self, content: Content) -> list[int]:
        return [at for at in self.all if at not in self.roles and self.contents[at] == content]

    def _holds_dates(self, at: int, headed: bool) -> bool:
        cells = [it for it in self._cells(at) if content_of(it) != "nothing"]
        if headed:
            return any(is_date(it) or it == UNCOMPUTED for it in cells)
        fits = is_date if self.contents[at] == "date" else is_day_number
        return 2 * sum(map(fits, cells)) >= len(cells) > 0

    def _by_heading(self, at: int) -> Role | None:
        heading, content = self.headings[at], self.contents[at]
        meaning = None if is_date(heading) else self.meanings[at]
        if not meaning:
            return None
        if meaning.role == "date" and content == "number" and self._headed("month"):
            return "date"
        if meaning.role == "date":
            if self._holds_dates(at, headed=True):
                return "date"
            return None if any(map(is_date, self.headings)) else "night"
        if meaning.role == "night" and content == "number" and re.search(r"\d", shown(heading)):
            return None  # "Week 3" heads a night's results.
        if meaning.role == "player" and content not in ("text", "nothing"):
            return "skip"
        if meaning.role == "net" and content == "text" and all(map(payment_in, self._cells(at))):
            return "kind"
        if meaning.role == "buy-in" and self._counts_buy_ins(at):
            return "rebuys"
        if (
            meaning.role == "place"
            and content == "text"
            and not any(map(place_in, self._cells(at)))
        ):
            return "skip"  # A "Position" may be the button or a blind.
        if meaning.role in AMOUNT_ROLES and content in ("text", "date") and meaning.role != "place":
            return "skip" if meaning.vague or meaning.role == "rebuys" else meaning.role
        return meaning.role

    def _headed(self, role: Role) -> list[int]:
        return [at for at, it in enumerate(self.meanings) if it and it.role == role]

    def _counts_buy_ins(self, at: int) -> bool:
        """Whether a column such as "Buy-ins" is how many there were, and not what they cost."""
        amounts, outs = self._amounts(at), self._headed("cash-out")
        worded = re.search(r"^(#|num|no\b)|s$|count", shown(self.headings[at]), re.IGNORECASE)
        few = all(0 <= it < 10 and not it % 1 for it in amounts)
        return bool(worded and few and outs) and sum(self._amounts(outs[0])) > 3 * sum(amounts)

    def _label(self, at: int) -> Value:
        """A column's heading, or the date above it if the heading has none."""
        above = [row.at(at) for row in self.table.above[:1]]
        return next((it for it in (self.headings[at], *above) if is_date(it)), self.headings[at])

    def _find_groups(self) -> None:
        """Headings that repeat, under labels or in blocks, or that are like "Ann buy-in"."""
        parts = self._having("player", "date", *AMOUNT_ROLES)  # type: ignore[arg-type]
        names = Counter(self.meanings[at] for at in parts)
        repeated = [at for at in parts if names[self.meanings[at]] > 1]
        top = self.table.above[0].cells if self.table.above else []
        labels = [at for at, cell in enumerate(top) if cell != "" and at < len(self.all)]
        if repeated and sum(at >= repeated[0] for at in labels) > 1:
            for at in repeated:
                start = max((it for it in labels if it <= at), default=None)
                if start is not None and not is_total(top[start]):
                    self.groups[at] = start, top[start]
                elif at not in self.chosen:
                    self.roles[at] = "skip"
            return
        players = self._having("player")
        numbered = all(re.search(r"\d", shown(self.headings[at])) for at in players)
        if len(players) > 1 and (numbered or len(self._having("date")) == len(players)):
            seen: Counter[Role] = Counter()
            for at in repeated:
                self.groups[at] = seen[self.roles[at]], ""
                seen[self.roles[at]] += 1
            return
        self._find_compound_headings()

    def _find_compound_headings(self) -> None:
        found: dict[int, tuple[Role, str]] = {}
        for at in self.all:
            words = re.split(r"[ _]+", shown(self.headings[at]))
            if self.contents[at] not in ("number", "nothing") or len(words) > 6:
                continue
            for cut in range(1, len(words)):
                first, last = " ".join(words[:cut]), " ".join(words[cut:])
                for label, rest in (first, last), (last, first):
                    meaning = None if re.search(r"\d", rest) else meaning_of(rest)
                    fits = is_date(label) or not (self.meanings[at] or meaning_of(label))
                    if meaning and meaning.role in AMOUNT_ROLES and not meaning.vague and fits:
                        found.setdefault(at, (meaning.role, label.strip("-:() ")))
        labels = list(dict.fromkeys(label for _, label in found.values()))
        if len(labels) > 1 and (not self._having("player") or all(map(is_date, labels))):
            for at, (role, label) in found.items():
                self.roles[at] = self.chosen.get(at, role)
                self.groups[at] = labels.index(label), label

    def _find_date(self) -> None:
        if self._having("date"):
            return
        for at in self.all:
            free = at not in self.chosen and self.roles.get(at) in (None, "night")
            if free and not is_date(self.headings[at]) and self._holds_dates(at, headed=False):
                self.roles[at] = "date"
                return

    def _find_lists_of_names(self) -> None:
        """Names under "1st" and "2nd", or under each date beside a column of places."""
        texts = [at for at in self.all if self.contents[at] == "text" and at not in self.chosen]
        numbered = [at for at in texts if amount_in(self.headings[at]) is not None]
        lists = [at for at in texts if is_ordinal(self.headings[at]) or at in numbered]
        if self._having("player") or self._adds_up_across(self._unknown("number")):
            return
        if len(lists) < 2:
            lists = [at for at in texts if is_date(self.headings[at])]
            if not lists or self.contents[0] != "number":
                return
            self.roles.setdefault(0, "place")
        for at in lists:
            self.roles[at] = "player"
            self.groups[at] = at, self.headings[at]
        by_place = {place_in(self.headings[at]): self.groups[at] for at in lists}
        for at in self.all:
            first, _, rest = shown(self.headings[at]).partition(" ")
            prize = payment_in(rest.removeprefix("place ")) == "cash-out"
            if prize and (place := place_in(first)) and place in by_place:
                self.roles[at], self.groups[at] = self.chosen.get(at, "cash-out"), by_place[place]

    def _adds_up_across(self, columns: list[int]) -> bool:
        rows = [row for row in zip(*map(self._amounts, columns), strict=True) if any(row)]
        return 2 * sum(not sum(row) for row in rows) > len(rows)

    def _find_player(self) -> None:
        """A column of words under a heading that is not known, or under none."""
        texts, dates = self._unknown("text"), self._having("date")
        if self._having("player") or not texts:
            return
        best = max(texts, key=lambda at: len({*self._cells(at)} - {""}))
        if any(map(is_date, map(self._label, self.all))):
            best = texts[0]
        elif self.groups or self._adds_up_across(self._unknown("number")):
            if dates or not any(re.search(r"\d", shown(it)) for it in self.headings):
                return
        elif dates and 2 * len({*self._cells(dates[0])} - {""}) > len(self.sample):
            return  # A night has several players, so a list of results would repeat its dates.
        elif not dates and all(re.search(r"\d", shown(it)) for it in self._cells(best)):
            return
        self.roles[best] = "player"

    def _find_grid(self) -> None:
        """Columns that hold the results of the player or the night in their heading."""
        numbers = [at for at in self._unknown("number") if self._label(at) != ""]
        if not self._having("player"):
            # Amounts with remarks beside them are asked about later, and never passed over.
            numbers += [at for at in self._unknown("text") if self._has_remarked_amounts(at)]
            named = {self.headings[at]: at for at in sorted(numbers, reverse=True)}
            totals_of = re.compile(r".\b(total|sum|ytd|balance|avg|average)\W*$", re.IGNORECASE)
            people = [
                at
                for it, at in named.items()
                if not is_date(it) and not totals_of.search(shown(it))
            ]
            again = [at for at in numbers if at not in named.values()]
            if not self._adds_up_across(people) and self._adds_up_across(people + again):
                people += again  # Two players have one name. Otherwise the second is a total.
            if len(people) + len(self._having("results")) > 1:
                self.roles |= dict.fromkeys(people, "results")
                if not self._having("night") and self._unknown("text")[:1] == [0]:
                    self.roles[0] = "night"
            return
        dated = [at for at in self.all if at not in self.roles and is_date(self._label(at))]
        counted = [at for at in numbers if re.search(r"\d|^=", shown(self._label(at)))]
        # A night may have a name and no date. A column of totals adds up to nothing too.
        even = [at for at in numbers if any(amounts := self._amounts(at)) and not sum(amounts)]
        if self._having("date") or not (dated or len(counted) > 1 or len(even) > 1):
            return
        nights = {*dated, *counted} or {*even}
        first, last = min(nights), max(nights)
        totals = [sum(row) for row in zip(*map(self._amounts, nights), strict=True)]
        for at in {*numbers} - nights:
            if first < at < last or (at in even and self._amounts(at) != totals):
                nights.add(at)
        self.roles |= dict.fromkeys(nights, "results")

    def _has_remarked_amounts(self, at: int) -> bool:
        cells = [shown(it) for it in self._cells(at) if content_of(it) != "nothing"]
        return self.headings[at] != "" and all(
            amount_in(it.partition(" ")[0]) is not None for it in cells
        )

    def _is_a_sum_over_the_groups(self, at: int) -> bool:
        role = self.roles.get(at)
        heads_the_rows = role == "place" and any(self.roles[it] == "player" for it in self.groups)
        if heads_the_rows:
            return False
        return role in AMOUNT_ROLES and not (role == "buy-in" and self._having("date"))

    def _keep_one_of_each(self) -> None:
        """Of several columns for one thing, keeps those that were chosen or else the surest."""
        alike: dict[tuple[object, Role], list[int]] = {}
        for at, role in sorted(self.roles.items()):
            alike.setdefault((self.groups.get(at), role), []).append(at)
        for (group, role), columns in alike.items():
            kept = [at for at in columns if at in self.chosen]
            wholes = [at for at in columns if (it := self.meanings[at]) and it.whole]
            if role in ("buy-in", "rebuys") and wholes and not kept:
                kept = wholes[:1]
                for at in alike.get((group, "rebuys"), ()) if role == "buy-in" else ():
                    self.roles[at] = self.chosen.get(at, "skip")
            elif role in _ADDED_UP or (role == "cash-out" and (kept or self._having("id"))):
                kept = columns
            elif role == "player" and not kept:
                kept = [at for at in columns if is_part_of_a_name(self.headings[at])]
                kept = kept if len(kept) > 1 else []
            kept = kept or [min(columns, key=self._doubt)]
            self.roles |= {at: "skip" for at in columns if at not in kept}

    def _doubt(self, at: int) -> tuple[bool, int]:
        meaning = self.meanings[at]
        return self.contents[at] == "nothing", meaning.doubt if meaning else 0

    def _find_amounts(self) -> None:
        """Checks the headings against the arithmetic, which also finds what they do not name."""
        for at in {*self._having("net")} - self.chosen.keys():
            meaning, amounts = self.meanings[at], self._amounts(at)
            vague, losses = meaning and meaning.vague, any(it < 0 for it in amounts)
            bought, out = self._having("buy-in"), self._having("cash-out")
            if bought and out:
                if (vague or not losses) and not self._is_difference(bought[0], out[0], at):
                    self.roles[at] = "skip"
            elif bought and any(amounts) and not losses:
                self.roles[at] = "cash-out"
            elif vague and self._having("place") and not losses:
                self.roles[at] = "skip"
        for at in {*self._having("cash-out")} - self.chosen.keys():
            if not self._having("net") and min(self._amounts(at), default=0) < 0:
                self.roles[at] = "net"
        if self._having("net") or (self._having("buy-in") and self._having("cash-out")):
            return
        unknown = self._unknown("number")[:_MOST_TRIED]
        losing = [at for at in unknown if min(self._amounts(at)) < 0]
        others = [at for at in unknown + self._having("buy-in", "cash-out") if at not in losing]
        for result, (paid, taken) in product(losing, permutations(others[:_MOST_TRIED], 2)):
            if self._is_difference(paid, taken, result):
                self.roles |= {paid: "buy-in", taken: "cash-out", result: "net"}
                return
        if len(losing) == 1:
            self.roles[losing[0]] = "net"
        for at in {*self._having("points")} - self.chosen.keys():
            if not losing and any(self._amounts(at)) and not sum(self._amounts(at)):
                self.roles[at] = "net"  # Points that one wins and another loses are chips.
        bought_in = sum(sum(self._amounts(at)) for at in self._having("buy-in"))
        for at in unknown if bought_in and not losing else ():
            if sum(self._amounts(at)) == bought_in and not self._having("cash-out"):
                self.roles[at] = "cash-out"

    def _is_difference(self, bought: int, out: int, net: int) -> bool:
        rows = zip(*map(self._amounts, (bought, out, net)), strict=True)
        return all(taken - paid == result for paid, taken, result in rows)
