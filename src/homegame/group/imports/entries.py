"""Reading a table's rows as entries, each of which is about one player on one night."""

import re
from collections import defaultdict
from collections.abc import Hashable, Iterator, Mapping, Sequence
from decimal import Decimal
from typing import NamedTuple

from homegame.group.imports.amounts import amount_in, is_absent, is_ordinal
from homegame.group.imports.choices import ImportQuestion, Interview, Role, some_of
from homegame.group.imports.dates import DayGiven, is_date
from homegame.group.imports.files import UNCOMPUTED, SheetRow, Value, shown
from homegame.group.imports.layout import Shape, SheetLayout
from homegame.group.imports.tables import AMOUNT_ROLES, content_of, has_numbers
from homegame.group.imports.vocabulary import is_only_a_total, is_total, meaning_of
from homegame.language import Message, tr
from homegame.table.names import likeness

NO_STORED_VALUE = tr(
    "Row {row} has a formula with no stored value. Open the file in a spreadsheet program and "
    "save it again."
)
_MOST_BAD_ROWS = 10
_NUMBERS = (*AMOUNT_ROLES, "results")
Cells = Mapping[str, Sequence[Value]]
"""By role."""


class PlayerLine(NamedTuple):
    """What a file says of one player on one night, before its amounts are read."""

    row: SheetRow
    when: DayGiven
    """Its value is the night's name in the file, if the night has no date."""
    night: Hashable
    """Tells two nights of one day apart."""
    name: str
    cells: Cells
    label: str = ""
    """What the file calls the night, besides its date."""

    def cell(self, role: Role) -> Value:
        return _first(self.cells, role)


def _first(cells: Cells, role: str) -> Value:
    return next((cell for cell in cells.get(role, ()) if cell != ""), "")


def _joined(cells: Cells, role: str) -> str:
    """Such as a first and a last name, or a season and the number of its game."""
    return " ".join(shown(cell) for cell in cells.get(role, ()) if cell != "")


def _date(cells: Cells) -> Value:
    """With its year, month and day in columns of their own, they are put together."""
    day, month, year = (shown(_first(cells, role)) for role in ("date", "month", "year"))
    if not (month and day.isdecimal() and len(day) <= 2):
        return _first(cells, "date")
    return f"{year}-{month}-{day}".lstrip("-") if month.isdecimal() else f"{day} {month} {year}"


def bad_row(row: SheetRow, text: Message, interview: Interview) -> None:
    """Asks whether to leave a row out. `text` says what is wrong, with a blank for `{row}`."""
    if sum(choice == "skip_rows" for choice, _ in interview.questions) < _MOST_BAD_ROWS:
        flag = f'--skip-row "{row.key}"' if row.sheet else f"--skip-row {row.key}"
        interview.put(ImportQuestion("skip_rows", text.fill(row=row.key), flag, about=row.key))


def entries_in(layout: SheetLayout, interview: Interview) -> list[PlayerLine]:
    skipped = {it.strip().casefold() for it in interview.choices.skip_rows}
    rows = []
    for row in layout.table.rows:
        if skipped & {row.key.casefold(), str(row.number)}:
            text = tr("Row {row} is left out.", row=row.key)
            interview.put(ImportQuestion("skip_rows", text, "", about=row.key, open=False))
        else:
            rows.append(row)
    reader = _RowReader(layout, rows, interview)
    found = [entry for row in rows for entry in reader.read(row)]
    layout.rows_read = {entry.row.number for entry in found}
    if others := [it.key for it in rows if it.number not in layout.rows_read and has_numbers(it)]:
        interview.note(
            tr("These rows are not results, and are left out: {rows}.", rows=some_of(others, 12))
        )
    return found


