"""The detective's steps: moves, actions, and the accusation."""

from rules.city_killer.city import ADJACENT, BLOCKS, QUESTIONS, Building
from rules.city_killer.state import Duty, Ending, Side, State, Task, Town, Verb, Vote
from rules.game import Tally
from rules.moves import Action, Event


def start_options(town: Town) -> list[Action]:
    return [Action.of(Verb.START, block) for block in BLOCKS]


def start(state: State, action: Action) -> list[Event]:
    state.town.detective = action.number()
    state.town.tasks.pop(0)
    return [Event("started", None, {"block": action.number()})]


def witnesses(town: Town) -> list[int]:
    """Who can be asked here: within the questioning under way, or by spending an action on one."""
    if town.turn.witnesses:
        return town.turn.witnesses
    return _calm(town, town.in_block(town.detective)) if _can_do(town, Verb.ASK) else []


def building_options(town: Town, building: Building | None) -> list[Action]:
    nearby = town.nearby()
    match building:
        case Building.POLICE if _can_do(town, Verb.WATCH):
            return [Action.of(Verb.WATCH, each) for each in nearby if each != town.watched]
        case Building.DINER if _can_do(town, Verb.DINER):
            return _questions(Verb.DINER, _calm(town, nearby))
        case Building.HOSPITAL if _can_do(town, Verb.CALM):
            return [Action.of(Verb.CALM, each) for each in nearby if each in town.scared]
        case Building.FIRE_STATION if _can_do(town, Verb.ALARM):
            return [Action(Verb.ALARM)]
    return []


def turn_options(town: Town) -> list[Action]:
    """All but the accusation, which is a vote."""
    moves = [Action.of(Verb.MOVE, block) for block in ADJACENT[town.detective] if town.turn.moves]
    return [
        *_questions(Verb.ASK, witnesses(town)),
        *building_options(town, town.buildings.get(town.detective)),
        *([] if town.watched is None else [Action(Verb.CHECK)]),
        *moves,
        Action(Verb.FINISH),
    ]


def investigate(state: State, action: Action) -> list[Event]:
    town, turn = state.town, state.town.turn
    match action.verb:
        case Verb.MOVE:
            town.detective, turn.moves, turn.witnesses = action.number(), turn.moves - 1, []
            return [Event("moved", None, {"block": town.detective})]
        case Verb.ASK:
            others = [each for each in witnesses(town) if each != action.number()]
            if not turn.witnesses:
                _spend(town, action)
            turn.witnesses = others
            put_question(town, action.number(), str(action.args[1]))
        case Verb.CHECK:
            assert town.watched is not None
            put_question(town, town.watched, None)
            town.watched = None
        case Verb.FINISH:
            town.tasks.pop(0)
            town.votes = []
        case _:
            _spend(town, action)
            return use_building(town, action)
    return []


def use_building(town: Town, action: Action) -> list[Event]:
    match action.verb:
        case Verb.WATCH:
            town.watched = action.number()
            return [Event("watching", None, {"resident": town.watched})]
        case Verb.CALM:
            return calm(town, [action.number()])
        case Verb.DINER:
            put_question(town, action.number(), str(action.args[1]))
        case _:
            town.tasks.insert(0, Task(duty=Duty.DRAW))
    return []


def put_question(town: Town, resident: int, question: str | None) -> None:
    town.tasks.insert(0, Task(duty=Duty.ANSWER, side=Side.KILLER, residents=[resident], question=question))


def calm(town: Town, residents: list[int]) -> list[Event]:
    calmed = [each for each in residents if each in town.scared]
    town.scared = [each for each in town.scared if each not in calmed]
    return [Event("calmed", None, {"resident": each}) for each in calmed]


def accusations(town: Town) -> list[Action]:
    return [Action.of(Verb.ACCUSE, resident, motive) for resident in town.living() for motive in town.motives]


def vote(state: State, phone: int, action: Action) -> list[Event]:
    """A phone has one vote, and may move it."""
    others = [each for each in state.town.votes if each.phone != phone]
    state.town.votes = [*others, Vote(phone=phone, resident=action.number(), motive=str(action.args[1]))]
    return count_votes(state)


def tallies(town: Town, voters: set[int]) -> dict[tuple[int, str], Tally]:
    named = dict.fromkeys((each.resident, each.motive) for each in town.votes if each.phone in voters)
    return {
        charge: Tally.count(
            [each.phone for each in town.votes if (each.resident, each.motive) == charge], voters
        )
        for charge in named
    }


def count_votes(state: State) -> list[Event]:
    for (resident, motive), tally in tallies(state.town, state.phones(Side.DETECTIVE)).items():
        if tally.carried:
            return accuse(state, Action.of(Verb.ACCUSE, resident, motive))
    return []


def accuse(state: State, action: Action) -> list[Event]:
    town, secrets = state.town, state.secrets
    town.accused = action.number(), str(action.args[1])
    town.ending = Ending.CAUGHT if town.accused == (secrets.killer, secrets.motive) else Ending.ESCAPED
    return []


def _can_do(town: Town, verb: Verb) -> bool:
    return town.turn.actions > 0 and verb not in town.turn.used


def _spend(town: Town, action: Action) -> None:
    town.turn.actions -= 1
    town.turn.used.append(action.verb)
    town.turn.witnesses = []


def _calm(town: Town, residents: list[int]) -> list[int]:
    return [each for each in residents if each not in town.scared]


def _questions(verb: Verb, residents: list[int]) -> list[Action]:
    return [Action.of(verb, resident, question) for resident in residents for question in QUESTIONS]
