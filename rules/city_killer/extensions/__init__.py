"""What plugs into the core game: Intuition, and the scenarios' special rules."""

from rules.city_killer.extensions.base import Extension
from rules.city_killer.extensions.intuition import Intuition
from rules.city_killer.extensions.scenarios import SPECIAL_RULES
from rules.city_killer.state import Town

_INTUITION = Intuition()


def in_play(town: Town) -> list[Extension]:
    setup = town.setup
    found: list[Extension] = [SPECIAL_RULES[setup.special]] if setup.special else []
    return [*found, _INTUITION] if setup.intuition else found
