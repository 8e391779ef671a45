"""What a button carries: `game:step:verb:arguments`."""

import re
from dataclasses import dataclass
from enum import StrEnum

from rules.moves import Action
from telegram_bot.screens.screen import Button, Style

# The game of a button that is about the chat, and the step of one that the host answers.
NO_GAME = NO_STEP = 0
# The verb of a button that opens a part of a board. It names its step, but is no move.
MENU = "menu"
LONGEST_DATA = 64
_SHAPE = re.compile(r"([0-9]{1,15}):([0-9]{1,9}):([a-z_]+)((?::[a-z0-9_ -]*)*)")
_NUMBER = re.compile(r"-?[0-9]{1,9}")


class HostVerb(StrEnum):
    OPEN = "open"  # a game's name
    LANGUAGE = "language"  # its code, then the menu that the button is on
    SETTING = "setting"  # its name and value
    PACK = "pack"  # what to do, and the pack
    JOIN = "join"  # the traits
    OPTIONS = "options"  # option words
    BEGIN = "begin"
    RESUME = "resume"
    KICK = "kick"  # a seat's key
    SECOND = "second"  # a petition
    SCORE = "score"
    PRIVATE = "private"
    REMATCH = "rematch"
    OFFER = "offer"  # its id, and the place of the choice
    MY_STATS = "my_stats"
    COMING = "coming"  # an appointment, then 1 or 0
    CALL_OFF = "call_off"  # an appointment
    EVENING = "evening"  # its id, how many of its games have been opened, then what to do


@dataclass(frozen=True)
class Press:
    game: int
    step: int
    action: Action

    @classmethod
    def read(cls, data: str) -> "Press | None":
        """Data can be anything, whatever the buttons say."""
        if not (match := _SHAPE.fullmatch(data)):
            return None
        args = (int(each) if _NUMBER.fullmatch(each) else each for each in match[4].split(":")[1:])
        return cls(int(match[1]), int(match[2]), Action(match[3], tuple(args)))

    def button(self, text: str, style: Style | None = None) -> Button:
        data = ":".join(map(str, (self.game, self.step, self.action.verb, *self.action.args)))
        if len(data.encode()) > LONGEST_DATA:
            raise ValueError(f"too long for a button: {data}")
        return Button(text=text, data=data, style=style)


def host_button(text: str, game: int, verb: HostVerb, *args: int | str, style: Style | None = None) -> Button:
    return Press(game, NO_STEP, Action(verb, args)).button(text, style)
