"""Taking a step, whoever takes it: a player or the computer."""

from rules.city_killer import steps
from rules.city_killer.state import State, Verb
from rules.moves import Action, Event

# They change nothing that the group sees, so they must not change the step that its buttons carry.
_SECRET = (Verb.VICTIM, Verb.SCARE, Verb.RETHINK)


def take(state: State, action: Action) -> list[Event]:
    state.ticks += 1
    state.step += action.verb not in _SECRET
    return steps.STEPS[state.town.task.duty].take(state, action) + steps.run_on(state)
