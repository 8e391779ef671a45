"""Transactions, run one at a time in a worker thread."""

import asyncio
import json
import sqlite3
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import TypeVar

from filelock import FileLock, Timeout
from sqlalchemy import Connection, Engine, event, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError
from sqlalchemy.pool import PoolProxiedConnection
from sqlmodel import create_engine

from telegram_bot.errors import OperatorError
from telegram_bot.storage.store import Store

T = TypeVar("T")


class DatabaseDownError(Exception):
    """The database is at fault and not the work, which can be tried again."""


class Database:
    def __init__(self, url: str) -> None:
        self.path = _sqlite_path(url)
        self.engine = _sqlite_engine(self.path)
        self._connection: PoolProxiedConnection | None = None
        self._worker = ThreadPoolExecutor(1, thread_name_prefix="database")

    async def run(self, work: Callable[[Store], T]) -> T:
        """Commits if `work` returns, and rolls back if it raises."""
        return await asyncio.get_running_loop().run_in_executor(self._worker, self.run_here, work)

    def run_here(self, work: Callable[[Store], T]) -> T:
        try:
            connection = self._connection = self._connection or self.engine.raw_connection()
            cursor = connection.cursor()
            cursor.execute("BEGIN IMMEDIATE")
            try:
                store = Store(cursor, self.engine.dialect)
                result = work(store)
                store.flush()
                connection.commit()
            except BaseException:
                connection.rollback()
                raise
        except sqlite3.OperationalError as error:
            raise DatabaseDownError(str(error)) from error
        return result

    def close(self) -> None:
        self._worker.shutdown()
        if self._connection:
            self._connection.close()
        self.engine.dispose()

    @contextmanager
    def explaining_faults(self) -> Iterator[None]:
        try:
            yield
        except (OSError, DBAPIError) as error:
            cause = error.strerror if isinstance(error, OSError) else error.orig
            raise OperatorError(
                f"The database {self.path} cannot be written ({cause}). "
                "Mend that, or point TAMADA_DATABASE_URL at another place."
            ) from None

    @contextmanager
    def sole_use(self) -> Iterator[None]:
        """The system drops this lock with the process, so a crash leaves nothing to clean up."""
        lock = FileLock(f"{self.path}.lock", blocking=False)
        with self.explaining_faults():
            self.path.parent.mkdir(parents=True, exist_ok=True)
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


def _sqlite_path(url: str) -> Path:
    try:
        parts = make_url(url)
    except (ArgumentError, ValueError):
        parts = None
    if parts is None or parts.get_backend_name() != "sqlite" or parts.database in (None, "", ":memory:"):
        raise OperatorError("TAMADA_DATABASE_URL must name an SQLite file, such as sqlite:///tamada.db.")
    return Path(str(parts.database)).expanduser().absolute()


def _sqlite_engine(path: Path) -> Engine:
    engine = create_engine(
        make_url("sqlite://").set(database=str(path)),
        json_serializer=partial(json.dumps, separators=(",", ":")),
        # An error's text would otherwise carry what people wrote, and games' secrets, into the log.
        hide_parameters=True,
    )

    @event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, _: object) -> None:
        # The driver's own transactions would make savepoints unsound.
        connection.isolation_level = None
        for pragma in ("journal_mode=WAL", "synchronous=NORMAL", "foreign_keys=ON"):
            connection.execute(f"PRAGMA {pragma}")

    @event.listens_for(engine, "begin")
    def begin(connection: Connection) -> None:
        connection.exec_driver_sql("BEGIN IMMEDIATE")

    return engine
