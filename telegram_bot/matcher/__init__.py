"""Decides by rules which scoring details of a case a team's reconstruction hits (docs/matcher.md)."""

from telegram_bot.matcher.faults import key_faults, lexicon_faults
from telegram_bot.matcher.judge import Explanation, Hit, Judge
from telegram_bot.matcher.model import Keys, Lexicon

__all__ = ["Explanation", "Hit", "Judge", "Keys", "Lexicon", "key_faults", "lexicon_faults"]
