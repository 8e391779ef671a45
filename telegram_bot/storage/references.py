"""What depends on a row, as the tables' foreign keys say."""

from typing import Any

from sqlalchemy import Column, Table, bindparam, delete
from sqlmodel import SQLModel

from telegram_bot.storage.statements import Statement
from telegram_bot.storage.store import Store, table_of
from telegram_bot.storage.tables import GameRow


def references_to(table: Table) -> list[Column[Any]]:
    keys = (key for other in SQLModel.metadata.sorted_tables for key in other.foreign_keys)
    return [key.parent for key in keys if key.references(table)]


_PARTS_OF_A_GAME = [
    Statement[None](delete(column.table).where(column == bindparam("game")))
    for column in references_to(table_of(GameRow))
]


def delete_game(store: Store, game_id: int) -> None:
    for statement in _PARTS_OF_A_GAME:
        store.run(statement, game=game_id)
    store.delete_all(GameRow, id=game_id)
