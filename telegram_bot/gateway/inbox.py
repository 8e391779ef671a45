"""Hands stored updates to the host one by one: waiting ones, then due deadlines, then a flood."""

import asyncio
import logging
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial

from telegram import ChatMember
from telegram.error import TelegramError

from rules.moves import Move
from telegram_bot.gateway.client import Api
from telegram_bot.gateway.fetcher import Fetcher, Parked, park
from telegram_bot.gateway.lanes import AT_ONCE, give_way
from telegram_bot.gateway.transactions import Transactions
from telegram_bot.party import alarms, deadlines, dispatch
from telegram_bot.party.alarms import Thought
from telegram_bot.party.incoming import FetchNeededError, Incoming
from telegram_bot.party.visit import AdminUnknownError, TapAnswer
from telegram_bot.storage.store import Store
from telegram_bot.storage.tables import Deadline, Handling, InboxRow

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class _Handled:
    tap_id: str | None = None
    answer: TapAnswer = field(default_factory=TapAnswer)


@dataclass(frozen=True)
class _Question:
    """An update that cannot be handled without knowing whether an admin sent it."""

    row_id: int
    incoming: Incoming


class Clerk:
    def __init__(self, bot: Api, transactions: Transactions, fetcher: Fetcher) -> None:
        self._bot, self._transactions, self._fetcher = bot, transactions, fetcher
        self._answers: set[asyncio.Task[None]] = set()
        # Until polling has caught up, a move made in time may still be on its way.
        self.caught_up = False

    @property
    def answering(self) -> bool:
        return bool(self._answers)

    async def step(self, chat_id: int) -> float | None:
        outcome = await self._transactions.run(partial(self._work, chat_id, {}))
        while isinstance(outcome, _Question):
            # By the row, since another update may be first by now.
            admin = {outcome.row_id: await self._is_admin(outcome.incoming)}
            outcome = await self._transactions.run(partial(self._work, chat_id, admin))
        if isinstance(outcome, Thought):
            move = await asyncio.to_thread(_think, outcome)
            await self._transactions.run(partial(_conclude, outcome, move))
        elif isinstance(outcome, Parked):
            self._fetcher.take(outcome)
        elif isinstance(outcome, _Handled) and outcome.tap_id:
            # Nothing depends on the answer, so the chat's next update does not wait for it.
            task = asyncio.create_task(self._answer(outcome.tap_id, outcome.answer))
            self._answers.add(task)
            task.add_done_callback(self._answers.discard)
        return None if outcome is None else AT_ONCE

    async def close(self, grace: float) -> None:
        if self._answers:
            await asyncio.wait(self._answers, timeout=grace)
        for task in self._answers:
            task.cancel()
        await asyncio.gather(*self._answers, return_exceptions=True)

    def _work(
        self, chat_id: int, admin: dict[int, bool], store: Store, now: float
    ) -> _Handled | _Question | Parked | Thought | None:
        if row := store.first(InboxRow, handling=Handling.WAITING, chat_id=chat_id):
            return self._handle(store, row, admin.get(row.id), now)
        deadline = deadlines.first_due(store, chat_id, now) if self.caught_up else None
        if deadline is None or _awaits_a_note(store, chat_id, deadline.due or now):
            row = store.first(InboxRow, handling=Handling.BEHIND, chat_id=chat_id)
            return self._handle(store, row, admin.get(row.id), now) if row else None
        try:
            with store.savepoint():
                return alarms.ring(store, deadline, now) or _Handled()
        except Exception as error:
            if store.is_outage(error):
                raise
            log.exception("A deadline in chat %s was set aside: %r", chat_id, deadline)
            deadlines.spend(deadline)
            return _Handled()

    def _handle(
        self, store: Store, row: InboxRow, admin: bool | None, now: float
    ) -> _Handled | _Question | Parked:
        try:
            incoming = Incoming.model_validate(row.payload)
        except ValueError:
            self._set_aside(row)
            return _Handled()
        try:
            with store.savepoint():
                answer = dispatch.handle(store, incoming, now, self._bot.username, admin)
        except AdminUnknownError:
            return _Question(row.id, incoming)
        except FetchNeededError as needed:
            return park(
                row,
                incoming.model_copy(update={"fetch": needed.fetch}),
                self._transactions.database.copy,
                now,
            )
        except Exception as error:
            if store.is_outage(error):
                raise
            self._set_aside(row)
            answer = TapAnswer()
            with suppress(Exception), store.savepoint():
                answer = dispatch.apologise(store, incoming, now)
            return _Handled(incoming.tap_id, answer)
        row.handling, row.payload, row.sender_id = Handling.DONE, {}, None
        self._transactions.tally.note_wait(now - row.at)
        return _Handled(incoming.tap_id, answer)

    def _set_aside(self, row: InboxRow) -> None:
        log.exception("Update %s in chat %s was set aside", row.update_id, row.chat_id)
        row.handling = Handling.SET_ASIDE
        self._transactions.tally.updates["set_aside"] += 1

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
        await give_way()
        with suppress(TelegramError):
            await self._bot.call(
                "answerCallbackQuery",
                {"callback_query_id": tap_id, "text": answer.toast or None, "url": answer.link},
            )


def _awaits_a_note(store: Store, chat_id: int, due: float) -> bool:
    """A move that was spoken in time counts, however long it takes to hear."""
    parked = store.first(InboxRow, handling=Handling.PARKED, chat_id=chat_id)
    return parked is not None and parked.at <= due


def _conclude(thought: Thought, move: Move | None, store: Store, now: float) -> None:
    """A move that raises gives way to a plain timeout, and if that raises too, the deadline is spent."""
    for attempt in (move, None) if move else (None,):
        try:
            with store.savepoint():
                return alarms.conclude(store, thought, attempt, now)
        except Exception as error:
            if store.is_outage(error):
                raise
            log.exception("The %s deadline of game %s was set aside", thought.timer, thought.game_id)
    return deadlines.spend(store.one(Deadline, thought.game_id, thought.timer))


def _think(thought: Thought) -> Move | None:
    try:
        return thought.work()
    except Exception:
        log.exception("Thinking failed in game %s", thought.game_id)
        return None
