"""What sets the levels apart. `random` has no skill at all."""

from dataclasses import dataclass

from rules.city_killer.state import Level


@dataclass(frozen=True)
class Skill:
    # The share of routes, victims and answers that are chosen without thought.
    detective_lapses: float
    killer_lapses: float
    # Moves and intimidates residents with a purpose.
    arranges: bool
    # Plans past the step at hand.
    looks_ahead: bool


SKILLS = {
    Level.EASY: Skill(detective_lapses=0.5, killer_lapses=0.5, arranges=False, looks_ahead=False),
    Level.NORMAL: Skill(detective_lapses=0.1, killer_lapses=0, arranges=True, looks_ahead=False),
    Level.HARD: Skill(detective_lapses=0, killer_lapses=0, arranges=True, looks_ahead=True),
}
