"""The games on offer."""

from typing import Any

from telegram_bot.screens.blckout import BlckoutPresenter
from telegram_bot.screens.killer import KillerPresenter
from telegram_bot.screens.presenter import Presenter, Setting
from telegram_bot.screens.stories import StoriesPresenter

_ALL: tuple[Presenter[Any, Any], ...] = (BlckoutPresenter(), StoriesPresenter(), KillerPresenter())
PRESENTERS = {presenter.name: presenter for presenter in _ALL}

# The host keeps this one itself, since it holds across games.
SHOT_CAP = Setting("cap", "shots", default=6, steps=(0, 3, 6, 10, -1), off=-1, most=30)
SETTINGS = {each.name: each for each in (SHOT_CAP, *(one for game in _ALL for one in game.settings))}
