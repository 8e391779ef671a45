"""A backup is one SQLite file, whichever kind of database it comes from or goes into."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy import Connection, func, select
from sqlalchemy.exc import DBAPIError
from sqlmodel import col

from telegram_bot.errors import OperatorError
from telegram_bot.storage.backend import SNAPSHOT
from telegram_bot.storage.copying import has_rows, replace_rows, tables_in
from telegram_bot.storage.database import Database, DatabaseDownError
from telegram_bot.storage.migrations import migrate, revision_of
from telegram_bot.storage.sqlite import Sqlite
from telegram_bot.storage.statements import Statement
from telegram_bot.storage.store import Store, table_of
from telegram_bot.storage.tables import (
    GameRow,
    Handling,
    InboxRow,
    LiveMessage,
    OutboxRow,
    Priority,
    Sent,
    Status,
)

_ON_SHOW = Statement[str](
    select(col(LiveMessage.chat_id), col(LiveMessage.slot), col(LiveMessage.topic), col(LiveMessage.screen))
)
_GAMES_GOING_ON = Statement[int](select(table_of(GameRow).c.id).filter_by(status=Status.RUNNING.value))


def back_up(database: Database, file: Path, replace: bool = False) -> int:
    """Returns the number of games. The file appears whole or not at all, and only its owner can read it."""
    _refuse_the_database_itself(database, file)
    if isinstance(database.backend, Sqlite) and not database.backend.path.is_file():
        raise OperatorError(f"There is no database at {database.name}. Check TAMADA_DATABASE_URL.")
    with _explaining(f"The database {database.name} cannot be copied to {file}"):
        if file.exists() and not replace:
            raise OperatorError(f"{file} exists already. Choose another name, or add --replace.")
        with TemporaryDirectory(prefix=".tamada-", dir=file.parent) as folder:
            draft = Path(folder) / "backup.db"
            games = _export(database, draft)
            with closing(sqlite3.connect(draft)) as finished:
                # So that it needs no file beside it, and can be read where nothing can be written.
                finished.execute("PRAGMA journal_mode=DELETE")
            draft.chmod(0o600)
            with draft.open("rb+") as written:
                os.fsync(written.fileno())
            draft.replace(file)
    return games


def restore(database: Database, file: Path, replace: bool = False) -> int:
    """Returns the number of games. It is one transaction, and the file is left as it is."""
    _refuse_the_database_itself(database, file)
    if not file.is_file():
        raise OperatorError(f"There is no file {file}.")
    with TemporaryDirectory(prefix="tamada-") as folder, closing(_at(Path(folder) / "draft.db")) as draft:
        with _explaining(f"{file} is no sound backup"):
            _open_backup(file, draft)
        migrate(database)
        with database.explaining_faults(), draft.engine.begin() as source, database.engine.begin() as target:
            # What has been sent in the last minute still counts against Telegram's limits.
            tables = tables_in(source, without=[table_of(Sent).name])
            if not replace and has_rows(target, tables):
                raise OperatorError(
                    f"The database {database.name} is not empty. Add --replace to discard what it holds."
                )
            replace_rows(tables, source, draft.backend, target, database.backend)
            database.backend.announce_change(target)
            return _count_games(source)


def _export(database: Database, path: Path) -> int:
    """In the database's own revision, so that a backup can be taken just before an upgrade."""
    with database.engine.connect().execution_options(**{SNAPSHOT: True}) as source, source.begin():
        revision = revision_of(source, database.name)
        if revision is None:
            raise OperatorError(f"The database {database.name} has no tables of Tamada's yet.")
        if isinstance(database.backend, Sqlite):
            _copy_file(database.backend.path, path)
        else:
            with closing(_at(path)) as draft:
                migrate(draft, revision)
                with draft.engine.begin() as target:
                    replace_rows(tables_in(target), source, database.backend, target, draft.backend)
        return _count_games(source)


def _open_backup(file: Path, draft: Database) -> None:
    _copy_file(file, Path(draft.name))
    with draft.engine.begin() as connection:
        if connection.exec_driver_sql("PRAGMA quick_check").scalar() != "ok":
            raise OperatorError(f"{file} is no sound backup (it is damaged).")
        if revision_of(connection, str(file)) is None:
            raise OperatorError(f"{file} is no backup of Tamada's.")
    migrate(draft)
    draft.run_here(_make_ready)


def _make_ready(store: Store) -> None:
    """The chats may show later moves than the backup has, so each running game shows its boards anew."""
    store.update_all(OutboxRow, {"leased_until": 0, "leased_by": None})
    store.update_all(InboxRow, {"handling": Handling.WAITING}, handling=Handling.PARKED)
    boards = {f"{board}:{game}" for game in store.column(_GAMES_GOING_ON) for board in ("board", "private")}
    for chat_id, slot, topic, screen in store.values(_ON_SHOW):
        if slot in boards:
            waiting = store.find(OutboxRow, chat_id=chat_id, slot=slot)
            row = OutboxRow(chat_id=chat_id, topic=topic, priority=Priority.PROMPT, slot=slot, screen=screen)
            (waiting[-1] if waiting else store.add(row)).anew = True
            store.forget()


def _copy_file(source: Path, target: Path) -> None:
    """Through SQLite, which gives one moment's data even while the bot writes."""
    with (
        closing(sqlite3.connect(f"{source.absolute().as_uri()}?mode=ro", uri=True)) as original,
        closing(sqlite3.connect(target)) as copy,
    ):
        original.backup(copy)


def _at(path: Path) -> Database:
    return Database(Sqlite(path))


def _count_games(connection: Connection) -> int:
    return connection.scalar(select(func.count()).select_from(table_of(GameRow))) or 0


def _refuse_the_database_itself(database: Database, file: Path) -> None:
    if isinstance(database.backend, Sqlite) and database.backend.path.resolve() == file.resolve():
        raise OperatorError(f"{file} is the database itself. Name another file.")


@contextmanager
def _explaining(fault: str) -> Iterator[None]:
    try:
        yield
    except (OSError, DBAPIError, sqlite3.Error, DatabaseDownError) as error:
        cause = getattr(error, "strerror", None) or str(getattr(error, "orig", error)).partition("\n")[0]
        raise OperatorError(f"{fault} ({cause}).") from None
