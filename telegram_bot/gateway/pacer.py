"""When a chat may be sent to next. The budget is rows in the database, so it outlives a restart."""

from dataclasses import dataclass
from enum import Enum

from sqlalchemy import bindparam, func, select
from sqlmodel import col

from telegram_bot.settings import TELEGRAM_GROUP_RATE
from telegram_bot.storage.statements import Statement
from telegram_bot.storage.store import Store
from telegram_bot.storage.tables import Sent

WINDOW_SECONDS = 60
# Telegram's clock and ours need not agree to the millisecond.
_MARGIN = 1.02
_RECENT, _IN_CHAT = col(Sent.at) > bindparam("since"), col(Sent.chat_id) == bindparam("chat_id")
_NTH_LATEST = (
    select(col(Sent.at)).where(_RECENT).order_by(col(Sent.at).desc()).offset(bindparam("skip")).limit(1)
)
_USED = Statement[float](select(func.count(), func.max(Sent.at)).where(_RECENT, _IN_CHAT))
_NTH_IN_CHAT = Statement[float](_NTH_LATEST.where(_IN_CHAT))
_NTH_OVERALL = Statement[float](_NTH_LATEST)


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

    def earliest_in_chat(self, store: Store, chat_id: int, share: Share, now: float) -> float:
        window = WINDOW_SECONDS * _MARGIN
        recent = {"chat_id": chat_id, "since": now - window}
        ((used, latest),) = store.values(_USED, **recent)
        if not used:
            return 0
        last = float(latest)
        gap = min(1, TELEGRAM_GROUP_RATE / self.group_rate) * _MARGIN
        if chat_id > 0:
            return last + gap
        if share is not Share.PROMPT and used > self.group_rate / 2:
            # Spread out, rather than spend the rest at once and then fall silent.
            gap = max(gap, WINDOW_SECONDS / self.group_rate)
        allowed = max(1, int(self.group_rate * share.value))
        if used < allowed:
            return last + gap
        return max(last + gap, store.column(_NTH_IN_CHAT, skip=allowed - 1, **recent)[0] + window)

    def earliest_overall(self, store: Store, now: float) -> float:
        blocking: list[float] = store.column(
            _NTH_OVERALL, since=now - _MARGIN, skip=int(self.global_rate) - 1
        )
        return min(blocking[0], now) + _MARGIN if blocking else 0
