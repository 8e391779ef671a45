"""Long polling. An update is confirmed to Telegram only after it has been stored."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from datetime import timedelta

from telegram import Bot, Update
from telegram.error import Conflict, InvalidToken, RetryAfter, TelegramError

from telegram_bot.errors import OperatorError
from telegram_bot.gateway.intake import WANTED_UPDATES
from telegram_bot.storage.database import DatabaseDownError

BATCH = 100
POLL_SECONDS = 25
LONGEST_BACKOFF = 15
# Two copies end each other's polls. The newcomer gives up first, so that the running party goes on.
_NEWCOMER_SECONDS = 5
_CONFLICT_PAUSE = 0.3
_CONFLICTS_COUNT_FOR = 60
log = logging.getLogger(__name__)


class Poller:
    def __init__(
        self,
        bot: Bot,
        accept: Callable[[Sequence[Update]], Awaitable[None]],
        report_caught_up: Callable[[bool], None],
    ) -> None:
        self._bot, self._accept, self._report = bot, accept, report_caught_up
        self._started = time.monotonic()
        self._conflicts: list[float] = []

    async def run(self) -> None:
        """Ends only by raising `InvalidToken` or `OperatorError`."""
        offset, caught_up, failures = None, False, 0
        while True:
            try:
                updates = await self._bot.get_updates(
                    offset, BATCH, timedelta(seconds=POLL_SECONDS * caught_up), WANTED_UPDATES
                )
                if updates:
                    await self._accept(updates)
            except InvalidToken:
                raise
            except Conflict as conflict:
                await self._settle(conflict)
                continue
            except (TelegramError, DatabaseDownError) as error:
                caught_up, failures = False, failures + 1
                self._report(False)
                await asyncio.sleep(_pause_after(error, failures))
                continue
            if failures:
                log.info("Updates arrive again")
            # After a quiet week ids start anew at random, so an offset is not kept once it has confirmed.
            offset = updates[-1].update_id + 1 if updates else None
            caught_up, failures = len(updates) < BATCH, 0
            self._report(caught_up)

    async def _settle(self, conflict: Conflict) -> None:
        now = time.monotonic()
        if "webhook" in conflict.message.lower():
            log.warning("A webhook was set for this bot; removing it")
            with suppress(TelegramError):
                await self._bot.delete_webhook()
        else:
            self._conflicts = [*(at for at in self._conflicts if now - at < _CONFLICTS_COUNT_FOR), now]
            age = min(self._conflicts[0] - self._started, _NEWCOMER_SECONDS)
            if len(self._conflicts) >= 2 + 4 * age:
                raise OperatorError(
                    "Another copy of this bot is already running with the same token. Stop that one first."
                )
        await asyncio.sleep(_CONFLICT_PAUSE)


def _pause_after(error: Exception, failures: int) -> float:
    if failures == 1:
        place = (
            "The database cannot be written"
            if isinstance(error, DatabaseDownError)
            else "Telegram cannot be reached"
        )
        log.warning("%s (%s). Nothing is lost; trying again.", place, type(error).__name__)
    if isinstance(error, RetryAfter) and isinstance(error.retry_after, timedelta):
        return error.retry_after.total_seconds()
    return float(min(LONGEST_BACKOFF, 2 ** min(failures, 10) / 4))
