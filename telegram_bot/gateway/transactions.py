"""Runs a transaction, then wakes whoever it has left work for."""

import asyncio
import logging
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import TypeVar

from telegram_bot.clock import Clock
from telegram_bot.gateway.lanes import RETRY_SECONDS
from telegram_bot.gateway.tally import Tally
from telegram_bot.storage.database import Database, DatabaseDownError
from telegram_bot.storage.store import Store
from telegram_bot.storage.tables import Alarm, Deadline, LoggedMove, OutboxRow

T = TypeVar("T")
# Whatever failed is tried again within this time, so an outage that lasts keeps being noticed.
_OUTAGE_SECONDS = 3 * RETRY_SECONDS
log = logging.getLogger(__name__)


class Transactions:
    def __init__(
        self,
        database: Database,
        clock: Clock,
        on_mail: Callable[[int], None],
        on_due: Callable[[float], None],
    ) -> None:
        self.database, self._clock, self._on_mail, self._on_due = database, clock, on_mail, on_due
        self.tally = Tally()
        self._down_until = 0.0

    @property
    def is_down(self) -> bool:
        return time.monotonic() < self._down_until

    @contextmanager
    def noting_outages(self) -> Iterator[None]:
        try:
            yield
        except DatabaseDownError as error:
            if not self.is_down:
                self.tally.outages += 1
                log.warning("The database cannot be used (%s). Nothing is lost; trying again.", error)
            self._down_until = time.monotonic() + _OUTAGE_SECONDS
            raise

    async def run_patiently(self, work: Callable[[Store, float], T]) -> T:
        """Waits out an outage. `work` must bear being done twice, as a lost commit may have arrived."""
        while True:
            with suppress(DatabaseDownError):
                return await self.run(work)
            await asyncio.sleep(RETRY_SECONDS)

    async def run(self, work: Callable[[Store, float], T]) -> T:
        """`work` gets the store and the time."""

        def noting(store: Store) -> tuple[T, set[int], list[float]]:
            now = self._clock.now()
            result = work(store, now)
            self.tally.moves += sum(isinstance(row, LoggedMove) for row in store.added)
            mailed = {row.chat_id for row in store.added if isinstance(row, OutboxRow)}
            dues = [*(row.due for row in store.seen(Deadline)), *(row.due for row in store.seen(Alarm))]
            return result, mailed, [due for due in dues if due]

        with self.noting_outages():
            result, chats, dues = await self.database.run(noting)
        for chat_id in chats:
            self._on_mail(chat_id)
        if dues:
            self._on_due(min(dues))
        return result
