"""Reading a file's nights, with a grid that shows how, and questions where the file is unclear."""

import re
from collections import defaultdict
from collections.abc import Sequence
from datetime import date
from itertools import combinations
from typing import NamedTuple

from homegame.errors import AmbiguousError, UnreadableError, did_you_mean
from homegame.group.imports.amounts import currencies_in, decimal_mark, is_absent, is_currency
from homegame.group.imports.choices import Choices, ImportQuestion, Interview, some_of
from homegame.group.imports.columns import columns_of, keys_of, width_of
from homegame.group.imports.dates import DayGiven, read_days
from homegame.group.imports.doubts import ask_about_nets, ask_about_places, without_absentees
from homegame.group.imports.entries import PlayerLine, entries_in
from homegame.group.imports.files import UNCOMPUTED, Sheet, address, letter, read_sheets, shown
from homegame.group.imports.layout import SheetLayout
from homegame.group.imports.nights import Night, nights_of, with_one_spelling
from homegame.group.imports.poker_now import poker_now_nights
from homegame.group.imports.results import MONEY, Reader, has_losses
from homegame.group.imports.tables import SheetTable, tables_in
from homegame.group.imports.vocabulary import names_a_summary, names_running_totals
from homegame.language import tr
from homegame.table.state import Json

MOST_NIGHTS, MOST_NAMES, MOST_RESULTS = 2_000, 200, 60_000
_TOO_MANY = (
    f"A file may have {MOST_NIGHTS:,} nights, {MOST_NAMES} players and {MOST_RESULTS:,} results."
)
_GRIDS_SHOWN, _ROWS_SHOWN, _COLUMNS_SHOWN, _DAYS_ASKED = 6, 6, 220, 60


class ImportReading(NamedTuple):
    nights: list[Night]
    """There are none while a question about the file is open."""
    currency: str | None
    interview: Interview
    shown: Json
    """The `encoding`, `sheets` and `grids` of the preview."""


def read_file(data: bytes, choices: Choices) -> ImportReading:
    """This is slow for a large file, and depends on nothing but its arguments."""
    interview = Interview(choices)
    sheets, encoding = read_sheets(data, choices.encoding)
    tables = [
        it for sheet in _wanted(sheets, interview) for it in tables_in(sheet, choices.headings)
    ]
    _check(tables, choices)
    layouts = _layouts(tables, interview)
    nights: list[Night] = []
    currency = None
    if not any(choice == "columns" for choice, _ in interview.questions):
        nights, currency = _nights(layouts, interview)
    read = {it.table.sheet for it in layouts}
    listed = [{"name": it.name, "hidden": it.hidden, "read": it.name in read} for it in sheets]
    grids = {(it.table.sheet, str(it.table.head.cells)): it for it in reversed(layouts)}
    in_order = [it for it in layouts if it in grids.values()][:_GRIDS_SHOWN]
    shown_ = {"encoding": encoding, "sheets": [] if encoding else listed}
    shown_["grids"] = [_grid(it) for it in in_order]
    return ImportReading([] if interview.waiting else nights, currency, interview, shown_)


def _wanted(sheets: Sequence[Sheet], interview: Interview) -> list[Sheet]:
    names = [sheet.name.casefold() for sheet in sheets]
    for name in interview.choices.sheets:
        if name.casefold() not in names:
            raise UnreadableError(f"The file has no sheet {name!r}.{did_you_mean(name, names)}")
    if chosen := {name.casefold() for name in interview.choices.sheets}:
        return [sheet for sheet in sheets if sheet.name.casefold() in chosen]
    if hidden := [sheet.name for sheet in sheets if sheet.hidden and sheet.rows]:
        interview.note(tr("Hidden sheets are left out: {list}.", list=some_of(hidden)))
    return [sheet for sheet in sheets if not sheet.hidden]


def _check(tables: Sequence[SheetTable], choices: Choices) -> None:
    if not tables:
        raise UnreadableError("No nights were found in the file. It is empty.")
    if len(tables) > MOST_NIGHTS:
        raise UnreadableError(_TOO_MANY)
    if any(row.cells == ["entry", "at", "order"] for row in (tables[0].head, *tables[0].rows[:3])):
        raise UnreadableError("That is Poker Now's log of hands. Import it as CSV, as downloaded.")
    keys = {key for it in tables for at in range(width_of(it)) for key in keys_of(it, at)}
    for key in choices.columns:
        if key.casefold() not in keys and "!" not in key:
            raise UnreadableError(f"The file has no column {key!r}.{did_you_mean(key, keys)}")


