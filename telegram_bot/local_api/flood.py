"""Telegram's sending limits, as sliding windows."""

import math
from collections import deque

from .errors import too_many_requests
from .model import Chat

TELEGRAM_GROUP_RATE = 20
BURST_SECONDS = 3


class _Window:
    def __init__(self, limit: float, seconds: float) -> None:
        self._limit = max(1, limit)
        self._seconds = seconds
        self.sends: deque[float] = deque()

    def wait(self, now: float) -> float:
        """Seconds until one more send fits."""
        while self.sends and self.sends[0] + self._seconds <= now:
            self.sends.popleft()
        return self.sends[0] + self._seconds - now if len(self.sends) + 1 > self._limit else 0


class FloodControl:
    def __init__(self, group_rate: float, global_rate: float) -> None:
        self._group_rate = group_rate
        self._overall = _Window(global_rate, 1)
        self._by_chat: dict[int, list[_Window]] = {}

    def charge(self, chat: Chat, now: float) -> None:
        """Count one send or edit, or refuse it with a 429."""
        if chat.id not in self._by_chat:
            self._by_chat[chat.id] = self._windows_for(chat)
        windows = [self._overall, *self._by_chat[chat.id]]
        if wait := max(window.wait(now) for window in windows):
            raise too_many_requests(math.ceil(wait))
        for window in windows:
            window.sends.append(now)

    def _windows_for(self, chat: Chat) -> list[_Window]:
        burst = _Window(BURST_SECONDS * self._group_rate / TELEGRAM_GROUP_RATE, BURST_SECONDS)
        return [burst] if chat.is_private else [burst, _Window(self._group_rate, 60)]
