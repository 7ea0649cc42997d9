"""How servers that share a PostgreSQL database wake each other. SQLite has one server.

A notice is only a hint: order comes from the log's primary key, and a server that misses a
notice finds out when its next append loses.
"""

from __future__ import annotations

import json
import logging
import secrets
import threading
from collections.abc import Callable, Sequence
from typing import NamedTuple

import sqlalchemy as sa

from homegame.store.database import Database

_CHANNEL = "homegame"
_NOTIFY = sa.text(f"SELECT pg_notify('{_CHANNEL}', n) FROM unnest(CAST(:notices AS text[])) n")
_log = logging.getLogger("homegame")


class Notice(NamedTuple):
    table: str
    position: int
    """How far the sender knows the table's log to reach."""
    present: Sequence[str] | None = None
    """The people who are connected to the sender, if this notice is about them."""
    sender: str = ""


class News:
    def __init__(self, database: Database) -> None:
        self.shared = database.path is None
        self._database = database
        self._me = secrets.token_hex(6)
        self._stopping = threading.Event()
        self._thread: threading.Thread | None = None

    def tell_within(self, connection: sa.Connection, notices: Sequence[Notice]) -> None:
        """Tell the other servers, if and when this transaction commits."""
        if self.shared and notices:
            texts = [json.dumps(notice._replace(sender=self._me)) for notice in notices]
            connection.execute(_NOTIFY, {"notices": texts})

    def tell(self, notices: Sequence[Notice]) -> None:
        with self._database.writing() as connection:
            self.tell_within(connection, notices)

    def listen(self, heard: Callable[[Notice], object], missed: Callable[[], object]) -> None:
        """From a thread, call `heard` for each notice, and `missed` after any gap in listening."""
        if self.shared:
            self._thread = threading.Thread(target=self._listen, args=(heard, missed), daemon=True)
            self._thread.start()

    def stop(self) -> None:
        self._stopping.set()
        if self._thread:
            self._thread.join()

    def _listen(self, heard: Callable[[Notice], object], missed: Callable[[], object]) -> None:
        import psycopg

        while not self._stopping.is_set():
            try:
                pooled = self._database.engine.raw_connection()
                connection = pooled.driver_connection
                assert isinstance(connection, psycopg.Connection)
                pooled.detach()
                with connection:
                    connection.autocommit = True
                    connection.execute(f"LISTEN {_CHANNEL}")
                    missed()
                    while not self._stopping.is_set():
                        for notify in connection.notifies(timeout=0.2):
                            self._hear(notify.payload, heard)
            except (psycopg.Error, sa.exc.SQLAlchemyError):
                _log.warning("Lost the database's notices; trying again.")
                self._stopping.wait(1)

    def _hear(self, payload: str, heard: Callable[[Notice], object]) -> None:
        try:
            notice = Notice(*json.loads(payload))
        except (TypeError, ValueError):
            return  # Anybody on the database can notify any channel.
        if notice.sender != self._me:
            heard(notice)
