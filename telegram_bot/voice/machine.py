"""What speech finds on this machine, and how it shares the machine with the bot."""

import os
import sys
import threading
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path

from platformdirs import user_cache_path

_NICENESS = 10
# One short note gains little from more.
_MOST_THREADS = 4


def default_cache_folder() -> Path:
    return user_cache_path("tamada")


def installed(*modules: str) -> bool:
    return all(find_spec(module) is not None for module in modules)


def spare_threads() -> int:
    """Leaves one core for the bot."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return max(1, min(cores - 1, _MOST_THREADS))


def lower_thread_priority() -> None:
    """Threads that this one starts inherit it. Outside Linux it would slow the whole process instead."""
    if sys.platform == "linux":
        thread = threading.get_native_id()
        with suppress(OSError):
            os.setpriority(os.PRIO_PROCESS, thread, max(_NICENESS, os.getpriority(os.PRIO_PROCESS, thread)))