def _layouts(tables: Sequence[SheetTable], interview: Interview) -> list[SheetLayout]:
    """The tables that hold results. Those with dates leave no room for those with none."""
    layouts = [SheetLayout(it, columns_of(it, interview.choices.columns)) for it in tables]
    own = [it for it in layouts if it.has_results and it.has_dates and not it.has_players]
    if len({it.table.sheet for it in own}) > 1 and not any(_rank(it) == 3 for it in layouts):
        for it in own:  # Each player has a sheet.
            it.player = it.table.sheet
    best = max(map(_rank, layouts))
    if not best:
        likeliest = max(layouts, key=lambda it: (it.has_players + it.has_dates, len(it.table.rows)))
        interview.put(_which_column(likeliest))
        return [likeliest]
    named = bool(interview.choices.sheets)
    best_of: dict[str, int] = defaultdict(int)
    for it in layouts:
        best_of[it.table.sheet] = max(best_of[it.table.sheet], _rank(it))
    kept = [it for it in layouts if _rank(it) >= (best_of[it.table.sheet] or 1 if named else best)]
    read = {it.table.sheet for it in kept}
    if others := [name for name in best_of if name not in read]:
        interview.note(tr("No nights were found on these sheets: {list}.", list=some_of(others)))
    if others := [it.table.head.key for it in layouts if it not in kept and it.table.sheet in read]:
        interview.note(
            tr(
                "No nights were found under the headings in these rows: {list}.",
                list=some_of(others),
            )
        )
    return kept


def _rank(layout: SheetLayout) -> int:
    if not (layout.has_players and layout.has_results):
        return 0
    if layout.has_dates:
        return 2 if any(map(names_running_totals, layout.titles)) else 3
    return 1 if any(map(names_a_summary, layout.titles)) else 3 if layout.title_date else 2


def _which_column(layout: SheetLayout) -> ImportQuestion:
    if not layout.has_players:
        text = tr("Which column has the players' names, or which are each one player's results?")
        return ImportQuestion("columns", text, "--column LETTER=player, or LETTER=results")
    text = tr("Which column has the results: the net, a buy-in and a cash-out, or the place?")
    return ImportQuestion(
        "columns", text, "--column LETTER=net|buy-in|cash-out|place|points|results"
    )


def _nights(layouts: Sequence[SheetLayout], interview: Interview) -> tuple[list[Night], str | None]:
    if sum(map(_most_results, layouts)) > MOST_RESULTS:
        raise UnreadableError(_TOO_MANY)
    entries = {layout: entries_in(layout, interview) for layout in layouts}
    everything = [it for some in entries.values() for it in some]
    if len({it.name.casefold() for it in everything}) > 2 * MOST_NAMES:
        raise UnreadableError(_TOO_MANY)
    amounts = dict.fromkeys(c for it in everything for r in MONEY for c in it.cells.get(r, ()))
    mark = decimal_mark(amounts, interview)
    days = _days(entries, interview)
    parts: dict[tuple[str, bool, str], list[PlayerLine]] = defaultdict(list)
    on_sheet: dict[str, list[SheetLayout]] = defaultdict(list)
    for layout, some in entries.items():
        sheet = "" if layout.player else layout.table.sheet
        parts[sheet, layout.is_poker_now, str(sorted(layout.roles))] += some
        on_sheet[sheet].append(layout)
    _ask_about_sheets(parts, days, interview)
    results, sittings = [], []
    for (sheet, poker_now, roles), some in parts.items():
        if poker_now:
            sittings += Reader(some, (), mark, interview).results()
        else:
            dated = sorted((it for it in some if it.when in days), key=lambda it: days[it.when])
            read = Reader(dated, on_sheet[sheet], mark, interview).results()
            layout = next(it for it in on_sheet[sheet] if str(sorted(it.roles)) == roles)
            ask_about_places(read, layout, interview)
            ask_about_nets(read, layout, mark, interview)
            results += without_absentees(read, interview)
    nights = nights_of(
        with_one_spelling([it for it in results if _counts(it.entry)]), days, interview
    )
    nights += poker_now_nights(sittings, days, interview)
    if places_only := [str(it.day) for it in nights if it.places and not it.for_money]:
        interview.note(
            tr("These nights have places and no money: {list}.", list=some_of(places_only))
        )
    if not nights and not interview.waiting:
        text = tr("The file has headings, but no results under them. Which column is which?")
        interview.put(ImportQuestion("columns", text, "--column LETTER=ROLE"))
    if len(nights) > MOST_NIGHTS or len({name for it in nights for name in it.nets}) > MOST_NAMES:
        raise UnreadableError(_TOO_MANY)
    signs = currencies_in(amounts) | {shown(it.cell("currency")) for it in everything} - {""}
    return nights, _currency(signs or _currencies_in_headings(layouts))


