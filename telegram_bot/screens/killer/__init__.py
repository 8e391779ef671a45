"""City Killer in a chat."""

from telegram_bot.screens.killer.presenter import KillerPresenter

__all__ = ["KillerPresenter"]
