"""When a chat may be sent to next. The budget is rows in the database, so it outlives a restart."""

from dataclasses import dataclass
from enum import Enum

from sqlmodel import Session, col, func, select

from telegram_bot.settings import TELEGRAM_GROUP_RATE
from telegram_bot.storage.tables import Sent

WINDOW_SECONDS = 60
# Telegram's clock and ours need not agree to the millisecond.
_MARGIN = 1.02


class Share(Enum):
    """How much of a group's minute a kind of call may use up. The rest is kept for those above it."""

    PROMPT = 1.0
    EDIT = 0.9
    REPLY = 0.75
    TIDYING = 0.5


@dataclass(frozen=True)
class Pacer:
    group_rate: float
    global_rate: float

    def earliest(self, session: Session, chat_id: int, share: Share, now: float) -> float:
        return max(self._in_chat(session, chat_id, share, now), self._overall(session, now))

    def _in_chat(self, session: Session, chat_id: int, share: Share, now: float) -> float:
        window = WINDOW_SECONDS * _MARGIN
        recent = (Sent.chat_id == chat_id, Sent.at > now - window)
        used, last = session.exec(select(func.count(), func.max(Sent.at)).where(*recent)).one()
        if not used:
            return 0
        gap = min(1, TELEGRAM_GROUP_RATE / self.group_rate) * _MARGIN
        if chat_id > 0:
            return last + gap
        if share is not Share.PROMPT and used > self.group_rate / 2:
            # Spread out, rather than spend the rest at once and then fall silent.
            gap = max(gap, WINDOW_SECONDS / self.group_rate)
        allowed = max(1, int(self.group_rate * share.value))
        if used < allowed:
            return last + gap
        blocking = select(Sent.at).where(*recent).order_by(col(Sent.at).desc()).offset(allowed - 1).limit(1)
        return max(last + gap, session.exec(blocking).one() + window)

    def _overall(self, session: Session, now: float) -> float:
        recent = select(Sent.at).where(Sent.at > now - _MARGIN).order_by(col(Sent.at).desc())
        blocking = session.exec(recent.offset(int(self.global_rate) - 1).limit(1)).first()
        return 0 if blocking is None else min(blocking, now) + _MARGIN
