"""The times that a chat keeps apart from its games' own clocks: appointments, breaks and slow rounds."""

from enum import StrEnum

from telegram_bot.storage.store import Store
from telegram_bot.storage.tables import Alarm


class Purpose(StrEnum):
    ROUND = "round"  # about a game
    APPOINTMENT = "appointment"
    EVENING = "evening"


def set_alarm(store: Store, purpose: Purpose, about: int, chat_id: int, due: float | None) -> None:
    """With no time, it rings when a game in the chat has ended."""
    alarm = store.get(Alarm, purpose, about) or store.add(Alarm(kind=purpose, about=about, chat_id=chat_id))
    alarm.due = due


def due(store: Store, purpose: Purpose, about: int) -> float | None:
    alarm = store.get(Alarm, purpose, about)
    return alarm.due if alarm else None


def clear(store: Store, purpose: Purpose, about: int) -> None:
    if alarm := store.get(Alarm, purpose, about):
        store.delete(alarm)


def make_way(store: Store, chat_id: int, now: float) -> None:
    for alarm in store.find(Alarm, chat_id=chat_id, due=None):
        alarm.due = now
