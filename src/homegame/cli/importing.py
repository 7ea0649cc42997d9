"""`homegame import`: past nights from Poker Now's ledger or a spreadsheet."""

from __future__ import annotations

import json
import time
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal

import typer

from homegame.cli.common import DbOption, JsonOption
from homegame.cli.databases import StoredGroup, opened_store, read_at_most, table_named
from homegame.cli.import_preview import show_imports, show_preview, show_questions
from homegame.cli.terminal import say
from homegame.errors import AmbiguousError, HomegameError, UnreadableError

if TYPE_CHECKING:
    from homegame.group import Actor, Command
    from homegame.group.imports.choices import Choices
    from homegame.group.imports.hands.reading import LogReading
    from homegame.group.imports.reading import ImportReading
    from homegame.store import Record, Store

_FLAGS = {
    "names": "as",
    "columns": "column",
    "days": "day",
    "sheets": "sheet",
    "skip_rows": "skip-row",
}
"""For the fields of `Choices` that are not named as their flags are."""


def _flag(help: str, *names: str, metavar: str | None = None) -> Any:
    return typer.Option(*names, help=help, metavar=metavar)


def import_nights(
    file: Annotated[
        Path | None,
        typer.Argument(metavar="[FILE]", help="A spreadsheet or a log. None lists the imports."),
    ] = None,
    yes: Annotated[bool, _flag("Import it. Without this, only preview.", "--yes")] = False,
    same: Annotated[
        list[str] | None,
        _flag("Who someone in the file is. May be repeated.", "--as", metavar="NICKNAME=NAME"),
    ] = None,
    column: Annotated[
        list[str] | None,
        _flag(
            "What a column, named by letter or heading, holds: date, player, net, buy-in, rebuys, "
            "cash-out, place, points, results, night, kind, year, month, currency or skip. "
            "May be repeated.",
            metavar="COLUMN=ROLE",
        ),
    ] = None,
    headings: Annotated[
        int | None, _flag("The row that has the headings, or 0 for none.", metavar="ROW")
    ] = None,
    sheet: Annotated[
        list[str] | None, _flag("Read only this sheet. May be repeated.", metavar="NAME")
    ] = None,
    skip_row: Annotated[
        list[str] | None, _flag("Leave a row out. May be repeated.", metavar="ROW")
    ] = None,
    encoding: Annotated[
        str | None, _flag("That of a CSV file, such as windows-1250.", metavar="NAME")
    ] = None,
    dates: Annotated[
        Literal["dmy", "mdy", "ymd"] | None, _flag("Whether the day, month or year is first.")
    ] = None,
    year: Annotated[int | None, _flag("That of the first date that has none.")] = None,
    day: Annotated[
        list[str] | None,
        _flag("The day of nights that have none. May be repeated.", metavar="[NIGHT=]YYYY-MM-DD"),
    ] = None,
    numbers: Annotated[
        Literal["money", "payouts", "totals", "debts", "places", "points"] | None,
        _flag("What the results are. Totals are running totals, and debts are losses."),
    ] = None,
    zeros: Annotated[Literal["even", "absent"] | None, _flag("What a result of 0 means.")] = None,
    buy_in: Annotated[
        float | None, _flag("What each paid, if the file has only payouts.", metavar="AMOUNT")
    ] = None,
    rebuys: Annotated[
        Literal["count", "buy-ins", "amount", "included"] | None,
        _flag("What a column of rebuys holds."),
    ] = None,
    decimal: Annotated[Literal["point", "comma"] | None, _flag("The decimal mark.")] = None,
    unit: Annotated[
        int | None,
        _flag("What 1 in the file is worth: 1 for cents. By default 100.", metavar="CENTS"),
    ] = None,
    currency: Annotated[str | None, _flag("By default the file's, or else the table's.")] = None,
    namesakes: Annotated[
        list[str] | None,
        _flag(
            "Whether players with one name are one person. May be repeated.",
            metavar="NAME=same|different",
        ),
    ] = None,
    doubles: Annotated[
        Literal["once", "twice"] | None, _flag("How to count a night that is in the file twice.")
    ] = None,
    uneven: Annotated[
        Literal["keep", "skip"] | None, _flag("What to do with nights that do not add up.")
    ] = None,
    changed: Annotated[
        Literal["replace", "add", "skip"] | None,
        _flag("What to do with nights that the group has with partly other results."),
    ] = None,
    undo: Annotated[
        int | None, typer.Option(min=1, metavar="N", help="Take import N out again.")
    ] = None,
    table: Annotated[
        str | None, _flag("Which table, if there are several.", metavar="NAME|LINK")
    ] = None,
    db: DbOption = None,
    as_json: JsonOption = False,
) -> None:
    """Add past nights to a group's standings, from a ledger, a spreadsheet or a log of hands.

    Where the file leaves a question open, nothing is imported, the flag that answers it is named,
    and the status is 2.
    """
    from homegame.group import Actor, new_group
    from homegame.group.imports import UndoImport
    from homegame.group.imports.any_file import MOST_BYTES, read_any

    if file and undo:
        raise AmbiguousError("Give a file to import, or --undo, and not both.")
    reading = None
    data = b""
    if file:
        choices = _choices(
            **{"file": file.name[:100], "encoding": encoding, "headings": headings, "year": year},
            **{"dates": dates, "numbers": numbers, "buy_in": buy_in, "rebuys": rebuys},
            **{"decimal": decimal, "unit": unit, "currency": currency, "doubles": doubles},
            **{"uneven": uneven, "changed": changed, "zeros": zeros},
            sheets=sheet or [],
            skip_rows=skip_row or [],
            day=next((it for it in day or () if "=" not in it), None),
            days=_pairs([it for it in day or () if "=" in it], '--day "Week 3=2026-01-31"'),
            columns={k: v.lower() for k, v in _pairs(column, '--column "B=player"').items()},
            namesakes=_pairs(namesakes, '--namesakes "Mike=same"'),
            names=_pairs(same, '--as "Annie=Ann"'),
        )
        reading = read_any(data := read_at_most(file, MOST_BYTES), choices)
    with opened_store(db, to_write=bool(yes or undo)) as (store, exists):
        found = (
            table_named(store, table) if exists or yes else StoredGroup("", 0, new_group("None"))
        )
        if undo:
            _write(store, found, UndoImport(number=undo), Actor(owner=True))
            say(f"Import {undo} has been taken out.")
        elif reading:
            _import(store, found, data, reading, yes=yes, as_json=as_json)
        else:
            show_imports(found.group)


