"""A CSV file or a workbook as sheets of rows."""

import codecs
import io
import re
import unicodedata
import zipfile
from collections.abc import Iterable, Iterator
from datetime import date
from decimal import Decimal
from typing import NamedTuple
from xml.etree import ElementTree

from python_calamine import CalamineWorkbook, CellError, SheetTypeEnum, SheetVisibleEnum

from homegame.errors import UnreadableError
from homegame.games.text_files import encoding_of
from homegame.records.csv_files import csv_rows

MOST_BYTES = 2_000_000
MOST_ROWS, MOST_COLUMNS, MOST_CELLS, MOST_SHEETS = 20_000, 2_010, 500_000, 500
_MOST_UNZIPPED, _MOST_AREA, _LONGEST_CELL = 40_000_000, 5_000_000, 200
_ZIP, _OLD_EXCEL = b"PK\3\4", b"\xd0\xcf\x11\xe0"
_FOR_TEXT = re.compile(r"utf-(8|16|32)|cp|iso|mac|koi|euc|gb|big5|shift|ascii|tis")
_INVISIBLE = re.compile(
    "[\0-\x08\x0e-\x1b\x7f-\x9f\xad\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff]"
)
_TOO_MUCH = (
    f"A file may have {MOST_ROWS:,} rows, {MOST_COLUMNS:,} columns, {MOST_CELLS:,} cells and "
    f"{MOST_SHEETS} sheets. Save its results alone, as CSV."
)

Value = str | Decimal | date
"""A cell of a workbook may be a number or a date already. An empty one is ""."""
UNCOMPUTED = "=…"
"""The value of a formula whose result the workbook does not hold."""


class SheetRow(NamedTuple):
    sheet: str
    """Empty in a CSV file."""
    number: int
    cells: list[Value]
    """Up to the last that is not empty."""
    width: int = 0
    """With the empty cells at its end."""

    def at(self, column: int) -> Value:
        return self.cells[column] if column < len(self.cells) else ""

    @property
    def filled(self) -> list[Value]:
        return [cell for cell in self.cells if cell != ""]

    @property
    def key(self) -> str:
        return address(self.sheet, str(self.number))


class Sheet(NamedTuple):
    name: str
    rows: list[SheetRow]
    """Those that are not empty."""
    hidden: bool = False


def address(sheet: str, part: str) -> str:
    """A row, column or cell as a spreadsheet names it, such as `B` or `Spring!B`."""
    return f"{sheet[:80]}!{part}" if sheet else part


