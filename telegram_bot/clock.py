"""The one clock."""

import time
from collections.abc import Callable


class Clock:
    """Real time, which a test can put forward."""

    def __init__(self) -> None:
        self._offset = 0.0
        self.listeners: list[Callable[[], object]] = []

    def now(self) -> float:
        return time.time() + self._offset

    def advance(self, seconds: float) -> None:
        self._offset += seconds
        for listener in self.listeners:
            listener()
