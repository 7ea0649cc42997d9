"""Alembic's entry point. `homegame.store.database` supplies the connection and its transaction."""

from alembic import context

from homegame.store.schema import FORMAT_TABLE

context.configure(connection=context.config.attributes["connection"], version_table=FORMAT_TABLE)
context.run_migrations()
