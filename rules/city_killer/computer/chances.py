"""What Intuition and the scenarios offer the detective in a block, valued in bits like a question."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from rules.city_killer.computer.evidence import Beliefs
from rules.city_killer.computer.foresight import with_detective
from rules.city_killer.computer.questions import entropy, surest_question, surveillance_gain
from rules.city_killer.extensions import intuition
from rules.city_killer.extensions.scenarios import SPECIAL_RULES
from rules.city_killer.extensions.special_moves import sick
from rules.city_killer.pieces import Force
from rules.city_killer.state import MURDERS, Town, Verb
from rules.moves import Action

SEARCHING, SHOPPING = 0.2, 0.3
ENOUGH_EVIDENCE = 3


class Errand(NamedTuple):
    """One action in one block."""

    block: int
    action: Action
    about_killer: float = 0
    otherwise: float = 0


def errands(town: Town, known: Beliefs, block: int) -> Iterator[Errand]:
    if intuition.can_search(town, block) and len(town.cards.evidence) < ENOUGH_EVIDENCE:
        yield Errand(block, Action(Verb.SEARCH), otherwise=SEARCHING)
    rule = SPECIAL_RULES.get(town.setup.special)
    if rule and not rule.is_free:
        there = with_detective(town, block)
        for action in rule.options(there, None):
            yield Errand(block, action, *_WORTH[rule.move](there, known))


def windfall(town: Town, known: Beliefs, block: int) -> float:
    """What passing through is worth, at no action."""
    shopping = SHOPPING if town.cards.held is None and intuition.for_sale(town, block) else 0
    return shopping + (
        min(0.5, entropy(known.motives.values()) / 2) if block in town.blocks(Force.TRACE) else 0
    )


def _nights_left(town: Town) -> int:
    return MURDERS - len(town.murders)


def _raid(town: Town, known: Beliefs) -> tuple[float, float]:
    """Tokens clear groups for nothing, so it pays to wait; but there is no win without a hit."""
    return 0, 8 * max(map(known.as_allies, town.possible_allies())) / (1 + _nights_left(town))


# About the killer, and otherwise.
_WORTH: dict[str, Callable[[Town, Beliefs], tuple[float, float]]] = {
    "raid": _raid,
    "bait": lambda town, known: (
        0,
        0.7 * max(surveillance_gain(town, known, each) for each in town.nearby()),
    ),
    "grilling": lambda town, known: (surest_question(known)[0], -0.05 * _nights_left(town)),
    "defuse": lambda town, known: (surest_question(known)[0], 0.3 * bool(_nights_left(town))),
    "antidote": lambda town, known: (0, 0.5 * min(2, _nights_left(town))),
    "vaccine": lambda town, known: (0, 0.06 * _nights_left(town) * len(set(town.nearby()) & set(sick(town)))),
}
