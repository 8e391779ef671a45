"""What differs between SQLite and PostgreSQL."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from pydantic_core import from_json, to_json
from sqlalchemy import Connection, Engine, NullPool, Table
from sqlalchemy.engine.interfaces import DBAPICursor

ENGINE_OPTIONS: dict[str, Any] = {
    "poolclass": NullPool,
    "json_serializer": lambda value: to_json(value).decode(),
    "json_deserializer": from_json,
    # An error's text would otherwise carry what people wrote, and games' secrets, into the log.
    "hide_parameters": True,
}
# An execution option: the connection reads one moment's data, and keeps no writer waiting.
SNAPSHOT = "tamada_snapshot"


class DatabaseDownError(Exception):
    """The database is at fault and not the work, which can be tried again."""


class Backend(ABC):
    """Transactions take turns, whichever process runs them, so no caller ever thinks about locks."""

    engine: Engine
    # For messages. It has no password.
    name: str
    # The SQL that opens a transaction and waits for its turn.
    begin: str

    @abstractmethod
    def is_outage(self, error: BaseException) -> bool:
        """The database is at fault, and not what was asked of it."""

    @abstractmethod
    def try_writing(self, connection: Connection) -> None:
        """Raises where the database is only there to be read."""

    @abstractmethod
    def last_id(self, connection: Connection, table: Table) -> int:
        """The highest id that the table's counter has ever given out."""

    @abstractmethod
    def set_last_id(self, connection: Connection, table: Table, last: int) -> None: ...

    @abstractmethod
    def was_changed_from_outside(self, cursor: DBAPICursor) -> bool:
        """Since the last call, by something that leaves work behind, such as a restore."""

    def announce_change(self, connection: Connection) -> None:
        """Makes `was_changed_from_outside` true for the copies that are running."""
        return

    def make_room(self) -> None:
        """Before the first connection."""
        return

    @contextmanager
    def admitting(self) -> Iterator[None]:
        """Around a copy's whole run. Raises `OperatorError` if there is no place for it."""
        yield

    def enrol(self, driver: Any, copy: int) -> None:
        """Makes this connection the sign that the copy is alive."""
        return

    def living(self, cursor: DBAPICursor) -> set[int]:
        """The copies that are enrolled now."""
        return set()

    def take_lead(self, cursor: DBAPICursor) -> bool:
        """True for one connection only, until it closes."""
        return True
