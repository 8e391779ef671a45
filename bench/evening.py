"""The bot in this process, on a clock that skips every wait, for whole games played at once."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, closing, suppress
from dataclasses import dataclass

from pydantic import SecretStr
from sqlalchemy import func, select
from sqlmodel import col

from bench.circle import Circle, Opening
from bench.rig import UNLIMITED, Peephole, until
from telegram_bot.app import Host, open_host
from telegram_bot.clock import Clock
from telegram_bot.local_api import LocalApi, World
from telegram_bot.settings import Settings
from telegram_bot.storage.tables import Alarm, Deadline

MOST_TAPS = 3000


@dataclass
class Evening:
    world: World
    clock: Clock
    host: Host
    peephole: Peephole

    async def settle(self) -> None:
        await until(lambda: not self.world.unconfirmed and self.host.at_rest, pause=0.001)

    async def open(self, circle: Circle, opening: Opening) -> None:
        for person, text in opening:
            circle.say(person, text)
            await self.settle()

    async def play(self, circle: Circle, most_taps: int = MOST_TAPS) -> Counter[str]:
        """Plays the group's latest game. Returns how many taps made a move, and how many opened a menu."""
        taps = Counter[str]()
        for _ in range(most_taps):
            if (stored := circle.stored()).is_over:
                break
            if choice := circle.choose(stored):
                circle.tap(choice)
                taps["moves" if choice.move else "menus"] += 1
            else:
                self._skip_to_next_timer(stored.id, circle.chat.id)
            await self.settle()
        return taps

    def _skip_to_next_timer(self, game: int, chat: int) -> None:
        queries = (
            select(func.min(Deadline.due)).where(col(Deadline.game_id) == game),
            select(func.min(Alarm.due)).where(col(Alarm.chat_id) == chat),
        )
        dues = [due for query in queries if (due := self.peephole.rows(query)[0][0])]
        if not dues:
            raise RuntimeError(f"Game {game} has neither a button nor a timer.")
        self.clock.advance(max(0, min(dues) - self.clock.now()))


@asynccontextmanager
async def evening(database_url: str, world: World, clock: Clock) -> AsyncIterator[Evening]:
    async with AsyncExitStack() as stack:
        api = await stack.enter_async_context(LocalApi(world))
        settings = Settings.model_construct(
            token=SecretStr(world.token),
            api_url=api.url,
            database_url=database_url,
            voice_model="off",
            group_rate=UNLIMITED,
            global_rate=UNLIMITED,
        )
        host = await stack.enter_async_context(open_host(settings, clock))
        stack.push_async_callback(_end, asyncio.create_task(host.serve()))
        ready = Evening(world, clock, host, stack.enter_context(closing(Peephole(database_url))))
        await ready.settle()
        yield ready


async def _end(serving: asyncio.Task[None]) -> None:
    serving.cancel()
    with suppress(asyncio.CancelledError):
        await serving
