"""Opening a database: which one, whether it is sound, its format, and durable settings."""

from __future__ import annotations

import re
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

import platformdirs
import sqlalchemy as sa

from homegame.store import sqlite_file
from homegame.store.errors import DamagedError, StoreError, plain_faults
from homegame.store.schema import FORMAT, FORMAT_TABLE

_MIGRATING = 0x686F6D65  # Names PostgreSQL's advisory lock.


class Database:
    """An SQLite file or a PostgreSQL database. Making one touches nothing."""

    def __init__(self, where: str | Path | None = None) -> None:
        self._claim: sqlite3.Connection | None = None
        self.path: Path | None = None
        """The file, if this is SQLite."""
        self.watch: sqlite_file.FileWatch | None = None
        given = str(where or _default_path())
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
        if self.watch:
            self.watch.check()
        with plain_faults(), self.engine.begin() as connection:
            if self.path:
                # Left to itself the driver would begin late, and not at all for a migration.
                connection.exec_driver_sql("BEGIN IMMEDIATE")
            yield connection

    @contextmanager
    def blamed(self, *, way_back: bool = True) -> Iterator[None]:
        """Name this database in a fault, for whoever runs the command."""
        try:
            yield
        except OSError as error:
            raise StoreError(f"Cannot use {self.name}: {error.strerror}.") from None
        except StoreError as error:
            said = str(error.__cause__ or "").partition("\n")[0]
            detail = f" ({said})" if said and not self.path else ""
            advice = f" {self.way_back()}" if way_back and isinstance(error, DamagedError) else ""
            raise type(error)(f"Cannot use {self.name}: {error}{detail}.{advice}") from None

    def way_back(self) -> str:
        """How to go on from a damaged SQLite file."""
        backups = sqlite_file.backups_of(self.path) if self.path else []
        flag = f' --db "{self.name}"' if self.path != _default_path().resolve() else ""
        if not backups:
            return f"If you have a backup, `homegame restore BACKUP{flag}` puts it back."
        return f"`homegame restore{flag}` goes back to the latest backup, {backups[0].name}."

    def format(self) -> int:
        """The stored format, or 0 for an empty database. Writes nothing."""
        if self.path is None:
            with self.reading() as connection:
                return _format(connection)
        if self.path.is_dir():
            raise StoreError("it is a folder, and a file is needed")
        sqlite_file.check_before_opening(self.path)
        if not self.path.exists():
            return 0
        read_only = partial(sqlite_file.connect, self.path, "ro")
        engine = sa.create_engine("sqlite://", creator=read_only, poolclass=sa.NullPool)
        with plain_faults(), engine.connect() as connection:
            found = _format(connection)
            if not found and sa.inspect(connection).get_table_names():
                raise StoreError("it is another program's database")
            return found

    def check(self) -> int:
        """As `format`, having read every page of an SQLite file."""
        found = self.format()
        if found and self.path:
            sqlite_file.check_pages(self.path)
        return found

    def open(self, before_migrating: Callable[[], object] = lambda: None) -> None:
        """Check, and create or migrate, the database. An SQLite file is claimed until `close`."""
        try:
            with self.blamed():
                found = self.check()
                if self.path:
                    self._prepare(self.path)
                elif not found:
                    self._check_encoding()
                if found:
                    before_migrating()
                if found < FORMAT:
                    self._migrate()
        except StoreError:
            self.close()
            raise

    def close(self) -> None:
        self.engine.dispose()
        for connection in self.watch and self.watch.connection, self._claim:
            if connection:
                connection.close()
        self._claim = self.watch = None

    def _prepare(self, path: Path) -> None:
        self._claim = sqlite_file.claim(path)
        if not path.exists():
            path.touch(mode=0o600)  # It will hold everybody's cards.
        with self.reading() as connection:
            connection.exec_driver_sql("PRAGMA journal_mode=WAL")
            self.watch = sqlite_file.FileWatch(path)

    def _check_encoding(self) -> None:
        with self.reading() as connection:
            encoding = connection.exec_driver_sql("SHOW server_encoding").scalar()
        if encoding != "UTF8":
            raise StoreError(
                f"its encoding is {encoding}, which cannot hold everyone's names. Make one with "
                "`createdb --encoding=UTF8 --template=template0 NAME`"
            )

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


def _default_path() -> Path:
    return platformdirs.user_data_path("homegame", False) / "homegame.db"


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
        connection = sqlite_file.connect(path, "rw")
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
                "client_encoding": "utf8",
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
    def set_up(connection: sa.engine.interfaces.DBAPIConnection, _: object) -> None:
        connection.cursor().execute(f"SET lock_timeout = {round(sqlite_file.PATIENCE * 1000)}")
        # With "off", a move could be acknowledged and then lost. Every other value flushes.
        connection.cursor().execute(
            "SELECT set_config('synchronous_commit', 'on', false) "
            "WHERE current_setting('synchronous_commit') = 'off'"
        )
        connection.commit()

    return engine
