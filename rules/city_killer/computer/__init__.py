"""The computer players. Each sees only its own side's view, and remembers nothing between moves."""

import random

from rules.city_killer.computer import detective, killer
from rules.city_killer.computer.evidence import Beliefs, beliefs
from rules.city_killer.computer.skills import SKILLS
from rules.city_killer.state import NOBODY, Duty, Level, Side, Verb
from rules.city_killer.view import View
from rules.moves import Action

__all__ = ["Beliefs", "beliefs", "choose"]


def choose(view: View, level: Level, chance: random.Random) -> Action:
    """One of `view.options()`. A task that the players do not know gets a random one."""
    town, options = view.town, _sensible(view.options())
    placing_for_a_human = town.task.by_computer and town.task.duty in (Duty.EVACUATE, Duty.SHIFT)
    if placing_for_a_human and level is not Level.HARD:
        level = Level.NORMAL
    # Ties go to the first option, so the order must give nothing away.
    chance.shuffle(options)
    choice = None
    if skill := SKILLS.get(level):
        if town.task.side is Side.DETECTIVE:
            choice = detective.choose(town, options, skill, chance)
        elif view.secrets:
            choice = killer.choose(town, view.secrets, options, skill, chance)
    return choice if choice is not None and choice in options else options[0]


def _sensible(options: list[Action]) -> list[Action]:
    """No level starts its plan again, or goes without a murder by choice."""
    dithering = (Action(Verb.RETHINK), Action.of(Verb.VICTIM, NOBODY))
    return [each for each in options if each not in dithering] or list(options)
