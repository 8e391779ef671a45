"""Carries the outbox to Telegram, one call at a time in each chat."""

import asyncio
import logging
from collections import OrderedDict
from collections.abc import Callable
from functools import partial

from telegram.error import BadRequest, Forbidden, RetryAfter, TelegramError

from telegram_bot.gateway import parcels, setbacks
from telegram_bot.gateway.calls import commands, make_call
from telegram_bot.gateway.client import Api
from telegram_bot.gateway.lanes import AT_ONCE
from telegram_bot.gateway.pacer import Pacer
from telegram_bot.gateway.parcels import Crowded, Dispatcher, Parcel, Receipt
from telegram_bot.gateway.studio import NotMadeError, Studio
from telegram_bot.gateway.transactions import Transactions
from telegram_bot.language.catalogs import FALLBACK, languages
from telegram_bot.storage.store import Store
from telegram_bot.storage.tables import OutboxRow

_OUTCOMES: dict[type, str] = {
    Receipt: "delivered",
    RetryAfter: "too_fast",
    BadRequest: "refused",
    Forbidden: "refused",
}
log = logging.getLogger(__name__)


class Courier:
    def __init__(
        self, bot: Api, transactions: Transactions, pacer: Pacer, studio: Studio, wake: Callable[[int], None]
    ) -> None:
        self._bot, self._transactions, self._studio, self._wake = bot, transactions, studio, wake
        self._dispatcher = Dispatcher(pacer, bot.id, transactions.database.copy)
        # The chats that wait for the shared budget, in order. Only the first keeps asking the database.
        self._line: OrderedDict[int, None] = OrderedDict()
        self.closing = False

    async def step(self, chat_id: int) -> float | None:
        """Recording one call and claiming the next share a transaction."""
        if self._line and not self._is_first(chat_id):
            self._line.setdefault(chat_id)
            return None
        try:
            following = await self._transactions.run(partial(self._claim, chat_id))
        except Exception:
            self._leave_line(chat_id)
            raise
        if not isinstance(following, Crowded):
            self._leave_line(chat_id)
        while isinstance(following, Parcel):
            following = await self._carry(following)
        if isinstance(following, Crowded):
            self._line.setdefault(chat_id)
            return following.until if self._is_first(chat_id) else None
        return following

    def _is_first(self, chat_id: int) -> bool:
        return next(iter(self._line), None) == chat_id

    def _leave_line(self, chat_id: int) -> None:
        if self._is_first(chat_id):
            del self._line[chat_id]
            if self._line:
                self._wake(next(iter(self._line)))

    async def _carry(self, parcel: Parcel) -> Parcel | Crowded | float | None:
        outcome: Receipt | Exception
        try:
            outcome = await make_call(self._bot, self._studio, parcel)
        except (TelegramError, NotMadeError) as error:
            outcome = error
        except Exception:
            log.exception("A call to chat %s could not be made", parcel.row.chat_id)
            outcome = NotMadeError()
        self._transactions.tally.calls[_OUTCOMES.get(type(outcome), "failed")] += 1
        try:
            return await self._transactions.run_patiently(partial(self._record, parcel, outcome))
        except Exception:
            # Left in the outbox, it would be sent again and again.
            log.exception("A message to chat %s was set aside", parcel.row.chat_id)
            await self._transactions.run(lambda store, _: store.delete_all(OutboxRow, id=parcel.row.id))
            return AT_ONCE

    def _claim(self, chat_id: int, store: Store, now: float) -> Parcel | Crowded | float | None:
        rush = len(self._line) > self._dispatcher.pacer.global_rate
        return None if self.closing else self._dispatcher.claim(store, chat_id, now, rush)

    def _record(
        self, parcel: Parcel, outcome: Receipt | Exception, store: Store, now: float
    ) -> Parcel | Crowded | float | None:
        parcels.count_call(store, parcel, now)
        if self._dispatcher.holds(store, parcel):
            if isinstance(outcome, Receipt):
                parcels.delivered(store, parcel, outcome, now)
            else:
                setbacks.recover(store, parcel, outcome, now)
        return Crowded(now) if self._line else self._claim(parcel.row.chat_id, store, now)

    async def set_command_menus(self) -> None:
        """For chats that have no menu of their own yet; it follows each person's app."""
        try:
            for language in languages():
                # This is what first reads each language's catalogs.
                menu = await asyncio.to_thread(commands, language)
                code = None if language == FALLBACK else language
                await self._bot.call("setMyCommands", {"commands": menu, "language_code": code})
        except TelegramError as error:
            log.warning("The command menus could not be set: %s", error.message)
