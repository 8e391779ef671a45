"""The running bot: its parts put together, started and stopped."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from typing import TYPE_CHECKING

from telegram import Bot
from telegram.error import InvalidToken, TelegramError

from telegram_bot.clock import Clock
from telegram_bot.gateway import client, inbox
from telegram_bot.gateway.alarm_clock import AlarmClock
from telegram_bot.gateway.courier import Courier
from telegram_bot.gateway.fetcher import Fetcher
from telegram_bot.gateway.lanes import RETRY_SECONDS, Lanes
from telegram_bot.gateway.pacer import Pacer
from telegram_bot.gateway.polling import Poller
from telegram_bot.gateway.reception import Reception
from telegram_bot.gateway.source import Source
from telegram_bot.gateway.studio import Studio
from telegram_bot.gateway.transactions import Transactions
from telegram_bot.gateway.watch import Watch
from telegram_bot.party import deadlines
from telegram_bot.settings import Settings
from telegram_bot.storage.database import Database, DatabaseDownError
from telegram_bot.storage.migrations import migrate
from telegram_bot.voice import Ears, Mouth, State, default_cache_folder

if TYPE_CHECKING:
    from telegram_bot.operating.monitor import Monitor

STOP_SECONDS = 3
_PAUSES_AT_START = (0.5, 1.5)
log = logging.getLogger(__name__)


class Host:
    def __init__(self, bot: client.Api, database: Database, settings: Settings, clock: Clock) -> None:
        self._bot, self._settings = bot, settings
        self._alarm = AlarmClock(clock)
        self._incoming: Lanes = Lanes(lambda chat: self._clerk.step(chat), clock)
        self._outgoing: Lanes = Lanes(lambda chat: self._courier.step(chat), clock)
        self._transactions = transactions = Transactions(
            database, clock, self._outgoing.wake, self._alarm.set
        )
        self.ears = Ears(settings.voice_model, default_cache_folder())
        self._fetcher = Fetcher(bot, transactions, self.ears, self._incoming.wake)
        self._clerk = inbox.Clerk(bot, transactions, self._fetcher)
        self._studio = Studio(Mouth(settings.piper_voices, default_cache_folder()))
        pacer = Pacer(settings.group_rate, settings.global_rate)
        self._courier = Courier(bot, transactions, pacer, self._studio, self._outgoing.wake)
        self._watch = Watch(transactions, clock, self._incoming, self._outgoing, self._alarm.ring)
        self._source = self._make_source(
            Reception(bot, transactions, settings.allowed_groups, self._incoming.wake)
        )
        self._has_started = asyncio.Event()
        self._checking = False

    @property
    def at_rest(self) -> bool:
        """Nothing is under way, and whatever is left waits for its time."""
        busy = (
            self._alarm.rung.is_set() or self._checking or self._clerk.answering or not self._fetcher.at_rest
        )
        ready = self._clerk.caught_up and self._watch.has_swept
        return ready and not busy and self._incoming.at_rest and self._outgoing.at_rest

    async def serve(self) -> None:
        """Until it is cancelled, or raises `OperatorError`."""
        async with AsyncExitStack() as stack:
            if self._settings.monitor:
                await stack.enter_async_context(self._monitor().serving(self._settings.monitor))
            self._alarm.start()
            self.ears.start()
            chores = (self._keep_time(), self._watch.run(), self._set_menus())
            stack.push_async_callback(self._stop, [asyncio.create_task(chore) for chore in chores])
            log.info("Tamada is running as @%s", self._bot.username)
            if self.ears.state is State.NOT_INSTALLED:
                log.info("%s", self.ears.cause)
            try:
                await self._source.run()
            except InvalidToken as error:
                raise client.explain(error, self._settings) from None

    async def _stop(self, chores: list[asyncio.Task[None]]) -> None:
        self._courier.closing = True
        for task in chores:
            task.cancel()
        await asyncio.gather(*chores, return_exceptions=True)
        await asyncio.gather(self._incoming.close(STOP_SECONDS), self._outgoing.close(STOP_SECONDS))
        await self._clerk.close(grace=1)
        await self._fetcher.close()
        await self.ears.close()
        self._studio.close()
        self._alarm.stop()
        log.info("Tamada has stopped")

    # The web server and the metrics are imported late, since they would slow every start.
    def _make_source(self, reception: Reception) -> Source:
        if not self._settings.webhook:
            return Poller(self._bot, self._transactions.database, reception.accept, self._note_caught_up)
        from telegram_bot.gateway.webhook import Webhook

        return Webhook(
            self._bot, self._settings, reception.accept, self._note_caught_up, self._monitor().health
        )

    def _monitor(self) -> "Monitor":
        from telegram_bot.operating.monitor import Monitor

        return Monitor(self._transactions, self._watch, lambda: self._source.reaches_telegram)

    async def _set_menus(self) -> None:
        await self._has_started.wait()
        await self._courier.set_command_menus()

    def _note_caught_up(self, caught_up: bool) -> None:
        if caught_up and not self._clerk.caught_up:
            self._has_started.set()
            self._alarm.ring()
        self._clerk.caught_up = caught_up

    async def _keep_time(self) -> None:
        while await self._alarm.rung.wait():
            self._alarm.rung.clear()
            self._checking = True
            try:
                if self._clerk.caught_up:
                    await self._wake_due_chats()
            except Exception as error:
                if not isinstance(error, DatabaseDownError):
                    log.exception("The deadlines could not be read; trying again")
                await asyncio.sleep(RETRY_SECONDS)
                self._alarm.ring()
            self._checking = False

    async def _wake_due_chats(self) -> None:
        chats, following = await self._transactions.run(
            lambda store, now: (deadlines.chats_with_due(store, now), deadlines.next_due(store, now))
        )
        for chat_id in chats:
            self._incoming.wake(chat_id)
        if following:
            self._alarm.set(following)


@asynccontextmanager
async def open_host(settings: Settings, clock: Clock | None = None) -> AsyncIterator[Host]:
    """Migrates the database and logs in. Raises `OperatorError`."""
    bot, database = client.make_bot(settings), Database(settings.database_url)
    async with AsyncExitStack() as stack:
        stack.enter_context(database.as_a_copy())
        stack.callback(database.close)
        migrate(database)
        stack.push_async_callback(bot.shutdown)
        await _log_in(bot, settings)
        yield Host(bot, database, settings, clock or Clock())


async def _log_in(bot: Bot, settings: Settings) -> None:
    for pause in (*_PAUSES_AT_START, None):
        try:
            return await bot.initialize()
        except TelegramError as error:
            if pause is None or isinstance(error, InvalidToken):
                raise client.explain(error, settings) from None
            await asyncio.sleep(pause)
    return None
