"""The computer players. Each sees only its own side's view."""

import random

from rules.city_killer.state import NOBODY, Level, Verb
from rules.city_killer.view import View
from rules.moves import Action


def choose(view: View, level: Level, chance: random.Random) -> Action:
    """One of `view.options()`."""
    options = [each for each in view.options() if each.verb != Verb.RETHINK]
    murders = [each for each in options if each != Action.of(Verb.VICTIM, NOBODY)]
    return chance.choice(murders or options)
