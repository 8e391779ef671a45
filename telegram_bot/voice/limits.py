"""How long and how large a note may be."""

from telegram_bot.voice.errors import TooLargeError, TooLongError

MOST_SECONDS = 120
MOST_MEGABYTES = 5
MOST_BYTES = MOST_MEGABYTES * 1024 * 1024


def check_note(*, size: int = 0, seconds: float = 0) -> None:
    """Also fit for the figures that a message declares, to refuse a note before downloading it."""
    # Telegram counts whole seconds, and encoders add some padding.
    if int(seconds) > MOST_SECONDS:
        raise TooLongError(f"A note may last {MOST_SECONDS} seconds, and this one is longer.")
    if size > MOST_BYTES:
        raise TooLargeError(f"A note may have {MOST_MEGABYTES} MB, and this one is larger.")
