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
SPEECH = Setting("speech", "switch", default=0)
HANDS_FREE = Setting("handsfree", "switch", default=0)
BREAK = Setting("break", "seconds", default=300, steps=(300, 600, 900, 60), most=3600)
_GAMES_OWN = [setting for game in _ALL for setting in game.settings]
SETTINGS = {each.name: each for each in (SPEECH, HANDS_FREE, SHOT_CAP, *_GAMES_OWN, BREAK)}
