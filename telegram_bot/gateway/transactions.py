"""Runs a transaction, then wakes whoever it has left work for."""

from collections.abc import Callable
from typing import TypeVar

from telegram_bot.clock import Clock
from telegram_bot.storage.database import Database
from telegram_bot.storage.store import Store
from telegram_bot.storage.tables import Deadline, OutboxRow

T = TypeVar("T")


class Transactions:
    def __init__(
        self,
        database: Database,
        clock: Clock,
        on_mail: Callable[[int], None],
        on_due: Callable[[float], None],
    ) -> None:
        self._database, self._clock, self._on_mail, self._on_due = database, clock, on_mail, on_due

    async def run(self, work: Callable[[Store, float], T]) -> T:
        """`work` gets the store and the time."""

        def noting(store: Store) -> tuple[T, set[int], list[float]]:
            now = self._clock.now()
            result = work(store, now)
            mailed = {row.chat_id for row in store.added if isinstance(row, OutboxRow)}
            return result, mailed, [row.due for row in store.seen(Deadline) if row.due]

        result, chats, dues = await self._database.run(noting)
        for chat_id in chats:
            self._on_mail(chat_id)
        if dues:
            self._on_due(min(dues))
        return result
