"""The computer players. Each sees only its own side's view, and remembers nothing between moves."""

import random

from rules.city_killer.computer import detective, detective_cards, killer, killer_cards
from rules.city_killer.computer.evidence import Beliefs, beliefs
from rules.city_killer.computer.skills import SKILLS, Skill
from rules.city_killer.state import NOBODY, Duty, Level, Side, Verb
from rules.city_killer.view import View
from rules.moves import Action

__all__ = ["Beliefs", "beliefs", "choose"]
_CARD_VERBS = (Verb.PLAY, Verb.BUY, Verb.SEARCH)


def choose(view: View, level: Level, chance: random.Random) -> Action:
    """One of `view.options()`. A task that the players do not know gets a random one."""
    town, options = view.town, _sensible(view.options())
    placing_for_a_human = town.task.by_computer and town.task.duty in (Duty.EVACUATE, Duty.SHIFT)
    if placing_for_a_human and level is not Level.HARD:
        level = Level.NORMAL
    # Ties go to the first option, so the order must give nothing away.
    chance.shuffle(options)
    skill = SKILLS.get(level)
    if skill is None:
        # Among dozens of questions, a card would hardly ever come up.
        cards = [each for each in options if each.verb in _CARD_VERBS]
        return cards[0] if cards and chance.random() < 0.5 else options[0]
    # Where it has no opinion it plays no card.
    plain = [each for each in options if each.verb not in _CARD_VERBS] or options
    has_cards = town.setup.intuition or town.setup.special
    if has_cards and (choice := _card_choice(view, options, skill, chance)) and choice in options:
        return choice
    choice = None
    if town.task.side is Side.DETECTIVE:
        choice = detective.choose(town, plain, skill, chance)
    elif view.secrets:
        choice = killer.choose(town, view.secrets, plain, skill, chance)
    return choice if choice is not None and choice in options else plain[0]


def _card_choice(view: View, options: list[Action], skill: Skill, chance: random.Random) -> Action | None:
    if view.town.task.side is Side.DETECTIVE:
        careless = chance.random() < skill.detective_lapses
        return None if careless else detective_cards.choose(view.town, options)
    careless = chance.random() < skill.killer_lapses
    return None if careless or not view.secrets else killer_cards.choose(view.town, view.secrets, options)


def _sensible(options: list[Action]) -> list[Action]:
    """No level starts its plan again, or goes without a murder by choice."""
    dithering = (Action(Verb.RETHINK), Action.of(Verb.VICTIM, NOBODY))
    return [each for each in options if each not in dithering] or list(options)
