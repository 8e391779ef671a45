"""PostgreSQL, which several copies of the bot share through advisory locks.

All transactions take the same lock. One for each chat would not do: a private message can change any game
of its sender's, a group's move writes to private chats, and all sends draw on one budget.
"""

from typing import Any

import psycopg
from sqlalchemy import URL, Connection, Table, create_engine, event, func, select
from sqlalchemy.engine.interfaces import DBAPICursor

from telegram_bot.storage.backend import ENGINE_OPTIONS, SNAPSHOT, Backend

# The first halves of the locks' keys.
_TURN, _LEAD, _ALIVE = 0x7A3ADA00, 0x7A3ADA01, 0x7A3ADA02
_TAKE_TURN = f"SELECT pg_advisory_xact_lock({_TURN}, 0)"
_LIVING = (
    f"SELECT objid::bigint FROM pg_locks WHERE locktype = 'advisory' AND classid = {_ALIVE} "
    "AND database = (SELECT oid FROM pg_database WHERE datname = current_database())"
)
# A copy speaks every second. One that hangs or is cut off loses its connection, and so its locks.
SILENCE_SECONDS = 20
_CONNECTION = {
    "application_name": "tamada",
    "client_encoding": "utf8",
    "connect_timeout": "5",
    "keepalives_idle": "10",
    "keepalives_interval": "3",
    "tcp_user_timeout": str(SILENCE_SECONDS * 1000),
}
_READ_ONLY, _IDLE_TOO_LONG, _PAST_A_LIMIT = "25006", "25P03", "54"


class Postgres(Backend):
    begin = f"BEGIN ISOLATION LEVEL READ COMMITTED; {_TAKE_TURN}"

    def __init__(self, url: URL) -> None:
        self.name = URL.create("postgresql", None, None, url.host, url.port, url.database).render_as_string()
        url = url.set(drivername="postgresql+psycopg", query={**_CONNECTION, **url.query})
        self.engine = create_engine(url, use_native_hstore=False, **ENGINE_OPTIONS)
        self._told = False
        event.listen(self.engine, "begin", _begin)

    def is_outage(self, error: BaseException) -> bool:
        state = getattr(error, "sqlstate", None) or ""
        if isinstance(error, psycopg.OperationalError | psycopg.InterfaceError):
            return not state.startswith(_PAST_A_LIMIT)
        return state in (_READ_ONLY, _IDLE_TOO_LONG)

    def try_writing(self, connection: Connection) -> None:
        with connection.begin_nested() as trial:
            connection.exec_driver_sql("CREATE TABLE tamada_write_test ()")
            trial.rollback()

    def last_id(self, connection: Connection, table: Table) -> int:
        query = "SELECT pg_sequence_last_value(pg_get_serial_sequence(%s, 'id')::regclass)"
        return int(connection.exec_driver_sql(query, (table.name,)).scalar() or 0)

    def set_last_id(self, connection: Connection, table: Table, last: int) -> None:
        connection.execute(select(func.setval(func.pg_get_serial_sequence(table.name, "id"), last)))

    def was_changed_from_outside(self, cursor: DBAPICursor) -> bool:
        told, self._told = self._told, False
        return told

    def announce_change(self, connection: Connection) -> None:
        connection.exec_driver_sql("NOTIFY tamada")

    def enrol(self, driver: Any, copy: int) -> None:
        driver.autocommit = True
        driver.add_notify_handler(self._note)
        driver.execute(
            f"SET idle_in_transaction_session_timeout = '{SILENCE_SECONDS}s';"
            f"SET idle_session_timeout = '{SILENCE_SECONDS}s';"
            # Shared, since the server may not have noticed yet that this copy's last connection is dead.
            f"LISTEN tamada; SELECT pg_advisory_lock_shared({_ALIVE}, {copy})"
        )

    def living(self, cursor: DBAPICursor) -> set[int]:
        cursor.execute(_LIVING)
        return {copy for (copy,) in cursor.fetchall()}

    def take_lead(self, cursor: DBAPICursor) -> bool:
        cursor.execute(f"SELECT pg_try_advisory_lock({_LEAD}, 0)")
        return bool(cursor.fetchall()[0][0])

    def _note(self, _: object) -> None:
        self._told = True


def _begin(connection: Connection) -> None:
    if connection.get_execution_options().get(SNAPSHOT):
        connection.exec_driver_sql("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY")
    else:
        connection.exec_driver_sql(f"SET TRANSACTION ISOLATION LEVEL READ COMMITTED; {_TAKE_TURN}")
