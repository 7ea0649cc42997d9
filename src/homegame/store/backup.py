"""Copying a database while a server is writing to it."""

from __future__ import annotations

import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from homegame.store.database import PATIENCE, Database, StoreError, plain_faults
from homegame.store.schema import FORMAT, metadata


def back_up(source: Database, target: Database) -> None:
    """Copy one instant of `source` to a new file, or to an empty PostgreSQL database."""
    with closing(source), closing(target):
        with source.blamed():
            found = source.format()
            if not found:
                raise StoreError("there is no homegame database there")
            if found < FORMAT and not (source.path and target.path):
                raise StoreError("its format is old. Run `homegame serve` on it once first")
        if target.path is None:
            with target.blamed():
                if target.format():
                    raise StoreError("it already holds a homegame database")
            _copy_rows(source, target)
            return
        with target.blamed():
            if target.path.exists():
                raise StoreError("it exists already, and a backup never overwrites")
            # Under its real name, the copy is whole or absent.
            with tempfile.TemporaryDirectory(dir=target.path.parent) as folder:
                draft = Path(folder, "draft.db")
                draft.touch(mode=0o600)
                if source.path:
                    _copy_pages(source.path, draft)
                else:
                    with closing(Database(draft)) as database:
                        _copy_rows(source, database)
                draft.replace(target.path)


def _copy_pages(source: Path, target: Path) -> None:
    with (
        plain_faults(),
        closing(sqlite3.connect(f"{source.as_uri()}?mode=ro", PATIENCE, uri=True)) as old,
        closing(sqlite3.connect(target)) as new,
    ):
        old.backup(new)
        new.execute("PRAGMA journal_mode=DELETE")  # One file, with nothing beside it.


def _copy_rows(source: Database, target: Database) -> None:
    target.open()
    with source.reading() as old, target.writing() as new:
        if source.path:
            old.exec_driver_sql("BEGIN")
        else:
            old.execution_options(isolation_level="REPEATABLE READ")
        for table in metadata.sorted_tables:
            rows = old.execute(table.select().execution_options(yield_per=1000))
            for some in rows.mappings().partitions():
                new.execute(table.insert(), [dict(row) for row in some])
