"""Transactions, run one at a time."""

import secrets
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import TypeVar

from sqlalchemy import make_url
from sqlalchemy.engine.interfaces import DBAPICursor
from sqlalchemy.exc import ArgumentError, DBAPIError
from sqlalchemy.pool import PoolProxiedConnection

from telegram_bot.errors import OperatorError
from telegram_bot.storage.backend import Backend, DatabaseDownError
from telegram_bot.storage.sqlite import Sqlite
from telegram_bot.storage.store import Store
from telegram_bot.storage.turns import InAThread, OnTheLoop

__all__ = ["Database", "DatabaseDownError", "RollCall"]

T = TypeVar("T")


@dataclass(frozen=True)
class RollCall:
    others: set[int]
    # The database may hold work that nobody was woken for.
    unsettled: bool


class Database:
    def __init__(self, place: str | Backend) -> None:
        self.backend = _backend(place) if isinstance(place, str) else place
        self.engine, self.name = self.backend.engine, self.backend.name
        # This copy of the bot, among those that share the database.
        self.copy = 1 + secrets.randbelow(2**31 - 1)
        self.leads = False
        self._had_outage = False
        self._open: tuple[PoolProxiedConnection, DBAPICursor] | None = None
        self._turns = OnTheLoop() if isinstance(self.backend, Sqlite) else InAThread()

    async def run(self, work: Callable[[Store], T]) -> T:
        """Commits if `work` returns, and rolls back if it raises."""
        return await self._turns.run(partial(self.run_here, work))

    def run_here(self, work: Callable[[Store], T]) -> T:
        with self._cursor() as cursor:
            cursor.execute(self.backend.begin)
            try:
                store = Store(cursor, self.backend)
                result = work(store)
                store.flush()
                store.execute("COMMIT")
            except DatabaseDownError:
                raise
            except BaseException:
                cursor.execute("ROLLBACK")
                raise
        return result

    async def roll_call(self) -> RollCall:
        def call() -> RollCall:
            with self._cursor() as cursor:
                others = self.backend.living(cursor) - {self.copy}
                unsettled = self.backend.was_changed_from_outside(cursor) or self._had_outage
            self._had_outage = False
            return RollCall(others, unsettled)

        return await self._turns.run(call)

    async def take_lead(self) -> bool:
        """One copy leads, until it ends or loses its connection."""

        def take() -> bool:
            with self._cursor() as cursor:
                self.leads = self.backend.take_lead(cursor)
            return self.leads

        return await self._turns.run(take)

    def close(self) -> None:
        self._turns.close()
        self._disconnect()
        self.engine.dispose()

    @contextmanager
    def explaining_faults(self) -> Iterator[None]:
        try:
            yield
        except (OSError, DBAPIError) as error:
            cause = error.strerror if isinstance(error, OSError) else str(error.orig).partition("\n")[0]
            raise OperatorError(
                f"The database {self.name} cannot be written ({cause}). "
                "Mend that, or point TAMADA_DATABASE_URL at another place."
            ) from None

    @contextmanager
    def as_a_copy(self) -> Iterator[None]:
        with ExitStack() as stack:
            with self.explaining_faults():
                self.backend.make_room()
                stack.enter_context(self.backend.admitting())
            yield

    @contextmanager
    def _cursor(self) -> Iterator[DBAPICursor]:
        """After an outage the next call connects anew."""
        try:
            if self._open is None:
                connection = self.engine.raw_connection()
                self._open = connection, connection.cursor()
                self.backend.enrol(connection.driver_connection, self.copy)
            yield self._open[1]
        except Exception as error:
            if not (isinstance(error, DatabaseDownError) or self.backend.is_outage(error)):
                raise
            self._disconnect()
            self._had_outage = True
            raise DatabaseDownError(str(error).partition("\n")[0]) from None

    def _disconnect(self) -> None:
        self.leads = False
        if self._open:
            (connection, cursor), self._open = self._open, None
            with suppress(Exception):
                cursor.close()
            connection.invalidate()


def _backend(url: str) -> Backend:
    try:
        parts = make_url(url)
    except (ArgumentError, ValueError):
        parts = make_url("unknown://")
    kind = parts.get_backend_name()
    if kind == "sqlite" and parts.database not in (None, "", ":memory:"):
        return Sqlite(Path(str(parts.database)).expanduser().absolute())
    if kind not in ("postgresql", "postgres"):
        raise OperatorError(
            "TAMADA_DATABASE_URL must name an SQLite file or a PostgreSQL database, "
            "such as sqlite:///tamada.db or postgresql://user:password@host/tamada."
        )
    try:
        from telegram_bot.storage.postgres import Postgres
    except ImportError:
        raise OperatorError(
            'PostgreSQL needs Tamada\'s `postgres` extra. Install it with: pip install ".[postgres]"'
        ) from None
    return Postgres(parts)
