"""The computer as the killer. It plays against the beliefs that a perfect detective would hold."""

import random
from math import exp, sqrt

from rules.city_killer import night
from rules.city_killer.city import CENTRE, Building, distance
from rules.city_killer.computer.evidence import Beliefs, beliefs
from rules.city_killer.computer.foresight import after_murder, can_finish, with_resident
from rules.city_killer.computer.questions import chances_of_yes
from rules.city_killer.computer.routes import Planner
from rules.city_killer.computer.skills import Skill
from rules.city_killer.motives import allows
from rules.city_killer.state import MURDERS, NOBODY, Duty, Secrets, Task, Town, Turn, Verb
from rules.moves import Action

# So many of the best victims get a second look.
SHORTLIST = 8
# What is left of a murder's worth if it silences an ally, and what each bit that its scene gives away costs.
LOSING_A_LIAR, COST_OF_A_BIT = 0.85, 0.4
# With fewer legal victims than this, the detective might shield or move the last of them.
FEW_VICTIMS = 4


def choose(
    town: Town, secrets: Secrets, options: list[Action], skill: Skill, chance: random.Random
) -> Action | None:
    """None leaves the choice to luck."""
    careless = chance.random() < skill.killer_lapses
    match town.task.duty:
        case Duty.ANSWER if not careless:
            return _answer(town, secrets.killer)
        case Duty.NIGHT if victims := _residents(options, Verb.VICTIM):
            ranked = victims if careless else _rank_victims(town, secrets, victims, skill)
            safe = (each for each in ranked if can_finish(town, secrets, each))
            return Action.of(Verb.VICTIM, next(safe, ranked[0]))
        case Duty.NIGHT if skill.arranges and (witnesses := _residents(options, Verb.SCARE)):
            return Action.of(Verb.SCARE, max(witnesses, key=lambda each: _threat(town, secrets, each)))
        case Duty.SHIFT if skill.arranges:
            return _shift(town, secrets, options)
        case Duty.ALLIES | Duty.CHOOSE_GROUP if skill.arranges:
            return max(options, key=lambda each: _others_in(town, secrets, each))
    return None


def _answer(town: Town, killer: int) -> Action | None:
    """The answer that keeps most of the other suspects alive.

    It never asks whether it may lie, or its pace would tell. If this is no option, only the truth is.
    """
    task, known = town.task, beliefs(town)
    if task.question is None or not known.charges:
        return None
    yes = chances_of_yes(known, task.residents[0], task.question)
    lead = sum(2 * yes[each] - chance for each, chance in known.suspects.items() if each != killer)
    return Action.of(Verb.SAY, int(lead > 0))


def _rank_victims(town: Town, secrets: Secrets, victims: list[int], skill: Skill) -> list[int]:
    """First the murder that leaves the most other explanations standing."""
    known = beliefs(town)
    kept = {each: _motives_kept(town, secrets, known.motives, each) for each in victims}
    cover = {each: sum(kept[each].values()) * (1 - known.suspects.get(each, 0)) for each in victims}
    if not skill.looks_ahead or not known.charges:
        return sorted(victims, key=lambda each: -cover[each])
    for each in victims:
        if night.may_lie(town, secrets, each) and each not in town.scared:
            cover[each] *= LOSING_A_LIAR

    def prospects(victim: int) -> float:
        morning = after_murder(town, victim)
        morning.turn = Turn(moves=town.setup.moves, actions=town.setup.actions)
        morning.tasks = [Task(duty=Duty.INVESTIGATE)]
        learnt = Planner(morning, known, looks_ahead=False).best_route().worth
        next_night = _next_cover(morning, secrets, kept[victim]) if len(morning.murders) < MURDERS else 1
        return cover[victim] * sqrt(next_night) * exp(-COST_OF_A_BIT * learnt)

    ranked = sorted(victims, key=lambda each: -cover[each])
    return sorted(ranked[:SHORTLIST], key=prospects, reverse=True) + ranked[SHORTLIST:]


def _motives_kept(town: Town, secrets: Secrets, motives: dict[str, float], victim: int) -> dict[str, float]:
    return {
        motive: chance for motive, chance in motives.items() if allows(town, motive, victim, secrets.figurant)
    }


def _next_cover(town: Town, secrets: Secrets, motives: dict[str, float]) -> float:
    """How well the next murder could hide the motive. It takes several victims, as people will have moved."""
    covers = [
        sum(_motives_kept(town, secrets, motives, each).values()) for each in night.victims(town, secrets)
    ]
    return sum(sorted(covers)[-FEW_VICTIMS:])


def _threat(town: Town, secrets: Secrets, witness: int) -> float:
    """Honest witnesses are the danger: most of all in a crowd, and within the detective's reach."""
    if night.may_lie(town, secrets, witness):
        return -1
    plan, block = secrets.plan, town.at[witness]
    scene = town.detective if plan.victim is None or plan.victim == NOBODY else town.at[plan.victim]
    company = sum(each not in (*town.scared, *plan.scare, plan.victim) for each in town.in_block(block))
    # The detective sends those at the scene wherever they are of most use.
    in_reach = 3 * (distance(block, scene) <= town.setup.moves) + 1.5 * (block == scene)
    return company + in_reach + _busy(town, block)


def _shift(town: Town, secrets: Secrets, options: list[Action]) -> Action:
    """Scatters honest witnesses, and puts victims where many motives would allow their murder."""
    known = beliefs(town)
    nights_left = len(town.murders) < MURDERS
    prey = 3 if len(night.victims(town, secrets)) < FEW_VICTIMS else 1

    def appeal(resident: int, block: int) -> float:
        company = sum(each != resident and each not in town.scared for each in town.in_block(block))
        heard = resident not in town.scared and not night.may_lie(town, secrets, resident)
        hidden = as_victim(with_resident(town, resident, block), secrets, known, resident)
        return prey * hidden - heard * (company + _busy(town, block))

    def gain(action: Action) -> float:
        if action.verb != Verb.SEND:
            return 0
        resident = action.number()
        return appeal(resident, action.number(1)) - appeal(resident, town.at[resident]) if nights_left else -1

    return max(options, key=gain)


def as_victim(town: Town, secrets: Secrets, known: Beliefs, resident: int) -> float:
    if not night.could_murder(town, secrets, resident):
        return 0
    return 0.5 + sum(_motives_kept(town, secrets, known.motives, resident).values())


def _busy(town: Town, block: int) -> float:
    return 0.5 * (town.buildings.get(block) in (Building.POLICE, Building.DINER)) + 0.4 * (block in CENTRE)


def _others_in(town: Town, secrets: Secrets, group: Action) -> int:
    return sum(each != secrets.killer for each in town.members(str(group.args[0]))) if group.args else 0


def _residents(options: list[Action], verb: Verb) -> list[int]:
    return [each.number() for each in options if each.verb == verb and each.number() != NOBODY]