def _import(
    store: Store,
    table: StoredGroup,
    data: bytes,
    reading: ImportReading | LogReading,
    *,
    yes: bool,
    as_json: bool,
) -> None:
    from homegame.group import SERVER
    from homegame.group.imports.any_file import plan_any
    from homegame.group.imports.hands.storing import hand_records
    from homegame.group.imports.repeats import Known
    from homegame.server.past_nights import Past, records_of_import

    known = Past(store, table.id, table.group).known_nights() if table.id else Known()
    plan = plan_any(table.group, known, reading)
    imported = yes and plan.command.nights and not plan.open_questions
    if imported:
        hands = hand_records(data, reading.interview.choices, plan.hands, plan.serial)
        _write(store, table, plan.command, SERVER, records_of_import(plan, hands))
    if as_json:
        print(json.dumps(plan.preview))
    else:
        show_preview(plan.preview, plan.command.number if imported else None)
    if plan.open_questions:
        show_questions(plan.open_questions)
        raise typer.Exit(2)


def _pairs(given: Sequence[str] | None, example: str) -> dict[str, str]:
    pairs = [(key.strip(), to.strip()) for key, _, to in (it.rpartition("=") for it in given or ())]
    if not all(key and to for key, to in pairs):
        raise UnreadableError(f"{example.split()[0]} takes two things, as in {example}.")
    return dict(pairs)


def _choices(**flags: Any) -> Choices:
    from pydantic import ValidationError

    from homegame.group.imports.choices import Choices

    try:
        return Choices(**flags)
    except ValidationError as error:
        first = error.errors()[0]
        field = str(first["loc"][0])
        flag = _FLAGS.get(field, field).replace("_", "-")
        raise UnreadableError(f"--{flag} cannot be used: {first['msg']}.") from None


def _write(
    store: Store,
    table: StoredGroup,
    command: Command,
    actor: Actor,
    records: Sequence[Record] = (),
) -> None:
    from homegame.games import Catalog
    from homegame.group import apply
    from homegame.server.group_log import append_for
    from homegame.server.settings import shuffle

    id, position, group = table
    done = apply(group, command, actor, time.time(), shuffle, Catalog())
    if done and store.append([append_for(id, position, group, done, None, records)]) != [True]:
        raise HomegameError("Something else happened at the table just then. Try again.")
