"""Long polling. An update is confirmed to Telegram only after it has been stored."""

import asyncio
import logging
import time
from contextlib import suppress

from telegram.error import Conflict, InvalidToken, TelegramError

from telegram_bot.errors import OperatorError
from telegram_bot.gateway.client import Api
from telegram_bot.gateway.intake import WANTED_UPDATES
from telegram_bot.gateway.lanes import give_way
from telegram_bot.gateway.source import Accept, Report, Source, has_id
from telegram_bot.gateway.transport import CALL_SECONDS
from telegram_bot.storage.database import Database, DatabaseDownError

BATCH = 100
POLL_SECONDS = 25
_STANDBY_SECONDS = 0.5
# Two copies end each other's polls. The newcomer gives up first, so that the running party goes on.
_NEWCOMER_SECONDS = 5
_CONFLICT_PAUSE = 0.3
_CONFLICTS_COUNT_FOR = 60
log = logging.getLogger(__name__)


class Poller(Source):
    """Of the copies that share a database, the one that leads polls, and the others stand by."""

    def __init__(self, bot: Api, database: Database, accept: Accept, report: Report) -> None:
        super().__init__(bot, accept, report)
        self._database = database
        self._started = time.monotonic()
        self._conflicts: list[float] = []

    async def run(self) -> None:
        offset, caught_up = None, False
        while True:
            try:
                if not self._database.leads:
                    offset, caught_up = None, False
                    await self._wait_for_the_lead()
                offset, caught_up = await self._poll(offset, POLL_SECONDS * caught_up)
            except InvalidToken:
                raise
            except (TelegramError, DatabaseDownError) as error:
                caught_up = False
                await self._back_off(error)
            else:
                self._recover()
                self._report(caught_up)

    async def _poll(self, offset: int | None, seconds: int) -> tuple[int | None, bool]:
        """Returns the next offset, and whether that was all."""
        wanted = {"offset": offset, "limit": BATCH, "timeout": seconds, "allowed_updates": WANTED_UPDATES}
        try:
            answer = await self._bot.call("getUpdates", wanted, seconds + CALL_SECONDS)
        except Conflict as conflict:
            await self._settle(conflict)
            return offset, False
        if not isinstance(answer, list) or not all(map(has_id, answer)):
            raise TelegramError("The answer is no list of updates")
        updates = sorted(answer, key=lambda update: update["update_id"])
        await self._accept(updates)
        await give_way()
        # After a quiet week ids start anew at random, so an offset is not kept once it has confirmed.
        return updates[-1]["update_id"] + 1 if updates else None, len(updates) < BATCH

    async def _wait_for_the_lead(self) -> None:
        self._report(False)
        if await self._database.take_lead():
            return
        self._recover()
        log.info("Another copy polls Telegram; this one stands by")
        while not await self._database.take_lead():  # noqa: ASYNC110  (another process holds the lock)
            await asyncio.sleep(_STANDBY_SECONDS)
        log.info("This copy polls Telegram now")

    async def _settle(self, conflict: Conflict) -> None:
        now = time.monotonic()
        if "webhook" in conflict.message.lower():
            log.warning("A webhook was set for this bot; removing it")
            with suppress(TelegramError):
                await self._bot.delete_webhook()
        # Unless another copy has taken over, after this one lost its connection to the database.
        elif await self._database.take_lead():
            self._conflicts = [*(at for at in self._conflicts if now - at < _CONFLICTS_COUNT_FOR), now]
            age = min(self._conflicts[0] - self._started, _NEWCOMER_SECONDS)
            if len(self._conflicts) >= 2 + 4 * age:
                raise OperatorError(
                    "Another copy of this bot is already running with the same token. Stop that one first."
                )
        await asyncio.sleep(_CONFLICT_PAUSE)
