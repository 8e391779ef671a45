"""Finds work that nobody was woken for."""

from sqlalchemy import bindparam, func, or_, select, update
from sqlmodel import col

from telegram_bot.storage.statements import Statement
from telegram_bot.storage.store import Store
from telegram_bot.storage.tables import Handling, InboxRow, OutboxRow

_IS_PARKED = col(InboxRow.handling) == Handling.PARKED.value
IS_PENDING = or_(*(col(InboxRow.handling) == each.value for each in (Handling.WAITING, Handling.BEHIND)))
_WITH_UPDATES = Statement[int](select(col(InboxRow.chat_id)).where(IS_PENDING).distinct())
# The longest wait first, or a bot that keeps being restarted would never get to the same last chats.
_WITH_MAIL = Statement[int](
    select(col(OutboxRow.chat_id)).group_by(col(OutboxRow.chat_id)).order_by(func.min(OutboxRow.id))
)
_SENDERS = Statement[int | None](select(col(OutboxRow.leased_by)).distinct())
_FETCHERS = Statement[int | None](select(col(InboxRow.parked_by)).where(_IS_PARKED).distinct())
_UNPARK = Statement[None](
    update(InboxRow)
    .where(_IS_PARKED, col(InboxRow.parked_until) < bindparam("now"))
    .values(handling=Handling.WAITING.value)
)


def chats_with_work(copy: int, store: Store, now: float) -> tuple[list[int], list[int]]:
    """Those with waiting updates, and those with unsent messages. It frees what dead copies were holding."""
    living = store.living_copies() | {copy}
    for gone in set(store.column(_SENDERS)) - living - {None}:
        for row in store.find(OutboxRow, leased_by=gone):
            row.leased_until, row.leased_by, row.failures = 0, None, row.failures + 1
    for gone in set(store.column(_FETCHERS)) - living:
        store.update_all(InboxRow, {"handling": Handling.WAITING}, handling=Handling.PARKED, parked_by=gone)
    store.run(_UNPARK, now=now)
    return store.column(_WITH_UPDATES), store.column(_WITH_MAIL)
