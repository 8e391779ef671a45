"""The running bot: its parts put together, started and stopped."""

import asyncio
import logging
from collections.abc import AsyncIterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager

from telegram import Bot, Update
from telegram.error import InvalidToken, TelegramError

from telegram_bot.clock import Clock
from telegram_bot.gateway import client, housekeeping, inbox
from telegram_bot.gateway.alarm_clock import AlarmClock
from telegram_bot.gateway.courier import Courier
from telegram_bot.gateway.fetcher import Fetcher
from telegram_bot.gateway.intake import read_update
from telegram_bot.gateway.lanes import RETRY_SECONDS, Lanes
from telegram_bot.gateway.pacer import Pacer
from telegram_bot.gateway.polling import Poller
from telegram_bot.gateway.studio import Studio
from telegram_bot.gateway.transactions import Transactions
from telegram_bot.party import deadlines
from telegram_bot.settings import Settings
from telegram_bot.storage.database import Database, DatabaseDownError
from telegram_bot.storage.migrations import migrate
from telegram_bot.voice import Ears, Mouth, State, default_cache_folder

SWEEP_SECONDS = 60
STOP_SECONDS = 3
_PAUSES_AT_START = (0.5, 1.5)
log = logging.getLogger(__name__)


class Host:
    def __init__(self, bot: Bot, database: Database, settings: Settings, clock: Clock) -> None:
        self._bot, self._settings = bot, settings
        self._alarm = AlarmClock(clock)
        self._transactions = Transactions(
            database, clock, lambda chat: self._outgoing.wake(chat), self._alarm.set
        )
        self.ears = Ears(settings.voice_model, default_cache_folder())
        self._fetcher = Fetcher(bot, self._transactions, self.ears, lambda chat: self._incoming.wake(chat))
        self._clerk = inbox.Clerk(bot, self._transactions, self._fetcher)
        self._studio = Studio(Mouth(settings.piper_voices, default_cache_folder()))
        pacer = Pacer(settings.group_rate, settings.global_rate)
        self._courier = Courier(bot, self._transactions, pacer, self._studio)
        self._incoming: Lanes = Lanes(self._clerk.step, clock)
        self._outgoing: Lanes = Lanes(self._courier.step, clock)
        self._sweep_is_due = True
        self._checking = False

    @property
    def at_rest(self) -> bool:
        """Nothing is under way, and whatever is left waits for its time."""
        busy = (
            self._alarm.rung.is_set() or self._checking or self._clerk.answering or not self._fetcher.at_rest
        )
        return self._clerk.caught_up and not busy and self._incoming.at_rest and self._outgoing.at_rest

    async def serve(self) -> None:
        """Until it is cancelled, or raises `OperatorError`."""
        await self._transactions.run(housekeeping.release_leases)
        self._alarm.start()
        self._alarm.every(SWEEP_SECONDS, self._call_sweep)
        self._alarm.ring()
        self.ears.start()
        helpers = [
            asyncio.create_task(self._keep_time()),
            asyncio.create_task(self._courier.set_command_menus()),
        ]
        log.info("Tamada is running as @%s", self._bot.username)
        if self.ears.state is State.NOT_INSTALLED:
            log.info("%s", self.ears.cause)
        try:
            await Poller(self._bot, self._accept, self._note_caught_up).run()
        except InvalidToken as error:
            raise client.explain(error, self._settings) from None
        finally:
            self._courier.closing = True
            for task in helpers:
                task.cancel()
            await asyncio.gather(*helpers, return_exceptions=True)
            await asyncio.gather(self._incoming.close(STOP_SECONDS), self._outgoing.close(STOP_SECONDS))
            await self._clerk.close()
            await self._fetcher.close()
            await self.ears.close()
            self._studio.close()
            self._alarm.stop()

    async def _accept(self, updates: Sequence[Update]) -> None:
        read = [
            (each.update_id, incoming) for each in updates if (incoming := read_update(each, self._bot.bot))
        ]
        for chat_id in await self._transactions.run(lambda store, now: inbox.put(store, read, now)):
            self._incoming.wake(chat_id)

    def _note_caught_up(self, caught_up: bool) -> None:
        if caught_up and not self._clerk.caught_up:
            self._alarm.ring()
        self._clerk.caught_up = caught_up

    def _call_sweep(self) -> None:
        self._sweep_is_due = True
        self._alarm.ring()

    async def _keep_time(self) -> None:
        while await self._alarm.rung.wait():
            self._alarm.rung.clear()
            self._checking = True
            try:
                await self._wake_due_chats()
                if self._sweep_is_due:
                    await self._sweep()
            except DatabaseDownError as error:
                log.warning("The database cannot be used (%s); trying again", type(error).__name__)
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

    async def _sweep(self) -> None:
        with_updates, with_mail = await self._transactions.run(housekeeping.chats_with_work)
        for chat_id in with_updates:
            self._incoming.wake(chat_id)
        for chat_id in with_mail:
            self._outgoing.wake(chat_id)
        await self._transactions.run(housekeeping.prune)
        self._sweep_is_due = False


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
