"""Stores updates, and hands them to the host one by one. Waiting updates go before due deadlines."""

import asyncio
import logging
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial

from telegram import Bot, ChatMember
from telegram.error import TelegramError

from rules.moves import Move
from telegram_bot.gateway.fetcher import Fetcher, Parked, park
from telegram_bot.gateway.lanes import AT_ONCE
from telegram_bot.gateway.transactions import Transactions
from telegram_bot.party import alarms, deadlines, dispatch
from telegram_bot.party.alarms import Thought
from telegram_bot.party.incoming import FetchNeededError, Incoming, Kind
from telegram_bot.party.table import settings_of
from telegram_bot.party.visit import AdminUnknownError, TapAnswer
from telegram_bot.screens.presses import Press
from telegram_bot.screens.registry import HANDS_FREE
from telegram_bot.storage.store import Store
from telegram_bot.storage.tables import Attendance, Chat, GameRow, Handling, InboxRow

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class _Handled:
    tap_id: str | None = None
    answer: TapAnswer = field(default_factory=TapAnswer)


def put(store: Store, updates: Sequence[tuple[int, Incoming]], now: float) -> set[int]:
    """Returns the chats that have new work. An update that was seen before is dropped."""
    lanes = set()
    for update_id, incoming in updates:
        if not store.first(InboxRow, update_id=update_id):
            kept = incoming if _is_wanted(store, incoming) else incoming.as_chatter()
            payload = kept.model_dump(mode="json", exclude_defaults=True)
            lanes.add(lane := _lane_of(store, incoming))
            store.add(InboxRow(update_id=update_id, chat_id=lane, payload=payload, at=now))
    return lanes


def _is_wanted(store: Store, incoming: Incoming) -> bool:
    """What people say to each other is not even stored, unless the group plays hands-free."""
    if not incoming.overheard:
        return True
    chat = store.get(Chat, incoming.chat_id)
    return chat is not None and bool(settings_of(chat)[HANDS_FREE.name])


def _lane_of(store: Store, incoming: Incoming) -> int:
    """A tap on a private board queues with the group's updates, so that its game stays in order."""
    press = Press.read(incoming.text) if incoming.private and incoming.kind is Kind.TAP else None
    if press and store.get(Attendance, incoming.chat_id, press.game):
        return store.one(GameRow, press.game).chat_id
    return incoming.chat_id


class Clerk:
    def __init__(self, bot: Bot, transactions: Transactions, fetcher: Fetcher) -> None:
        self._bot, self._transactions, self._fetcher = bot, transactions, fetcher
        self._answers: set[asyncio.Task[None]] = set()
        # Until polling has caught up, a move made in time may still be on its way.
        self.caught_up = False

    @property
    def answering(self) -> bool:
        return bool(self._answers)

    async def step(self, chat_id: int) -> float | None:
        outcome = await self._transactions.run(partial(self._work, chat_id, None))
        if isinstance(outcome, Incoming):
            outcome = await self._transactions.run(
                partial(self._work, chat_id, await self._is_admin(outcome))
            )
        if isinstance(outcome, Thought):
            move = await asyncio.to_thread(_think, outcome)
            thought = outcome
            await self._transactions.run(lambda store, now: alarms.conclude(store, thought, move, now))
        elif isinstance(outcome, Parked):
            self._fetcher.take(outcome)
        elif isinstance(outcome, _Handled) and outcome.tap_id:
            # Nothing depends on the answer, so the chat's next update does not wait for it.
            task = asyncio.create_task(self._answer(outcome.tap_id, outcome.answer))
            self._answers.add(task)
            task.add_done_callback(self._answers.discard)
        return None if outcome is None else AT_ONCE

    async def close(self) -> None:
        for task in self._answers:
            task.cancel()
        await asyncio.gather(*self._answers, return_exceptions=True)

    def _work(
        self, chat_id: int, admin: bool | None, store: Store, now: float
    ) -> _Handled | Incoming | Parked | Thought | None:
        """Returns the update itself if it cannot be handled without knowing whether an admin sent it."""
        if row := store.first(InboxRow, handling=Handling.WAITING, chat_id=chat_id):
            return self._handle(store, row, admin, now)
        deadline = deadlines.first_due(store, chat_id, now) if self.caught_up else None
        if deadline is None or _awaits_a_note(store, chat_id, deadline.due or now):
            return None
        try:
            with store.savepoint():
                return alarms.ring(store, deadline, now) or _Handled()
        except Exception as error:
            if store.is_outage(error):
                raise
            log.exception("The %s deadline of game %s was set aside", deadline.name, deadline.game_id)
            deadlines.spend(deadline)
            return _Handled()

    def _handle(
        self, store: Store, row: InboxRow, admin: bool | None, now: float
    ) -> _Handled | Incoming | Parked:
        incoming = Incoming.model_validate(row.payload)
        try:
            with store.savepoint():
                answer = dispatch.handle(store, incoming, now, self._bot.username, admin)
        except AdminUnknownError:
            return incoming
        except FetchNeededError as needed:
            return park(row, incoming.model_copy(update={"fetch": needed.fetch}), now)
        except Exception as error:
            if store.is_outage(error):
                raise
            log.exception("Update %s was set aside", row.update_id)
            row.handling = Handling.SET_ASIDE
            answer = TapAnswer()
            with suppress(Exception), store.savepoint():
                answer = dispatch.apologise(store, incoming, now)
            return _Handled(incoming.tap_id, answer)
        row.handling, row.payload = Handling.DONE, {}
        return _Handled(incoming.tap_id, answer)

    async def _is_admin(self, incoming: Incoming) -> bool:
        """Asks for the whole list first: only an admin bot is sure to be told about one member."""
        if incoming.sender is None:
            return False
        with suppress(TelegramError):
            admins = await self._bot.get_chat_administrators(incoming.chat_id)
            return any(admin.user.id == incoming.sender.id for admin in admins)
        with suppress(TelegramError):
            member = await self._bot.get_chat_member(incoming.chat_id, incoming.sender.id)
            return member.status in (ChatMember.ADMINISTRATOR, ChatMember.OWNER)
        return False

    async def _answer(self, tap_id: str, answer: TapAnswer) -> None:
        with suppress(TelegramError):
            await self._bot.answer_callback_query(tap_id, answer.toast or None, url=answer.link)


def _awaits_a_note(store: Store, chat_id: int, due: float) -> bool:
    """A move that was spoken in time counts, however long it takes to hear."""
    parked = store.first(InboxRow, handling=Handling.PARKED, chat_id=chat_id)
    return parked is not None and parked.at <= due


def _think(thought: Thought) -> Move | None:
    try:
        return thought.work()
    except Exception:
        log.exception("Thinking failed in game %s", thought.game_id)
        return None
