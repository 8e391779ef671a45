"""Blckout in a chat."""

from telegram_bot.screens.blckout.presenter import BlckoutPresenter

__all__ = ["BlckoutPresenter"]
