"""Taking a step, whoever takes it: a player or the computer."""

import random

from rules.city_killer import steps
from rules.city_killer.state import Side, State, Verb
from rules.moves import Action, Event

# They change nothing that the group sees, so they must not change the step that its buttons carry.
SECRET = (Verb.VICTIM, Verb.SCARE, Verb.RETHINK)


def take(state: State, action: Action) -> list[Event]:
    state.ticks += 1
    state.step += action.verb not in SECRET
    return steps.take(state, action) + steps.run_on(state)


def luck(state: State) -> random.Random:
    """For the computer's next move. The detective's must not depend on the killer's secret steps."""
    side = state.town.task.side
    return random.Random(f"{state.seed}:{side}:{state.ticks if side is Side.KILLER else state.step}")
