"""What this copy has done since it started, for the metrics."""

from bisect import bisect_left
from collections import Counter
from dataclasses import dataclass, field

WAIT_BOUNDS = (0.005, 0.025, 0.1, 0.5, 2.0, 10.0, 60.0, float("inf"))


@dataclass
class Tally:
    updates: Counter[str] = field(default_factory=Counter)
    calls: Counter[str] = field(default_factory=Counter)
    moves: int = 0
    outages: int = 0
    # From storing an update to having handled it: how many fell under each bound, and the seconds in all.
    waits: list[int] = field(default_factory=lambda: [0] * len(WAIT_BOUNDS))
    waited: float = 0

    def note_wait(self, seconds: float) -> None:
        self.waits[bisect_left(WAIT_BOUNDS, seconds)] += 1
        self.waited += seconds
