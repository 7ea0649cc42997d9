"""Backing a database up, restoring it, and moving a group out of it or into it."""

from __future__ import annotations

import os
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Annotated, NamedTuple

import typer

from homegame.cli.common import DbOption
from homegame.cli.terminal import say
from homegame.errors import AmbiguousError, HomegameError, UnreadableError

if TYPE_CHECKING:
    from homegame.group import Group
    from homegame.store import Store

_MOST_BYTES = 1_000_000_000


class StoredGroup(NamedTuple):
    id: str
    position: int
    group: Group


def backup(
    target: Annotated[
        str,
        typer.Argument(metavar="TARGET", help="A new file, or an empty postgresql://... database."),
    ],
    db: DbOption = None,
) -> None:
    """Copy the database, safely, even in the middle of a hand."""
    from homegame.store import Database, back_up

    source, copy = Database(db), Database(target)
    back_up(source, copy)
    how = (
        "`homegame restore` puts it back" if copy.path else "To use it, give it to `serve` as --db"
    )
    say(f"Copied {source.name} to {copy.name}. {how}.")


def restore(
    backup: Annotated[
        Path | None,
        typer.Argument(metavar="[BACKUP]", help="By default, the latest sound automatic backup."),
    ] = None,
    db: DbOption = None,
) -> None:
    """Put a backup in the database's place, and keep the file that was there."""
    from homegame import store

    database = store.Database(db)
    used, kept = store.restore(database, backup)
    say(f"Restored {database.name} from {used}.")
    if kept:
        say(f"The file that was there is kept as {kept}.")


def move_out(
    file: Annotated[
        Path, typer.Argument(metavar="FILE", help="A new file, such as friday.homegame.")
    ],
    table: Annotated[
        str | None, typer.Option(metavar="NAME|LINK", help="Which table, if there are several.")
    ] = None,
    public: Annotated[
        bool, typer.Option("--public", help="Leave out hidden cards, PINs and the group's link.")
    ] = False,
    db: DbOption = None,
) -> None:
    """Write one group to a file, for `move-in` on another server.

    The file holds everyone's cards, as the database does. The group also stays where it is.
    """
    from homegame.server import group_file

    with opened_store(db, to_write=False) as (store, exists):
        if not exists or not store.count_tables():
            raise HomegameError(f"{store.database.name} has no table to move.")
        id, _, group = table_named(store, table)
        data = group_file.write(store, id, group, with_secrets=not public)
    try:
        with open(file, "xb", opener=lambda path, flags: os.open(path, flags, 0o600)) as out:
            out.write(data)
    except OSError as error:
        raise HomegameError(f"{file}: cannot be written: {error.strerror}.") from None
    say(f"Wrote {group.name} to {file}. `homegame move-in` adds it to another server.")
    if not public:
        say("It holds everyone's hidden cards, so give it only to whoever runs that server.")


def move_in(
    file: Annotated[
        Path, typer.Argument(metavar="FILE", help="From `move-out`, or from the page.")
    ],
    db: DbOption = None,
) -> None:
    """Add a group from another server. No table that is here changes."""
    from homegame.server import group_file

    data = read_at_most(file, _MOST_BYTES)
    with opened_store(db, to_write=True) as (store, _):
        name, path, claim = group_file.read(store, data, time.time())
    say(f"{name} is now in {store.database.name}. After this server's address, its link is {path}")
    if claim:
        say(f"Its host takes their seat, once and within a week, with {path}{claim}")


@contextmanager
def opened_store(db: str | None, *, to_write: bool) -> Iterator[tuple[Store, bool]]:
    """The store, and whether it held anything. Only looking never upgrades a database."""
    from homegame.store import Database, Store, sqlite_file
    from homegame.store.schema import FORMAT

    with ExitStack() as stack:
        database = stack.enter_context(closing(Database(db)))
        with database.blamed():
            found = database.format()
        if to_write:
            database.open()
        elif 0 < found < FORMAT and database.path:
            copy = Path(stack.enter_context(TemporaryDirectory())) / "preview.db"
            with closing(sqlite_file.connect(database.path, "ro")) as source:
                sqlite_file.copy_pages(source, copy)
            database = stack.enter_context(closing(Database(copy)))
            database.open()
        elif 0 < found < FORMAT:
            raise HomegameError(
                "The database is from an earlier release. Run `homegame serve` once to upgrade it."
            )
        yield Store(database), bool(found)


def read_at_most(file: Path, most: int) -> bytes:
    try:
        with file.open("rb") as opened:
            return opened.read(most + 1)
    except OSError as error:
        raise UnreadableError(f"{file}: cannot be read: {error.strerror}.") from None


def table_named(store: Store, wanted: str | None) -> StoredGroup:
    from homegame.server.group_log import load
    from homegame.server.house import new_table

    tables = store.list_tables()
    if not tables:
        tables = [(store.first_table(*new_table("Poker night")), "Poker night")]
    found = [
        id for id, name in tables if not wanted or id in wanted or name.lower() == wanted.lower()
    ]
    if len(found) != 1:
        listed = ", ".join(f"{name} ({id})" for id, name in tables[:20])
        raise AmbiguousError(f"Name one of the tables with --table: {listed}.")
    loaded = load(store, found[0])
    assert loaded
    return StoredGroup(found[0], *loaded)