class _RowReader:
    """Reads rows from the top down, since a date or a night's name holds for the rows below it."""

    def __init__(self, layout: SheetLayout, rows: Sequence[SheetRow], interview: Interview) -> None:
        self.layout, self.interview = layout, interview
        self.numbers = [at for at, column in enumerate(layout.columns) if column.role in _NUMBERS]
        self.sums = _Sums(self.numbers)
        dated = (it for it in rows if is_date(_date(self._cells(it, layout.shared))))
        self.last_dated = max((it.number for it in dated), default=0)
        self.day, self.label = layout.title_date, ""
        self.name = ""
        self.start = layout.table.head
        """The row of headings, or the title, that the present night stands under."""
        self.days_across: dict[int, Value] = defaultdict(str)
        self.lines: dict[str, list[int]] = defaultdict(list)
        """In a grid, the rows or columns that each name heads."""

    def read(self, row: SheetRow) -> Iterator[PlayerLine]:
        layout, shared = self.layout, self._cells(row, self.layout.shared)
        date, label = _date(shared), _joined(shared, "night")
        if title := self._title(row):
            self.day, self.label = (title, "") if is_date(title) else ("", shown(title))
            self.start = row
            self.sums.start_again()
            return
        if self._is_a_remark(row, shared):
            self.day = date if is_date(date) else self.day
            return
        self._check_width(row)
        if date not in ("", self.day):
            self.label = ""
            self.sums.start_again()
        self.sums.add(row)
        # Merged cells leave a value only in their first row.
        merged = not layout.row_is_a_night and not layout.is_poker_now
        self.day = date if date != "" or ("date" in shared and not merged) else self.day
        self.label = label or (self.label if merged else "")
        if layout.shape is Shape.LIST:
            self.name = _joined(shared, "player") or (self.name if self._names_merged(row) else "")
            yield from self._entry(row, shared, self.name, self.day, self.label)
        for group, columns in layout.groups.items():
            yield from self._group_entry(row, group, shared, self._cells(row, columns))

    def _names_merged(self, row: SheetRow) -> bool:
        """A list by player has its names first, each beside only the first of its dates."""
        roles = [self.layout.columns[at].role for at in self.layout.shared]
        return roles[:2] == ["player", "date"] and is_date(row.at(self.layout.shared[1]))

    def _cells(self, row: SheetRow, columns: Sequence[int]) -> dict[str, list[Value]]:
        cells: dict[str, list[Value]] = {}
        for at in columns:
            cells.setdefault(self.layout.columns[at].role, []).append(row.at(at))
        return cells

    def _group_entry(
        self, row: SheetRow, group: int, shared: Cells, own: Cells
    ) -> Iterator[PlayerLine]:
        layout, cells = self.layout, {**shared, **own}
        label, name = layout.columns[layout.groups[group][0]].label, _joined(cells, "player")
        if all(is_absent(it) for role in ("player", *_NUMBERS) for it in own.get(role, ())):
            return
        if layout.shape is Shape.PLAYERS_ACROSS:
            yield from self._entry(row, cells, self._apart(label, group), self.day, row.number)
        elif layout.shape is Shape.PLACES_ACROSS:
            unpaid: Cells = {"cash-out": []} if "cash-out" in layout.roles else {}
            cells = {"place": [label], **unpaid, **cells}
            yield from self._entry(row, cells, name, self.day, row.number)
        elif name != "" or layout.shape is Shape.NIGHTS_ACROSS:
            self.days_across[group] = _first(own, "date") or self.days_across[group] or label
            name = self._apart(name, row.number) if layout.shape is Shape.NIGHTS_ACROSS else name
            yield from self._entry(row, cells, name, self.days_across[group], group)

    def _apart(self, label: Value, line: int) -> str:
        """The name for a grid's row or column. A second Mike may be another player, "Mike 2"."""
        name = shown(label)
        lines = self.lines[likeness(name)]
        lines += [] if line in lines else [line]
        nth = lines.index(line) + 1
        repeated = nth > 1 and name not in ("", UNCOMPUTED) and not is_only_a_total(name)
        return f"{name} {nth}" if repeated and self.interview.are_different(name) else name

    def _entry(
        self, row: SheetRow, cells: Cells, name: Value, day: Value, night: Hashable
    ) -> Iterator[PlayerLine]:
        layout = self.layout
        if name == "" and not layout.player:
            bad_row(row, tr("Row {row} has a result and no player."), self.interview)
        elif name == UNCOMPUTED:
            bad_row(row, NO_STORED_VALUE, self.interview)
        elif layout.is_poker_now or not is_only_a_total(name):
            year = amount_in(_first(cells, "year")) or 0
            if day == "" and not layout.is_poker_now:
                day = self._name_of_night(
                    row, f"{_joined(cells, 'month')} {_joined(cells, 'year')}".strip()
                )
            when = DayGiven(day, int(year) if 1900 <= year < 2200 else layout.year)
            key = row.sheet, self.start.number, night
            yield PlayerLine(row, when, key, shown(name)[:100] or layout.player, cells, self.label)

    def _name_of_night(self, row: SheetRow, period: str) -> str:
        if self.label or period:
            return " ".join(filter(None, [row.sheet, period, self.label]))
        return f"row {(row if self.layout.row_is_a_night else self.start).key}"

    def _title(self, row: SheetRow) -> Value:
        """The date or the name of a night, in a row that starts it and holds nothing else."""
        *before, last = row.filled
        if self.layout.groups or len(before) > 1 or not all(map(meaning_of, before)):
            return ""
        meaning = meaning_of(last)
        named = "date" not in self.layout.roles and meaning and meaning.role == "night"
        return last if named or content_of(last) == "date" else ""

    def _is_a_remark(self, row: SheetRow, shared: Cells) -> bool:
        """Whether a row is a total, a check, a note or some other figure, and no result."""
        layout, name, date = self.layout, _first(shared, "player"), _date(shared)
        if layout.is_poker_now and name != "" and _first(shared, "id") != "":
            return False
        if is_only_a_total(name) or is_total(date) or (name == "" and is_total(row.filled[0])):
            return True
        if is_total(name) and self.sums.are_in(row):
            return True
        if layout.shape in (Shape.PLACES_ACROSS, Shape.LISTS_ACROSS):
            return len(row.filled) == 1 and row.cells[0] != "" and not is_date(date)
        cells = [row.at(at) for at in self.numbers]
        if not any(content_of(it) == "number" or is_ordinal(it) for it in cells):
            return bool(layout.groups) or name == "" or len(row.filled) == 1
        if layout.shape is Shape.PLAYERS_ACROSS and not is_date(date):
            meaning = meaning_of(date)
            if any(map(is_total, shown(date).split())) or (meaning and meaning.role != "night"):
                return True
            # Figures such as each player's best night stand under the last night.
            beneath = 0 < self.last_dated < row.number and not re.search(r"\d", shown(date))
            total = self.last_dated and date == "" and self.sums.are_in(row)
            return bool(total or (beneath and not self.sums.cancel_out(row)))
        if layout.shape is Shape.NIGHTS_ACROSS and (meaning := meaning_of(name)):
            return meaning.role in ("skip", "player", "buy-in") and not self.sums.needs(row)
        return name == "" and "player" in shared and self.sums.are_in(row)

    def _check_width(self, row: SheetRow) -> None:
        width = self.layout.table.head.width
        spills = width and not row.sheet and content_of(row.at(width)) == "number"
        if spills and self.layout.columns[width].role == "skip":
            text = tr(
                "Row {row} has more cells than there are headings. Does a name or an amount "
                "in it have a comma, and no quotes?"
            )
            bad_row(row, text, self.interview)


