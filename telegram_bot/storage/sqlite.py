"""SQLite: one file, and one copy of the bot."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from sqlalchemy import URL, Connection, Table, create_engine, event
from sqlalchemy.engine.interfaces import DBAPICursor

from telegram_bot.errors import OperatorError
from telegram_bot.storage.backend import ENGINE_OPTIONS, SNAPSHOT, Backend

_PRAGMAS = (
    "journal_mode=WAL",
    "synchronous=NORMAL",
    "foreign_keys=ON",
    "temp_store=MEMORY",
    "journal_size_limit=16777216",
)


class Sqlite(Backend):
    begin = "BEGIN IMMEDIATE"

    def __init__(self, path: Path) -> None:
        self.path, self.name = path, str(path)
        self.engine = create_engine(URL.create("sqlite", database=str(path)), **ENGINE_OPTIONS)
        self._data_version: int | None = None
        event.listen(self.engine, "connect", _configure)
        event.listen(self.engine, "begin", self._begin)

    def is_outage(self, error: BaseException) -> bool:
        # A mistake in the SQL is an OperationalError too.
        code: int = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_ERROR)
        faults = (sqlite3.OperationalError, sqlite3.DatabaseError)
        return type(error) in faults and code != sqlite3.SQLITE_ERROR

    def try_writing(self, connection: Connection) -> None:
        # SQLite opens a read-only file without complaint.
        connection.exec_driver_sql("PRAGMA user_version = 0")

    def last_id(self, connection: Connection, table: Table) -> int:
        query = "SELECT seq FROM sqlite_sequence WHERE name = ?"
        return int(connection.exec_driver_sql(query, (table.name,)).scalar() or 0)

    def set_last_id(self, connection: Connection, table: Table, last: int) -> None:
        connection.exec_driver_sql("DELETE FROM sqlite_sequence WHERE name = ?", (table.name,))
        connection.exec_driver_sql("INSERT INTO sqlite_sequence VALUES (?, ?)", (table.name, last))

    def was_changed_from_outside(self, cursor: DBAPICursor) -> bool:
        cursor.execute("PRAGMA data_version")
        before, self._data_version = self._data_version, int(cursor.fetchall()[0][0])
        return before != self._data_version

    def make_room(self) -> None:
        self.path.parent.mkdir(parents=True, exist_ok=True)

    @contextmanager
    def admitting(self) -> Iterator[None]:
        """The system drops this lock with the process, so a crash leaves nothing to clean up."""
        from filelock import FileLock, Timeout

        lock = FileLock(f"{self.path}.lock", blocking=False)
        try:
            lock.acquire()
        except Timeout:
            raise OperatorError(
                f"Another copy of Tamada is already running on {self.path}. Stop that one first."
            ) from None
        try:
            yield
        finally:
            lock.release()

    def _begin(self, connection: Connection) -> None:
        connection.exec_driver_sql(
            "BEGIN" if connection.get_execution_options().get(SNAPSHOT) else self.begin
        )


def _configure(connection: sqlite3.Connection, _: object) -> None:
    # The driver's own transactions would make savepoints unsound.
    connection.isolation_level = None
    for pragma in _PRAGMAS:
        connection.execute(f"PRAGMA {pragma}")
