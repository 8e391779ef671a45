"""Runs a transaction, then wakes whoever it has left work for."""

from collections.abc import Callable
from typing import TypeVar

from sqlalchemy import event
from sqlmodel import Session

from telegram_bot.clock import Clock
from telegram_bot.party.outbox import mailed_chats
from telegram_bot.storage.database import Database
from telegram_bot.storage.tables import Deadline

T = TypeVar("T")
_DUES = "dues"


@event.listens_for(Session, "before_flush")
def _note_dues(session: Session, *_: object) -> None:
    dues = [row.due for row in (*session.new, *session.dirty) if isinstance(row, Deadline) and row.due]
    session.info.setdefault(_DUES, []).extend(dues)


class Transactions:
    def __init__(
        self,
        database: Database,
        clock: Clock,
        on_mail: Callable[[int], None],
        on_due: Callable[[float], None],
    ) -> None:
        self._database, self._clock, self._on_mail, self._on_due = database, clock, on_mail, on_due

    async def run(self, work: Callable[[Session, float], T]) -> T:
        """`work` gets the session and the time."""

        def noting(session: Session) -> tuple[T, set[int], list[float]]:
            result = work(session, self._clock.now())
            session.flush()
            return result, mailed_chats(session), session.info.get(_DUES, [])

        result, chats, dues = await self._database.run(noting)
        for chat_id in chats:
            self._on_mail(chat_id)
        if dues:
            self._on_due(min(dues))
        return result
