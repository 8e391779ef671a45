"""What a typed or heard phrase means at this moment of a game; see docs/phrases.md."""

from telegram_bot.screens.talk.meanings import Command, Meaning, Moment, Understanding
from telegram_bot.screens.talk.understanding import label, likely_phrases, needs_confirming, understand

__all__ = [
    "Command",
    "Meaning",
    "Moment",
    "Understanding",
    "label",
    "likely_phrases",
    "needs_confirming",
    "understand",
]
