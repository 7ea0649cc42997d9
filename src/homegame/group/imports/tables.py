"""Finding the tables in a sheet: each is a row of headings and the rows under it."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

from homegame.group.imports.amounts import amount_in, is_absent, is_ordinal
from homegame.group.imports.dates import is_date, is_day_number
from homegame.group.imports.files import UNCOMPUTED, Sheet, SheetRow, Value
from homegame.group.imports.vocabulary import meaning_of

Content = Literal["nothing", "number", "date", "text"]
AMOUNT_ROLES = ("net", "buy-in", "rebuys", "cash-out", "place", "points")
_TITLES_ABOVE = 4


class SheetTable(NamedTuple):
    sheet: str
    head: SheetRow
    """It has no cells if the table has no headings."""
    rows: list[SheetRow]
    above: Sequence[SheetRow] = ()
    """The titles just before it, the nearest first. That one may head groups of columns."""


@lru_cache(2**16)
def content_of(value: Value) -> Content:
    if is_absent(value):
        return "nothing"
    if value == UNCOMPUTED or amount_in(value) is not None:
        return "number"
    return "date" if is_date(value) else "text"


def has_numbers(row: SheetRow) -> bool:
    return any(content_of(cell) == "number" for cell in row.cells)


def tables_in(sheet: Sheet, headings: int | None) -> list[SheetTable]:
    """`headings` is the number of the row that has the first table's, if that has been chosen."""
    rows = sheet.rows
    heads: list[int] = []
    for at, row in enumerate(rows if headings != 0 else ()):
        if row.number <= (headings or 0):
            heads = [at] if row.number == headings else []
        elif _is_heading(row, rows[at + 1 : at + 4], rows[heads[-1]] if heads else None):
            if not heads or heads[-1] != at - 1:
                heads.append(at)
            elif rows[at - 1].number != headings and _is_better(row, rows[at - 1]):
                heads[-1] = at
    if not heads:
        return [SheetTable(sheet.name, SheetRow(sheet.name, 0, []), rows)] if rows else []
    tables = []
    for at, end in zip(heads, [*heads[1:], len(rows)], strict=True):
        above: list[SheetRow] = []
        for row in reversed(rows[max(0, at - _TITLES_ABOVE) : at]):
            if has_numbers(row) and at != heads[0] and not _day_numbers(row):
                break
            above.append(row)
        tables.append(SheetTable(sheet.name, rows[at], rows[at + 1 : end], above))
    return [table for table in tables if table.rows] or tables[:1]


def _roles(row: SheetRow) -> list[str]:
    """Those of its cells that are usual headings. "Game 3" is a night's name, and is not one."""
    plain = (it for it in row.cells if isinstance(it, str) and not any(map(str.isdigit, it)))
    return [meaning.role for cell in plain if (meaning := meaning_of(cell))]


def _day_numbers(row: SheetRow) -> bool:
    numbers = [cell for cell in row.cells if content_of(cell) == "number"]
    return bool(numbers) and all(it == UNCOMPUTED or is_day_number(it) for it in numbers)


def _is_heading(row: SheetRow, below: Sequence[SheetRow], previous: SheetRow | None) -> bool:
    filled = row.filled
    if len(filled) < 2 or (content_of(filled[0]) == "date" and row.cells[0] != ""):
        return False
    numbers = [amount_in(cell) for cell in filled if content_of(cell) == "number"]
    corner = meaning_of(row.cells[0])
    if numbers:
        # Nights may be headed 1, 2, 3, or by a spreadsheet's numbers for their days.
        counting = len(numbers) > 1 and numbers == list(range(1, len(numbers) + 1))
        days = _day_numbers(row) and content_of(row.cells[0]) != "number"
        if not (counting or days) or not ("player" in _roles(row) or (days and not previous)):
            return False
    roles = _roles(row)
    dates = sum(is_date(cell) for cell in filled)
    if corner and corner.role == "date" and dates == 1 and is_date(filled[1]):
        return False  # "Date: 9 January" is a title.
    if {"date", "player"} & {*roles} or (len(roles) > 1 and {*roles} & {*AMOUNT_ROLES}):
        return True
    if previous and row.cells[0] not in ("", previous.cells[0]):
        return False
    if sum(map(is_ordinal, filled)) > 1:
        return not previous or row.cells == previous.cells
    over_numbers = sum(
        content_of(cell) != "nothing" and any(content_of(it.at(at)) == "number" for it in below)
        for at, cell in enumerate(row.cells)
    )
    return over_numbers > (1 if previous else 0) or (dates > 1 and not previous)


def _is_better(lower: SheetRow, upper: SheetRow) -> bool:
    """Whether the lower of two rows of headings is the one that says what the columns hold."""

    def worth(row: SheetRow) -> int:
        return len(row.filled) + 3 * (len(_roles(row)) + sum(map(is_date, row.filled)))

    return sum(role in AMOUNT_ROLES for role in _roles(lower)) > 1 or worth(lower) >= worth(upper)
