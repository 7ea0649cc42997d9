"""Opening a database: which one, its format, durable settings, and its faults in plain words."""

from __future__ import annotations

import re
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import platformdirs
import sqlalchemy as sa

from homegame.errors import HomegameError
from homegame.store.schema import FORMAT, FORMAT_TABLE

PATIENCE = 2.0
"""Seconds to wait for a lock that somebody else holds."""
_MIGRATING = 0x686F6D65  # Names PostgreSQL's advisory lock.

# By SQLite's primary result code, or PostgreSQL's SQLSTATE.
_FAULTS: dict[int | str | None, str] = {
    **dict.fromkeys((sqlite3.SQLITE_FULL, "53100"), "the server's disk is full"),
    **dict.fromkeys(
        (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED, "55P03"),
        "the database is locked by another program",
    ),
    **dict.fromkeys((sqlite3.SQLITE_READONLY, "25006"), "the database is read-only"),
    sqlite3.SQLITE_IOERR: "the server's disk is full or failing",
    sqlite3.SQLITE_CANTOPEN: "the database file cannot be opened",
    sqlite3.SQLITE_NOTADB: "the file is not a database",
    sqlite3.SQLITE_CORRUPT: "the database is damaged",
    "42501": "the database's user lacks a permission",
    "42P07": "the database holds another program's tables",
}


class StoreError(HomegameError):
    """The database cannot be opened, read or written. The message holds none of its contents."""


@contextmanager
def plain_faults() -> Iterator[None]:
    """Turn a driver's error into a `StoreError` that is fit for players and for logs."""
    try:
        yield
    except (sa.exc.DBAPIError, sqlite3.Error) as error:
        cause = getattr(error, "orig", error)
        code = getattr(cause, "sqlite_errorcode", 0) & 0xFF or getattr(cause, "sqlstate", None)
        vague = f"the database failed with code {code}" if code else "the database is out of reach"
        raise StoreError(_FAULTS.get(code, vague)) from cause
    except sa.exc.TimeoutError as error:
        raise StoreError("the database is too busy") from error


class Database:
    """An SQLite file or a PostgreSQL database. Making one touches nothing."""

    def __init__(self, where: str | Path | None = None) -> None:
        self._claim: sqlite3.Connection | None = None
        self.path: Path | None = None
        """The file, if this is SQLite."""
        given = str(where or platformdirs.user_data_path("homegame", False) / "homegame.db")
        if re.match(r"postgres(ql)?(\+psycopg)?://", given):
            self.engine = _postgres_engine(given)
            self.name = self.engine.url.set(drivername="postgresql", query={}).render_as_string()
            return
        given = given.removeprefix("sqlite:///")
        if "://" in given or given in ("", ":memory:"):
            raise StoreError("A database is the path of an SQLite file, or postgresql://...")
        self.path = Path(given).expanduser().resolve()
        self.name = str(self.path)
        self.engine = _sqlite_engine(self.path)

    @contextmanager
    def reading(self) -> Iterator[sa.Connection]:
        with plain_faults(), self.engine.connect() as connection:
            yield connection

    @contextmanager
    def writing(self) -> Iterator[sa.Connection]:
        """A transaction that is on the disk when the block ends."""
        with plain_faults(), self.engine.begin() as connection:
            if self.path:
                # Left to itself the driver would begin late, and not at all for a migration.
                connection.exec_driver_sql("BEGIN IMMEDIATE")
            yield connection

    @contextmanager
    def blamed(self) -> Iterator[None]:
        """Name this database in a fault, for whoever runs the command."""
        try:
            yield
        except OSError as error:
            raise StoreError(f"Cannot use {self.name}: {error.strerror}.") from None
        except StoreError as error:
            said = str(error.__cause__ or "").partition("\n")[0]
            detail = f" ({said})" if said and not self.path else ""
            raise StoreError(f"Cannot use {self.name}: {error}{detail}.") from None

    def format(self) -> int:
        """The stored format, or 0 for an empty database. Writes nothing."""
        if self.path is None:
            with self.reading() as connection:
                return _format(connection)
        if self.path.is_dir():
            raise StoreError("it is a folder, and a file is needed")
        if not self.path.exists():
            return 0
        url = sa.URL.create(
            "sqlite", database=self.path.as_uri(), query={"mode": "ro", "uri": "true"}
        )
        with plain_faults(), sa.create_engine(url, poolclass=sa.NullPool).connect() as connection:
            found = _format(connection)
            if not found and sa.inspect(connection).get_table_names():
                raise StoreError("it is another program's database")
            return found

    def open(self) -> None:
        """Create or migrate the database. An SQLite file is claimed until `close`."""
        try:
            with self.blamed():
                found = self.format()
                if self.path:
                    self._prepare(self.path)
                if found < FORMAT:
                    self._migrate()
        except StoreError:
            self.close()
            raise

    def close(self) -> None:
        self.engine.dispose()
        if self._claim:
            self._claim.close()
            self._claim = None

    def _prepare(self, path: Path) -> None:
        path.parent.mkdir(parents=True, exist_ok=True)
        if not path.exists():
            path.touch(mode=0o600)  # It will hold everybody's cards.
        # SQLite's own lock, on a file beside the database, works on every system and dies with
        # the process.
        with plain_faults():
            self._claim = sqlite3.connect(f"{path}-lock", timeout=0.5, check_same_thread=False)
            try:
                self._claim.executescript("PRAGMA journal_mode=OFF; BEGIN EXCLUSIVE")
            except sqlite3.OperationalError as error:
                if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                    raise
                raise StoreError(
                    "another `homegame serve` is running on it. Use that one, stop it, "
                    "or give this one its own file with --db"
                ) from None
        with self.reading() as connection:
            connection.exec_driver_sql("PRAGMA journal_mode=WAL")

    def _migrate(self) -> None:
        from alembic import command
        from alembic.config import Config

        config = Config()
        folder = str(Path(__file__).with_name("migrations"))
        config.set_main_option("script_location", folder.replace("%", "%%"))
        with self.writing() as connection:
            if self.path is None:
                # Servers that start together take turns.
                connection.exec_driver_sql("SET LOCAL lock_timeout = '10min'")
                connection.execute(sa.select(sa.func.pg_advisory_xact_lock(_MIGRATING)))
            config.attributes["connection"] = connection
            command.upgrade(config, "head")


