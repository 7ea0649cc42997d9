"""Scratch databases. PostgreSQL's come from HOMEGAME_TEST_POSTGRES: see `.ci/postgres`."""

import os
import secrets
import sqlite3
from contextlib import closing, contextmanager

import pytest
import sqlalchemy as sa

from tests.support.needs import need

KINDS = ("sqlite", "postgres")


@contextmanager
def scratch_database(kind, folder):
    """What to give `--db` for a new, empty database."""
    if kind == "sqlite":
        yield str(folder / f"{secrets.token_hex(4)}.db")
        return
    url = os.environ.get("HOMEGAME_TEST_POSTGRES")
    need(url, "PostgreSQL, named by HOMEGAME_TEST_POSTGRES")
    name = f"homegame_test_{secrets.token_hex(6)}"
    run_sql(url, f"CREATE DATABASE {name} TEMPLATE template0")
    try:
        yield sa.make_url(url).set(database=name).render_as_string(hide_password=False)
    finally:
        run_sql(url, f"DROP DATABASE {name} WITH (FORCE)")


def connect(where):
    """The driver's own connection, committing each statement, as another program would have."""
    if str(where).startswith("postgresql://"):
        import psycopg

        return psycopg.connect(where, autocommit=True)
    return sqlite3.connect(where, isolation_level=None)


def run_sql(where, statement):
    with closing(connect(where)) as connection:
        cursor = connection.execute(statement)
        return cursor.fetchall() if cursor.description else None


@contextmanager
def locked(where):
    """Keep every writer out of the log."""
    with closing(connect(where)) as connection:
        if isinstance(connection, sqlite3.Connection):
            connection.execute("BEGIN IMMEDIATE")
        else:
            connection.execute("BEGIN")
            connection.execute("LOCK TABLE log IN EXCLUSIVE MODE")
        yield


on_both = pytest.mark.parametrize("db", KINDS, indirect=True)
on_postgres = pytest.mark.parametrize("db", ["postgres"], indirect=True)
on_sqlite = pytest.mark.parametrize("db", ["sqlite"], indirect=True)
