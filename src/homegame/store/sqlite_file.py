"""An SQLite database as files on a disk: claiming them, checking them, and copying them whole."""

import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path

from homegame.store.checksums import COVERED, checksum
from homegame.store.errors import DamagedError, StoreError, plain_faults

PATIENCE = 2.0
"""Seconds to wait for a lock that somebody else holds."""
_JSON = {"log": ("entry",), "tables": ("checkpoint",), "records": ("summary", "body")}
_WRITE_AHEAD = 18
"""The header's byte that is 2 in a file that uses a `-wal` file, and 1 in a backup."""


def beside(path: Path, ending: str) -> Path:
    return path.with_name(path.name + ending)


def backups_of(path: Path) -> list[Path]:
    """A database's automatic backups, the latest first."""
    return sorted(beside(path, "-backups").glob("[0-9]*Z.db"), reverse=True)


def for_sqlite(address: str) -> str:
    """A `file:` address with no host, which SQLite refuses.

    A Windows network path comes as `file://server/share`. With the server as the start of the path,
    SQLite hands `//server/share` to Windows, which opens it.
    """
    rest = address.removeprefix("file://")
    return address if rest.startswith("/") else f"file:////{rest}"


def connect(path: Path, mode: str) -> sqlite3.Connection:
    """A connection that never creates the file: `mode` is "ro" or "rw"."""
    return sqlite3.connect(
        f"{for_sqlite(path.as_uri())}?mode={mode}",
        timeout=PATIENCE,
        isolation_level=None,
        check_same_thread=False,
        uri=True,
    )


def claim(path: Path) -> sqlite3.Connection:
    """Keep other servers off this database until the connection is closed.

    SQLite's own lock, on a file beside the database, works on every system and dies with the
    process.
    """
    path.parent.mkdir(parents=True, exist_ok=True)
    with plain_faults():
        lock = sqlite3.connect(beside(path, "-lock"), timeout=0.5, check_same_thread=False)
        try:
            lock.executescript("PRAGMA journal_mode=OFF; BEGIN EXCLUSIVE")
        except sqlite3.OperationalError as error:
            lock.close()
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                raise
            raise StoreError(
                "another `homegame serve` is running on it. Use that one, stop it, "
                "or give this one its own file with --db"
            ) from None
    return lock


def check_before_opening(path: Path) -> None:
    """Refuse what SQLite would silently take for a new database, or mix with an old log."""
    log = beside(path, "-wal")
    has_log = log.is_file() and log.stat().st_size > 0
    if not path.exists():
        if has_log or backups_of(path):
            left = " and ".join(p.name for p in (log, beside(path, "-backups")) if p.exists())
            raise DamagedError(
                f"it is gone, though there was one here. To start afresh, move {left} away"
            )
    elif path.stat().st_size == 0:
        raise DamagedError("the file has been emptied. To start afresh, delete it")
    elif has_log and not is_claimed(path) and _header(path)[_WRITE_AHEAD:] == b"\1":
        raise DamagedError(
            f"it is a backup, and {log.name} beside it is left from another database and would "
            "corrupt it. Move that file away"
        )


def is_claimed(path: Path) -> bool:
    """Whether a server is running on this database."""
    if not beside(path, "-lock").exists():
        return False
    try:
        claim(path).close()
    except StoreError:
        return True
    return False


def _header(path: Path) -> bytes:
    """Never for a file in use, since closing a file drops a process's POSIX locks on it."""
    with path.open("rb") as file:
        return file.read(_WRITE_AHEAD + 1)


def check_pages(path: Path) -> None:
    """Read the whole file. SQLite checks its structure, and the checksums what it holds."""
    with plain_faults(), closing(connect(path, "ro")) as connection:
        sound = connection.execute("PRAGMA integrity_check(1)").fetchone() == ("ok",)
        if not sound or any(_has_a_bad_row(connection, table) for table in COVERED):
            raise DamagedError("the database is damaged")


def _has_a_bad_row(connection: sqlite3.Connection, table: str) -> bool:
    # A changed byte may not be UTF-8, and has to fail its checksum like any other.
    connection.text_factory = partial(str, encoding="utf-8", errors="replace")
    columns = [column[1] for column in connection.execute(f"PRAGMA table_info({table})")]
    if "checksum" in columns:
        rows = connection.execute(f"SELECT checksum, {', '.join(COVERED[table])} FROM {table}")
        return any(stored != checksum(*values) for stored, *values in rows)
    # Formats 1 and 2 have no checksums, so only damage that breaks their JSON shows.
    if table not in _JSON:
        return False
    broken = " OR ".join(f"NOT json_valid({column})" for column in _JSON[table])
    return connection.execute(f"SELECT 1 FROM {table} WHERE {broken}").fetchone() is not None


@contextmanager
def new_file(path: Path) -> Iterator[Path]:
    """An empty draft, private to its owner, that gets the name `path` only once it is whole."""
    with tempfile.TemporaryDirectory(dir=path.parent) as folder:
        draft = Path(folder, "draft.db")
        draft.touch(mode=0o600)
        yield draft
        draft.replace(path)


def copy_pages(source: sqlite3.Connection, target: Path) -> None:
    """Copy one instant of a database to a new file, unless it is damaged."""
    with new_file(target) as draft:
        with plain_faults(), closing(connect(draft, "rw")) as copy:
            source.backup(copy)
            copy.execute("PRAGMA journal_mode=DELETE")  # One file, with nothing beside it.
        check_pages(draft)


class FileWatch:
    """Notices when a database's files are deleted, replaced or cut short under a running server."""

    def __init__(self, path: Path) -> None:
        self.connection = connect(path, "rw")
        """It keeps the files open, so that even deleted ones can still be copied."""
        self.connection.execute("SELECT 1 FROM sqlite_master").fetchall()
        self._files = path, beside(path, "-wal")
        self._inodes = [file.stat().st_ino for file in self._files]
        self._size = path.stat().st_size

    def check(self) -> None:
        try:
            found = [file.stat() for file in self._files]
        except OSError:
            found = []
        if [it.st_ino for it in found] != self._inodes or found[0].st_size < self._size:
            raise DamagedError("the database's file has been deleted or replaced")