def _format(connection: sa.Connection) -> int:
    if not sa.inspect(connection).has_table(FORMAT_TABLE):
        return 0
    found = str(connection.scalar(sa.text(f"SELECT version_num FROM {FORMAT_TABLE}")))
    if not found.isdecimal() or int(found) > FORMAT:
        raise StoreError(
            f"it was written by a newer homegame (format {found}; this one reads up to {FORMAT})"
            " and has been left as it is. Upgrade homegame"
        )
    return int(found)


def _sqlite_engine(path: Path) -> sa.Engine:
    def connect() -> sqlite3.Connection:
        connection = sqlite3.connect(
            path, timeout=PATIENCE, isolation_level=None, check_same_thread=False
        )
        # macOS needs fullfsync for a commit to outlive a power cut.
        connection.executescript(
            "PRAGMA synchronous=FULL; PRAGMA fullfsync=ON; PRAGMA foreign_keys=ON"
        )
        return connection

    return sa.create_engine(
        "sqlite://", creator=connect, poolclass=sa.QueuePool, hide_parameters=True
    )


def _postgres_engine(given: str) -> sa.Engine:
    try:
        url = sa.make_url(given).set(drivername="postgresql+psycopg")
        engine = sa.create_engine(
            url,
            hide_parameters=True,
            pool_pre_ping=True,
            # Notice within seconds that the network has dropped a connection.
            connect_args={
                "connect_timeout": 5,
                "keepalives_idle": 10,
                "keepalives_interval": 2,
                "tcp_user_timeout": 20_000,
            },
        )
    except ImportError:
        raise StoreError("PostgreSQL needs its driver: install homegame[postgres].") from None
    except (sa.exc.ArgumentError, ValueError):
        raise StoreError(
            "A PostgreSQL address looks like postgresql://user:password@host:5432/name."
        ) from None

    @sa.event.listens_for(engine, "connect")
    def set_patience(connection: sa.engine.interfaces.DBAPIConnection, _: object) -> None:
        connection.cursor().execute(f"SET lock_timeout = {round(PATIENCE * 1000)}")
        connection.commit()

    return engine
