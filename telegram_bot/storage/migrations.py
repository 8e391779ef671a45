"""Brings a database up to this release's tables."""

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection

from telegram_bot.errors import OperatorError
from telegram_bot.paths import shipped
from telegram_bot.storage.database import Database


def alembic_config(connection: Connection) -> Config:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(shipped("alembic")).replace("%", "%%"))
    return config


def migrate(database: Database) -> None:
    """All or nothing: SQLite changes its tables inside the transaction."""
    with database.explaining_faults(), database.engine.begin() as connection:
        _check_not_newer(connection, database)
        command.upgrade(alembic_config(connection), "head")
        _try_writing(connection)


def check_usable(database: Database) -> None:
    """Finds the faults that `migrate` would, and leaves the tables as they are."""
    with database.explaining_faults():
        database.path.parent.mkdir(parents=True, exist_ok=True)
        with database.engine.begin() as connection:
            _check_not_newer(connection, database)
            _try_writing(connection)


def _try_writing(connection: Connection) -> None:
    # SQLite opens a read-only file without complaint.
    connection.exec_driver_sql("PRAGMA user_version = 0")


def _check_not_newer(connection: Connection, database: Database) -> None:
    stored = MigrationContext.configure(connection).get_current_revision()
    known = {
        script.revision for script in ScriptDirectory.from_config(alembic_config(connection)).walk_revisions()
    }
    if stored and stored not in known:
        raise OperatorError(f"The database {database.path} was written by a newer Tamada. Upgrade Tamada.")
