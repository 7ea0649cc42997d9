"""A table together with what its columns hold, and the shape that this gives it."""

import re
from collections.abc import Sequence
from enum import Enum, auto

from homegame.group.imports.amounts import amount_in, place_in
from homegame.group.imports.columns import Column
from homegame.group.imports.dates import is_date
from homegame.group.imports.files import Value, shown
from homegame.group.imports.tables import SheetTable, content_of
from homegame.group.imports.vocabulary import (
    dates_the_file,
    is_total,
    meaning_of,
    names_debts,
    names_running_totals,
)


class Shape(Enum):
    LIST = auto()
    """A row for each result."""
    PLAYERS_ACROSS = auto()
    """A row for each night, and columns for each player."""
    PLACES_ACROSS = auto()
    """A row for each night, with its players' names from left to right."""
    NIGHTS_ACROSS = auto()
    """A row for each player, and columns for each night."""
    LISTS_ACROSS = auto()
    """Each night has a list of its own, and they stand side by side."""


class SheetLayout:
    def __init__(self, table: SheetTable, columns: Sequence[Column]) -> None:
        self.table, self.columns = table, columns
        self.roles = {column.role for column in columns}
        self.player = ""
        """Whose results they all are, if the table is one player's."""
        self.rows_read: set[int] = set()
        """The numbers of the rows that have given an entry."""
        self.shared: list[int] = []
        self.groups: dict[int, list[int]] = {}
        for at, column in enumerate(columns):
            if column.role != "skip" and column.group is None:
                self.shared.append(at)
            elif column.role != "skip" and column.group is not None:
                self.groups.setdefault(column.group, []).append(at)
        self.shape = self._shape()
        titles: list[Value] = [*(cell for row in table.above for cell in row.filled), table.sheet]
        self.titles = [*map(shown, titles)]
        of_play = [it for it in table.above if not dates_the_file(" ".join(map(shown, it.cells)))]
        dates = (*(cell for row in of_play for cell in row.cells), table.sheet)
        self.title_date = next((it for it in dates if content_of(it) == "date"), "")
        self.year = int(table.sheet) if re.fullmatch(r"20[0-9]{2}", table.sheet) else None

    def _shape(self) -> Shape:
        grouped = [self.columns[at] for group in self.groups.values() for at in group]
        lists = [column for column in grouped if column.role == "player"]
        if not grouped:
            return Shape.LIST
        if not lists:
            return Shape.NIGHTS_ACROSS if "player" in self.roles else Shape.PLAYERS_ACROSS
        ranked = all(it.label == "" or place_in(it.label) for it in lists)
        dated = any(it.role == "date" for it in grouped)
        return Shape.PLACES_ACROSS if ranked and not dated else Shape.LISTS_ACROSS

    @property
    def row_is_a_night(self) -> bool:
        return self.shape in (Shape.PLAYERS_ACROSS, Shape.PLACES_ACROSS)

    @property
    def has_players(self) -> bool:
        return "player" in self.roles or bool(self.groups or self.player)

    @property
    def has_results(self) -> bool:
        ranked = any(it.role == "player" and place_in(it.label) for it in self.columns)
        return ranked or bool(self.roles & {"net", "cash-out", "place", "points", "results"})

    @property
    def has_dates(self) -> bool:
        """Whether its columns or their headings give them."""
        return "date" in self.roles or any(is_date(column.label) for column in self.columns)

    @property
    def may_be_running_totals(self) -> bool:
        """Whether no heading says that each number is one night's, as "Net" or "Total" does."""
        if "results" in self.roles:
            return not self._nights_and_totals()[1]
        meanings = (meaning_of(self.table.head.at(at)) for at in self.shared)
        return any(it and it.vague for it in meanings)

    @property
    def shows_running_totals(self) -> bool:
        """Whether a title says so, or its totals are only the last night's numbers again."""
        if "results" not in self.roles:
            return False
        nights, totals = self._nights_and_totals()
        earlier = any(amount_in(cell) for night in nights[:-1] for cell in night)
        repeated = earlier and nights[-1] in totals and any(map(amount_in, nights[-1]))
        return repeated or any(map(names_running_totals, self.titles))

    def _nights_and_totals(self) -> tuple[list[list[Value]], list[list[Value]]]:
        """A grid's cells, a list for each night and for each line of totals."""
        rows, lines = self.table.rows, [at for at, *_ in self.groups.values()]
        if self.shape is Shape.NIGHTS_ACROSS:
            sums = [at for at, it in enumerate(self.table.head.cells) if is_total(it)]
            nights = [[row.at(at) for row in rows] for at in lines]
            totals = [[row.at(at) for row in rows] for at in sums]
        else:
            labelled = [(any(map(is_total, it.cells)), [it.at(at) for at in lines]) for it in rows]
            nights = [cells for total, cells in labelled if not total]
            totals = [cells for total, cells in labelled if total]
        return nights, totals

    @property
    def shows_debts(self) -> bool:
        """Whether the results are headed as "Owes" is, so that a loser's may be above nothing."""
        nets = (at for at, column in enumerate(self.columns) if column.role == "net")
        return any(names_debts(shown(self.table.head.at(at))) for at in nets)

    @property
    def is_poker_now(self) -> bool:
        return {"id", "left-at", "date"} <= self.roles