class _Sums:
    """Adds up columns, to tell a row of totals from a row of results."""

    def __init__(self, columns: Sequence[int]) -> None:
        self._columns = columns
        self._table = self._night = [Decimal()] * len(columns)

    def _amounts(self, row: SheetRow) -> list[Decimal | None]:
        return [amount_in(row.at(at)) for at in self._columns]

    def start_again(self) -> None:
        self._night = [Decimal()] * len(self._columns)

    def add(self, row: SheetRow) -> None:
        amounts = [it or Decimal() for it in self._amounts(row)]
        self._table = [a + b for a, b in zip(self._table, amounts, strict=True)]
        self._night = [a + b for a, b in zip(self._night, amounts, strict=True)]

    def are_in(self, row: SheetRow) -> bool:
        """Whether a row holds only zeros, or the sums of the night or of the table above it."""
        amounts = self._amounts(row)
        return not any(amounts) or any(
            all(it is None or abs(it - total) < 1 for it, total in zip(amounts, sums, strict=True))
            for sums in (self._table, self._night)
        )

    def needs(self, row: SheetRow) -> bool:
        """Whether a row is what the columns lack to add up to nothing."""
        pairs = zip(self._amounts(row), self._table, strict=True)
        given = [(it, total) for it, total in pairs if it]
        return bool(given) and all(it == -total for it, total in given)

    def cancel_out(self, row: SheetRow) -> bool:
        """Whether a row's wins and losses do, as a night's do, and it is not the row of totals."""
        amounts = [it for it in self._amounts(row) if it]
        return bool(amounts) and not sum(amounts) and not self.are_in(row)