def letter(column: int) -> str:
    return (letter(column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)


def shown(value: Value) -> str:
    if isinstance(value, date):
        return value.isoformat()[:10]
    return f"{value.normalize():f}" if isinstance(value, Decimal) else value


def read_sheets(data: bytes, encoding: str | None) -> tuple[list[Sheet], str | None]:
    """The file's sheets, and the encoding that it was read in unless it is a workbook."""
    if len(data) > MOST_BYTES:
        raise UnreadableError(f"The file is larger than {MOST_BYTES // 10**6} MB.")
    if data.startswith((_ZIP, _OLD_EXCEL)):
        return _workbook(data), None
    text, named = decoded(data, encoding)
    return [Sheet("", _rows(csv_rows(text, "The file"), ""))], named


def decoded(data: bytes, encoding: str | None) -> tuple[str, str]:
    """A file's text, and the encoding that it was read in."""
    named = encoding or encoding_of(data)
    try:
        if not _FOR_TEXT.match(codec := codecs.lookup(named).name):
            raise LookupError
    except (LookupError, ValueError):
        if encoding:
            raise UnreadableError(f"{named!r} is not an encoding, as windows-1250 is.") from None
        raise UnreadableError("The file is neither text nor a workbook. Save it as CSV.") from None
    try:
        text = data.decode(codec)
    except UnicodeError:
        raise UnreadableError(f"The file is not in {named}. Choose another encoding.") from None
    return text, named.lower()


def _workbook(data: bytes) -> list[Sheet]:
    try:
        uncomputed = _survey(zipfile.ZipFile(io.BytesIO(data))) if data.startswith(_ZIP) else {}
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        sheets, cells = [], 0
        for about in book.sheets_metadata:
            if about.typ == SheetTypeEnum.WorkSheet:
                rows = _rows(_lines(book, about.name, uncomputed.get(about.name, [])), about.name)
                sheets.append(Sheet(about.name, rows, about.visible != SheetVisibleEnum.Visible))
                cells += sum(len(row.cells) for row in rows)
            if cells > MOST_CELLS or len(sheets) > MOST_SHEETS:
                raise UnreadableError(_TOO_MUCH)
        return sheets
    except (UnreadableError, KeyboardInterrupt, SystemExit):
        raise
    except BaseException:  # A broken workbook fails in any way, even as a panic in the library.
        raise UnreadableError(
            "It is not a readable workbook, or it has a password. Save it as .xlsx or CSV."
        ) from None


def _lines(
    book: CalamineWorkbook, name: str, uncomputed: list[tuple[int, int]]
) -> list[list[object]]:
    sheet = book.get_sheet_by_name(name, load_merged_cells=False)
    last_row, last_column = sheet.end or (0, 0)
    if (last_row + 1) * (last_column + 1) > _MOST_AREA:
        raise UnreadableError(_TOO_MUCH)
    lines: list[list[object]] = [
        [*line] for line in sheet.to_python(skip_empty_area=False, preserve_errors=True)
    ]
    for row, column in uncomputed:
        lines += [[] for _ in range(row + 1 - len(lines))]
        lines[row] += [""] * (column + 1 - len(lines[row]))
        lines[row][column] = UNCOMPUTED
    return lines


def _survey(archive: zipfile.ZipFile) -> dict[str, list[tuple[int, int]]]:
    """For each sheet of an .xlsx file, the rows and columns of formulas with no stored result.

    calamine gives those as empty cells. It also sets memory aside for the whole rectangle around a
    sheet's cells, so a sheet that is too large has to be refused here first.
    """
    if sum(it.file_size for it in archive.infolist()) > _MOST_UNZIPPED:
        raise UnreadableError(_TOO_MUCH)
    if "content.xml" in archive.namelist():
        _check_size_of_ods(archive.read("content.xml"))
        return {}
    links = ElementTree.fromstring(archive.read("xl/_rels/workbook.xml.rels"))
    paths = {it.get("Id"): re.sub("^(/?xl/)?", "xl/", it.get("Target", "")) for it in links}
    sheets = ElementTree.fromstring(archive.read("xl/workbook.xml")).findall(".//{*}sheet")
    found, values = {}, 0
    for sheet in sheets:
        link = next(value for key, value in sheet.items() if key.endswith("}id"))
        xml = archive.read(paths[link])
        values += xml.count(b"</c>")
        if values > MOST_CELLS or xml.count(b"</row>") > 2**20 or len(sheets) > MOST_SHEETS:
            raise UnreadableError(_TOO_MUCH)
        found[sheet.get("name", "")] = list(_uncomputed(xml))
    return found


def _check_size_of_ods(xml: bytes) -> None:
    """An .ods file says how often each row and cell repeats, so a small one can stand for many."""

    def repeats(element: ElementTree.Element) -> int:
        return next(
            (max(1, int(it)) for key, it in element.items() if key.endswith("-repeated")), 1
        )

    row = height = width = area = 0
    for _, element in ElementTree.iterparse(io.BytesIO(xml)):
        if element.tag.endswith("}table-row"):
            row, column = row + repeats(element), 0
            for cell in element:
                column += repeats(cell)
                if len(cell) or any(key.endswith(("value-type", "formula")) for key in cell.attrib):
                    height, width = row, max(width, column)
            element.clear()
        elif element.tag.endswith("}table"):
            area += height * width
            row = height = width = 0
        if area + height * width > _MOST_AREA:
            raise UnreadableError(_TOO_MUCH)


def _uncomputed(xml: bytes) -> Iterator[tuple[int, int]]:
    height = width = row = rows_in_use = 0
    for _, line in ElementTree.iterparse(io.BytesIO(xml)):
        if line.tag.rpartition("}")[2] != "row":
            continue
        row, column = int(line.get("r") or row + 1), 0
        rows_in_use += any(map(len, line))
        for cell in line:
            digits = [ord(it) - ord("A") + 1 for it in cell.get("r", "").upper() if it.isalpha()]
            column = sum(it * 26**at for at, it in enumerate(digits[::-1])) or column + 1
            parts = {part.tag.rpartition("}")[2]: part.text for part in cell}
            if parts:
                height, width = max(height, row), max(width, column)
            if height * width > _MOST_AREA or rows_in_use > MOST_ROWS:
                raise UnreadableError(_TOO_MUCH)
            empty_text = "v" in parts and cell.get("t") == "str"
            if "f" in parts and not (parts.get("v") or "is" in parts or empty_text):
                yield row - 1, column - 1
        line.clear()


def _rows(lines: Iterable[list[object] | list[str]], sheet: str) -> list[SheetRow]:
    rows, widest = [], 0
    for number, line in enumerate(lines, 1):
        if all(cell == "" for cell in line):
            continue
        if any(cell != "" for cell in line[MOST_COLUMNS:]):
            raise UnreadableError(_TOO_MUCH)
        cells = [cell if cell == "" else _value(cell) for cell in line[:MOST_COLUMNS]]
        while cells and cells[-1] == "":
            cells.pop()
        if cells:
            rows.append(SheetRow(sheet, number, cells, len(line)))
        widest = max(widest, len(cells))
        if len(rows) > MOST_ROWS or len(rows) * widest > MOST_CELLS:
            raise UnreadableError(_TOO_MUCH)
    return rows


def _value(value: object) -> Value:
    if isinstance(value, date):
        return value
    if value is UNCOMPUTED:
        return UNCOMPUTED
    if isinstance(value, int | float) and not isinstance(value, bool) and abs(value) < 10**15:
        return round(Decimal(value), 6)
    text = (value.value if isinstance(value, CellError) else str(value))[:_LONGEST_CELL]
    text = " ".join(_INVISIBLE.sub("", unicodedata.normalize("NFKC", text)).split())
    # Both of these tell a spreadsheet that the cell is text.
    return re.sub(r"""^'(?=[-=+@\d])|^="(.*)"$""", r"\1", text)
