import os
import shutil
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from homegame.store import Append, Database, Record, Store, StoreError, back_up
from homegame.store import database as database_module
from homegame.store.schema import FORMAT, FORMAT_TABLE, metadata
from tests.support.databases import KINDS, on_postgres, on_sqlite, run_sql, scratch_database


def test_the_migrations_build_the_schema_that_the_code_uses(store):
    assert store.database.format() == FORMAT
    with store.database.reading() as connection:
        context = MigrationContext.configure(connection, opts={"version_table": FORMAT_TABLE})
        assert compare_metadata(context, metadata) == []


def test_a_newer_format_is_refused_untouched(store, db):
    store.database.close()
    run_sql(db, f"UPDATE {FORMAT_TABLE} SET version_num = '{FORMAT + 1}'")
    before = store.database.path and store.database.path.read_bytes()
    with pytest.raises(StoreError, match="newer homegame"):
        Database(db).open()
    assert before == (store.database.path and store.database.path.read_bytes())
    assert run_sql(db, f"SELECT * FROM {FORMAT_TABLE}") == [(str(FORMAT + 1),)]


@pytest.mark.parametrize("fails", [False, True])
def test_an_older_format_migrates_wholly_or_not_at_all(store, db, tmp_path, monkeypatch, fails):
    store.database.close()
    folder = tmp_path / "migrations"
    shutil.copytree(Path(database_module.__file__).with_name("migrations"), folder)
    (folder / "versions" / "next.py").write_text(
        f"from alembic import op\nrevision, down_revision = '{FORMAT + 1}', '{FORMAT}'\n"
        "def upgrade():\n    op.execute('ALTER TABLE tables ADD COLUMN extra TEXT')\n"
        + "    op.execute('SELECT * FROM missing')\n"
        * fails
    )
    monkeypatch.setattr(database_module, "__file__", str(tmp_path / "database.py"))
    monkeypatch.setattr(database_module, "FORMAT", FORMAT + 1)
    with closing(Database(db)) as database:
        if fails:
            with pytest.raises(StoreError):
                database.open()
        else:
            database.open()
        assert database.format() == FORMAT + (not fails)
    [row] = run_sql(db, "SELECT * FROM tables")
    assert len(row) == len(metadata.tables["tables"].columns) + (not fails)


@on_sqlite
def test_a_file_serves_one_server_at_a_time(store, db):
    with pytest.raises(StoreError, match="another `homegame serve` is running"):
        Database(db).open()
    assert store.append([Append("t", 1, "a")]) == [True]
    store.database.close()
    with closing(Database(db)) as second:
        second.open()
        assert Store(second).entries("t", 0) == ["a"]


@pytest.mark.skipif(os.name != "posix", reason="permission bits are POSIX's")
def test_a_new_file_with_any_name_is_private_to_its_owner(tmp_path):
    path = tmp_path / "new folder" / "50% é?#.db"
    with closing(Database(path)) as database:
        database.open()
        assert database.format() == FORMAT
    assert path.stat().st_mode & 0o077 == 0


def test_what_is_not_our_database_is_named_and_left_alone(tmp_path):
    (tmp_path / "notes.txt").write_text("shopping list\n" * 50)
    run_sql(tmp_path / "other.db", "CREATE TABLE recipes (name)")
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    for name, reason in ("notes.txt", "not a database"), ("other.db", "another program"):
        with pytest.raises(StoreError, match=f"{name}.*{reason}"):
            Database(tmp_path / name).open()
    with pytest.raises(StoreError, match="a folder"):
        Database(tmp_path).open()
    with pytest.raises(StoreError, match="SQLite file, or postgresql"):
        Database("mysql://127.0.0.1/poker")
    assert before == {path: path.read_bytes() for path in tmp_path.iterdir()}


@on_postgres
def test_a_failed_connection_gives_the_cause_but_not_the_password(db):
    database = Database(db + "_missing")
    with pytest.raises(StoreError, match="does not exist") as caught:
        database.open()
    assert (database.engine.url.password or "no password") not in str(caught.value)


@pytest.mark.parametrize("kind", KINDS)
def test_a_backup_taken_during_writes_is_one_whole_instant(store, db, tmp_path, kind):
    stop, started = threading.Event(), threading.Event()

    def write():
        position = 0
        while not stop.is_set():
            position += 1
            hand = Record("hand", position, 1, position, {})
            store.append([Append("t", position, position, None, position, [hand])])
            started.set()

    with scratch_database(kind, tmp_path) as target, ThreadPoolExecutor() as pool:
        writing = pool.submit(write)
        try:
            assert started.wait(20)
            back_up(Database(db), Database(target))
        finally:
            stop.set()
        writing.result()
        with pytest.raises(StoreError, match="already"):
            back_up(Database(db), Database(target))
        with closing(Database(target)) as database:
            database.open()
            copy = Store(database)
            position, _ = copy.checkpoint("t")
            assert position > 0
            assert copy.entries("t", 0) == list(range(1, position + 1))
            assert copy.summaries("t", "hand", 10**9)[::-1] == copy.entries("t", 0)


def test_a_backup_of_nothing_is_refused_and_makes_no_file(tmp_path):
    with pytest.raises(StoreError, match="no homegame database"):
        back_up(Database(tmp_path / "typo.db"), Database(tmp_path / "copy.db"))
    assert not list(tmp_path.iterdir())
