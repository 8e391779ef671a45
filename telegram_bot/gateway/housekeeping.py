"""Finds work that nobody was woken for, and throws away what is no longer needed."""

from sqlalchemy import Double, bindparam, delete, select, update
from sqlmodel import col

from telegram_bot.gateway.pacer import WINDOW_SECONDS
from telegram_bot.party.shots import CAP_SECONDS
from telegram_bot.storage.statements import Statement
from telegram_bot.storage.store import Store
from telegram_bot.storage.tables import (
    Handling,
    InboxRow,
    LiveMessage,
    Offer,
    OutboxRow,
    PackRow,
    Petition,
    Sent,
    ShotsDrunk,
)

DAY = 24 * 3600
# Telegram repeats an update for a day at most.
INBOX_SECONDS = 2 * DAY
LIVE_MESSAGE_SECONDS = 14 * DAY
_IS_WAITING, _BEFORE = col(InboxRow.handling) == Handling.WAITING.value, bindparam("before", type_=Double)
_WITH_UPDATES = Statement[int](select(col(InboxRow.chat_id)).where(_IS_WAITING).distinct())
_WITH_MAIL = Statement[int](select(col(OutboxRow.chat_id)).distinct())
_UNPARK = Statement[None](
    update(InboxRow)
    .where(col(InboxRow.handling) == Handling.PARKED.value, col(InboxRow.parked_until) < _BEFORE)
    .values(handling=Handling.WAITING.value)
)
_PRUNING: list[tuple[Statement[None], float]] = [
    (Statement(delete(InboxRow).where(~_IS_WAITING, col(InboxRow.at) < _BEFORE)), INBOX_SECONDS),
    (Statement(delete(Sent).where(col(Sent.at) < _BEFORE)), 2 * WINDOW_SECONDS),
    (Statement(delete(Petition).where(col(Petition.expires_at) < _BEFORE)), 0),
    (Statement(delete(Offer).where(col(Offer.expires_at) < _BEFORE)), 0),
    (Statement(delete(PackRow).where(col(PackRow.expires_at) < _BEFORE)), 0),
    (Statement(delete(ShotsDrunk).where(col(ShotsDrunk.at) < _BEFORE)), CAP_SECONDS),
    (Statement(delete(LiveMessage).where(col(LiveMessage.posted_at) < _BEFORE)), LIVE_MESSAGE_SECONDS),
]


def release_leases(store: Store, _: float) -> None:
    """At start: whatever was in flight belonged to a process that is gone."""
    store.update_all(OutboxRow, {"leased_until": 0})
    store.update_all(InboxRow, {"handling": Handling.WAITING}, handling=Handling.PARKED)


def chats_with_work(store: Store, now: float) -> tuple[list[int], list[int]]:
    """Those with waiting updates, and those with unsent messages."""
    store.run(_UNPARK, before=now)
    return store.column(_WITH_UPDATES), store.column(_WITH_MAIL)


def prune(store: Store, now: float) -> None:
    for statement, seconds in _PRUNING:
        store.run(statement, before=now - seconds)
