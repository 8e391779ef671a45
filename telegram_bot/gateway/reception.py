"""Stores the updates that Telegram brings, each once."""

import logging
from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from sqlalchemy import bindparam, func, or_, select
from sqlmodel import col
from telegram import Bot

from telegram_bot.gateway.intake import read_update
from telegram_bot.gateway.transactions import Transactions
from telegram_bot.party.incoming import Incoming, Kind
from telegram_bot.party.room import Room
from telegram_bot.party.table import settings_of
from telegram_bot.screens.presses import Press
from telegram_bot.screens.registry import HANDS_FREE
from telegram_bot.screens.screen import Screen
from telegram_bot.storage.statements import Statement
from telegram_bot.storage.store import Store
from telegram_bot.storage.tables import Attendance, Chat, GameRow, Handling, InboxRow

# With this many of one person's updates waiting in a chat, further ones go behind everybody else's.
FLOOD = 20
# And with this many, they are dropped.
MOST_WAITING = 500
_NEWS_OF_THE_CHAT = (Kind.BOT_ADDED, Kind.BOT_REMOVED, Kind.MEMBER_LEFT, Kind.MIGRATED)
_NOT_ALLOWED, _TOLD_EVERY = "group.not_allowed", 3600
_IS_BEHIND = col(InboxRow.handling) == Handling.BEHIND.value
_BACKLOG = Statement[int](
    select(func.count(), func.count().filter(_IS_BEHIND))
    .where(or_(col(InboxRow.handling) == Handling.WAITING.value, _IS_BEHIND))
    .where(col(InboxRow.chat_id) == bindparam("lane"), col(InboxRow.sender_id) == bindparam("sender"))
)
_IS_KNOWN = Statement[int](select(col(InboxRow.id)).filter_by(update_id=bindparam("update_id")))
log = logging.getLogger(__name__)


class Reception:
    def __init__(
        self, bot: Bot, transactions: Transactions, allowed: frozenset[int], wake: Callable[[int], None]
    ) -> None:
        self._bot, self._transactions, self._allowed, self._wake = bot, transactions, set(allowed), wake

    async def accept(self, updates: Sequence[dict[str, Any]]) -> None:
        """Once it returns, Telegram may be told. Raises `DatabaseDownError`."""
        read = [(each["update_id"], incoming) for each in updates if (incoming := self._read(each))]
        if read:
            lanes, outcomes = await self._transactions.run(partial(self._put, read))
            self._transactions.tally.updates.update(outcomes)
            for lane in lanes:
                self._wake(lane)

    def _read(self, update: dict[str, Any]) -> Incoming | None:
        try:
            incoming = read_update(update, self._bot)
            if incoming:
                _check_storable(incoming)
        except Exception:
            # Telegram would otherwise offer it again for a day, and hold back every later one.
            log.exception("Update %s cannot be read, and was left out", update["update_id"])
            self._transactions.tally.updates["unreadable"] += 1
            return None
        return incoming

    def _put(
        self, updates: Sequence[tuple[int, Incoming]], store: Store, now: float
    ) -> tuple[list[int], Counter[str]]:
        lanes: dict[int, None] = {}
        outcomes = Counter[str]()
        for update_id, incoming in updates:
            if store.column(_IS_KNOWN, update_id=update_id):
                outcomes["repeated"] += 1
            elif not self._admits(store, incoming):
                outcomes["not_allowed"] += 1
                _turn_away(store, incoming, now)
            elif row := _queued(store, update_id, incoming, now):
                outcomes["stored"] += 1
                lanes[row.chat_id] = None
            else:
                outcomes["flood"] += 1
        return list(lanes), outcomes

    def _admits(self, store: Store, incoming: Incoming) -> bool:
        """A listed group stays allowed when it becomes a supergroup."""
        if not self._allowed or incoming.private:
            return True
        if incoming.kind is Kind.MIGRATED and incoming.about and incoming.chat_id in self._allowed:
            self._allowed.add(incoming.about)
        if incoming.chat_id not in self._allowed:
            chats = [store.get(Chat, chat_id) for chat_id in self._allowed]
            self._allowed.update(chat.moved_to for chat in chats if chat and chat.moved_to)
        return incoming.chat_id in self._allowed


def _check_storable(incoming: Incoming) -> None:
    incoming.model_dump_json()
    if max(abs(incoming.chat_id), abs(incoming.sender.id) if incoming.sender else 0) >= 2**63:
        raise OverflowError


def _queued(store: Store, update_id: int, incoming: Incoming, now: float) -> InboxRow | None:
    lane, sender, handling = _lane_of(store, incoming), None, Handling.WAITING
    if incoming.kind not in _NEWS_OF_THE_CHAT:
        # Channels and anonymous admins count as one.
        sender = incoming.sender.id if incoming.sender else 0
        ((waiting, behind),) = store.values(_BACKLOG, lane=lane, sender=sender)
        if waiting >= MOST_WAITING:
            return None
        if behind or waiting >= FLOOD:
            handling = Handling.BEHIND
    kept = incoming if _is_wanted(store, incoming) else incoming.as_chatter()
    payload = kept.model_dump(mode="json", exclude_defaults=True)
    return store.add(
        InboxRow(
            update_id=update_id, chat_id=lane, sender_id=sender, handling=handling, payload=payload, at=now
        )
    )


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


def _turn_away(store: Store, incoming: Incoming, now: float) -> None:
    if incoming.kind not in (Kind.BOT_ADDED, Kind.COMMAND, Kind.TAP):
        return
    language = incoming.sender.language if incoming.sender else None
    room = Room(store, incoming.chat_id, incoming.topic, now, language)
    if now - room.chat.told.get(_NOT_ALLOWED, 0) >= _TOLD_EVERY:
        log.info("Group %s is not in TAMADA_ALLOWED_GROUPS", incoming.chat_id)
        room.chat.told = room.chat.told | {_NOT_ALLOWED: now}
        room.outbox.reply(Screen(text=room.words(_NOT_ALLOWED, id=incoming.chat_id)))
