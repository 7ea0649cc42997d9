"""Questions about results that can be read, but that may mean something else."""

from collections import defaultdict
from collections.abc import Hashable, Mapping, Sequence
from decimal import Decimal

from homegame.group.imports.amounts import amount_in
from homegame.group.imports.choices import ImportQuestion, Interview, Role
from homegame.group.imports.columns import keys_of
from homegame.group.imports.files import address, letter
from homegame.group.imports.layout import SheetLayout
from homegame.group.imports.results import PlayerResult, night_of
from homegame.language import Message, tr

_ZEROS = {"even": tr("They played and broke even"), "absent": tr("They did not play")}


def without_absentees(results: list[PlayerResult], interview: Interview) -> list[PlayerResult]:
    """In a grid that never leaves a player's cell blank, a 0 may stand for staying at home."""
    grid = [it for it in results if "results" in it.entry.cells]
    in_order = dict.fromkeys(night_of(it.entry) for it in grid)
    nights = {night: at for at, night in enumerate(in_order)}
    played: dict[str, set[int]] = defaultdict(set)
    for it in grid:
        played[it.entry.name].add(nights[night_of(it.entry)])
    has_blanks = any(len(some) < len(nights) - min(some) for some in played.values())
    active = {night_of(it.entry) for it in grid if it.net}
    zero = next((it for it in grid if it.net == 0 and night_of(it.entry) in active), None)
    if zero and not has_blanks and len(nights) > 1:
        question = tr("What does a 0 mean, such as {name}'s?", name=zero.entry.name)
        interview.ask("zeros", question, _ZEROS)
    return [it for it in results if it.net != 0 or interview.choices.zeros != "absent"]


def ask_about_places(
    results: Sequence[PlayerResult], layout: SheetLayout, interview: Interview
) -> None:
    """A "Position" may be a seat. It is in doubt once a loser is placed ahead of a winner."""
    nights: dict[Hashable, list[PlayerResult]] = defaultdict(list)
    for it in results:
        nights[night_of(it.entry)].append(it)
    for night in nights.values():
        losers = [it.place for it in night if it.place and it.net and it.net < 0]
        winners = [it.place for it in night if it.place and it.net and it.net > 0]
        several_games = len({it.entry.name for it in night}) < len(night)
        if losers and winners and min(losers) < max(winners) and not several_games:
            text = tr("Someone who lost is placed ahead of a winner. What is in column {column}?")
            options = {
                "place": tr("Places in a tournament"),
                "skip": tr("Seats, or something else"),
            }
            _ask_about_column(layout, "place", text, options, interview)
            return


def ask_about_nets(
    results: Sequence[PlayerResult], layout: SheetLayout, mark: str, interview: Interview
) -> None:
    """A column of nets has to agree with the buy-ins and cash-outs beside it."""
    for it in results if "rebuys" not in layout.roles else ():
        paid, taken = (
            [amount for cell in it.entry.cells.get(role, ()) if (amount := amount_in(cell, mark))]
            for role in ("buy-in", "cash-out")
        )
        net = sum(taken, Decimal()) - sum(map(abs, paid), Decimal())
        if paid and taken and it.net is not None and abs(net - it.net) >= 1:
            text = tr(
                "In row {row}, column {column} is not the cash-out less the buy-in. Which counts?",
                row=it.entry.row.key,
            )
            options = {"net": tr("That column"), "skip": tr("The cash-out and the buy-in")}
            _ask_about_column(layout, "net", text, options, interview)
            return


def _ask_about_column(
    layout: SheetLayout, role: Role, text: Message, options: Mapping[str, str], interview: Interview
) -> None:
    """Asks about the column with that role, unless the user gave it the role."""
    chosen = {key.casefold() for key in interview.choices.columns}
    for at in layout.shared:
        if layout.columns[at].role == role and chosen.isdisjoint(keys_of(layout.table, at)):
            key = address(layout.table.sheet, letter(at))
            flag = "--column " + " or ".join(f'"{key}={answer}"' for answer in options)
            interview.put(
                ImportQuestion("columns", text.fill(column=letter(at)), flag, options, key)
            )
