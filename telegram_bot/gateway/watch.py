"""Looks after what no update or deadline wakes the bot for: dead copies' work, and old rows."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial

from telegram_bot.clock import Clock
from telegram_bot.gateway import housekeeping, pruning
from telegram_bot.gateway.lanes import Lanes
from telegram_bot.gateway.transactions import Transactions
from telegram_bot.storage.database import DatabaseDownError

ROLL_CALL_SECONDS = 1
SWEEP_SECONDS = PRUNE_SECONDS = 60
_PRUNE_AFTER_START = 30
_HANGING_SECONDS = 15
log = logging.getLogger(__name__)


class Watch:
    def __init__(
        self,
        transactions: Transactions,
        clock: Clock,
        incoming: Lanes,
        outgoing: Lanes,
        ring: Callable[[], None],
    ) -> None:
        self._transactions, self._clock, self._ring = transactions, clock, ring
        self._incoming, self._outgoing = incoming, outgoing
        self._next_sweep = 0.0
        self.others: set[int] = set()
        self.has_swept = False
        self._answered_at = time.monotonic()

    @property
    def is_answered(self) -> bool:
        """A database that hangs raises nothing."""
        return time.monotonic() - self._answered_at < _HANGING_SECONDS

    async def run(self) -> None:
        # Apart, since a long pruning must not delay taking over from a dead copy.
        await asyncio.gather(
            _repeat(self._go_round, ROLL_CALL_SECONDS, first_pause=0),
            _repeat(
                partial(pruning.prune, self._transactions), PRUNE_SECONDS, first_pause=_PRUNE_AFTER_START
            ),
        )

    async def _go_round(self) -> None:
        with self._transactions.noting_outages():
            call = await self._transactions.database.roll_call()
        self._answered_at = time.monotonic()
        gone, self.others = self.others - call.others, call.others
        if gone or call.unsettled or self._clock.now() >= self._next_sweep:
            await self._sweep()
        elif call.others:
            # Another copy may have set a deadline that it cannot keep.
            self._ring()

    async def _sweep(self) -> None:
        copy = self._transactions.database.copy
        with_updates, with_mail = await self._transactions.run(partial(housekeeping.chats_with_work, copy))
        for chat_id in with_updates:
            self._incoming.wake(chat_id)
        for chat_id in with_mail:
            self._outgoing.wake(chat_id)
        self._ring()
        self._next_sweep, self.has_swept = self._clock.now() + SWEEP_SECONDS, True


async def _repeat(work: Callable[[], Awaitable[None]], seconds: float, first_pause: float) -> None:
    await asyncio.sleep(first_pause)
    while True:
        try:
            with suppress(DatabaseDownError):
                await work()
        except Exception:
            log.exception("Housekeeping failed")
        await asyncio.sleep(seconds)