def _most_results(layout: SheetLayout) -> int:
    firsts = [group[0] for group in layout.groups.values()] or layout.shared[:1]
    return sum(not is_absent(row.at(at)) for row in layout.table.rows for at in firsts)


def _counts(entry: PlayerLine) -> bool:
    """In homegame's own export, a cash game with no currency was played for nothing."""
    free = "currency" in entry.cells and entry.cell("currency") == entry.cell("net") == ""
    return not (free and entry.cell("kind") == "cash")


def _days(
    entries: dict[SheetLayout, list[PlayerLine]], interview: Interview
) -> dict[DayGiven, date]:
    written = dict.fromkeys(it.when for some in entries.values() for it in some)
    sittings = [it for layout, some in entries.items() if layout.is_poker_now for it in some]
    ends = dict.fromkeys(DayGiven(it.cell("left-at")) for it in sittings)
    days = read_days(list(written | ends), interview)
    starts = {it.when for it in sittings}
    lacking = [it for it in written if it not in days and it not in starts]
    choices, names = interview.choices, list(dict.fromkeys(shown(it.value)[:100] for it in lacking))
    given = {name.casefold(): day for name, day in choices.days.items()}
    if UNCOMPUTED in names:
        raise UnreadableError(
            "Some dates are formulas with no stored value. Open the file in a spreadsheet program "
            "and save it again."
        )
    if len(names) == 1 and names[0].casefold() not in given and not days:
        interview.ask(
            "day", tr("The file gives no date. On which day was it?"), placeholder="YYYY-MM-DD"
        )
    else:
        unanswered = [it for it in names if it.casefold() not in given and not choices.day]
        for name in dict.fromkeys([*unanswered[:_DAYS_ASKED], *names[:_DAYS_ASKED]]):
            text = tr("The file has no usable date for '{night}'. On which day was it?", night=name)
            flag = f'--day "{name}=YYYY-MM-DD"'
            interview.put(ImportQuestion("days", text, flag, about=name, open=name in unanswered))
    for at, it in enumerate(lacking, 1):
        # Until it is answered, a night takes a day of its own, so that reading can go on.
        days[it] = (
            given.get(shown(it.value)[:100].casefold()) or choices.day or date.fromordinal(at)
        )
    return days


def _ask_about_sheets(
    parts: dict[tuple[str, bool, str], list[PlayerLine]],
    days: dict[DayGiven, date],
    interview: Interview,
) -> None:
    """Sheets of points or of buy-ins may be about the very nights that another sheet has."""
    played = {key: {(days.get(it.when), it.name) for it in some} for key, some in parts.items()}
    plain = {key for key, some in parts.items() if has_losses(some)}
    for one, other in () if interview.choices.sheets else combinations(parts, 2):
        fewest = min(len(played[one]), len(played[other]))
        overlap = 2 * len(played[one] & played[other]) > fewest
        if one[0] != other[0] and overlap and not {one, other} <= plain:
            text = tr(
                "The sheets '{one}' and '{other}' have the same nights. Which counts?",
                one=one[0],
                other=other[0],
            )
            interview.put(
                ImportQuestion("sheets", text, "--sheet NAME", {it[0]: it[0] for it in parts})
            )
            return


def _currencies_in_headings(layouts: Sequence[SheetLayout]) -> set[str]:
    headings = (
        shown(it.table.head.at(at))
        for it in layouts
        for at, column in enumerate(it.columns)
        if column.role in MONEY and column.role != "results"
    )
    words = (word for it in headings for word in re.findall(r"(?<=[ (])[^\s()]{1,4}(?=\)|$)", it))
    return {word for word in words if is_currency(word)}


def _currency(signs: set[str]) -> str | None:
    if len({sign.casefold() for sign in signs}) > 1:
        listed = " and ".join(sorted(signs)[:5])
        raise AmbiguousError(f"The file has amounts in {listed}. Import each apart.")
    return min(signs)[:4] if signs else None


def _grid(layout: SheetLayout) -> Json:
    table, columns = layout.table, layout.columns[:_COLUMNS_SHOWN]
    return {
        "sheet": table.sheet,
        "headings": table.head.number,
        "columns": [
            {
                "key": address(table.sheet, letter(at)),
                "letter": letter(at),
                "heading": shown(table.head.at(at)),
                "role": column.role,
                "of": shown(column.label) if column.role != "skip" else "",
            }
            for at, column in enumerate(columns)
        ],
        "rows": [
            {
                "number": row.number,
                "cells": [shown(row.at(at))[:40] for at in range(len(columns))],
                "read": row.number in layout.rows_read,
            }
            for row in table.rows[:_ROWS_SHOWN]
        ],
        "more": max(0, len(table.rows) - _ROWS_SHOWN),
    }
