"""Black Stories in a chat."""

from telegram_bot.screens.stories.presenter import StoriesPresenter

__all__ = ["StoriesPresenter"]
