"""The computer as the detective. It is handed the town and nothing else."""

import random

from rules.city_killer.city import CENTRE, Building
from rules.city_killer.computer.evidence import Beliefs, beliefs
from rules.city_killer.computer.foresight import with_resident
from rules.city_killer.computer.routes import Planner
from rules.city_killer.computer.skills import Skill
from rules.city_killer.extensions.special_moves import sick
from rules.city_killer.state import Duty, Town, Verb
from rules.moves import Action

# Below so many bits, the marker stays where it is for a better moment.
WORTH_A_CHECK = 0.3


def choose(town: Town, options: list[Action], skill: Skill, chance: random.Random) -> Action | None:
    """None leaves the choice to luck."""
    match town.task.duty:
        case Duty.INVESTIGATE if (known := beliefs(town)).charges:
            return _investigate(town, known, options, skill, chance)
        case Duty.ACCUSE:
            charges = {Action.of(Verb.ACCUSE, *pair): odds for pair, odds in beliefs(town).charges.items()}
            return max(options, key=lambda each: charges.get(each, 0))
        case Duty.EVACUATE | Duty.SHIFT if skill.arranges:
            return _place(town, options, skill)
        case Duty.CHOOSE_GROUP if skill.arranges:
            return max(options, key=lambda each: len(town.members(str(each.args[0]))) if each.args else 0)
    return None


def _investigate(
    town: Town, known: Beliefs, options: list[Action], skill: Skill, chance: random.Random
) -> Action | None:
    planner = Planner(town, known, skill.looks_ahead)
    if town.turn.witnesses:
        return planner.best_question(Verb.ASK, town.turn.witnesses)[1]
    walks = [each for each in options if each.verb == Verb.MOVE]
    if walks and chance.random() < skill.detective_lapses:
        return walks[0]
    step = planner.best_route().first_step
    return Action(Verb.CHECK) if _time_to_check(planner, step) else step


def _time_to_check(planner: Planner, next_step: Action) -> bool:
    town = planner.town
    if town.watched is None:
        return False
    gain = planner.check_gain(town.watched, town.detective)
    if next_step.verb == Verb.WATCH or (next_step.verb == Verb.FINISH and not planner.nights_left):
        return True
    if next_step.verb == Verb.MOVE and planner.check_gain(town.watched, next_step.number()) > gain:
        return False
    return gain > (WORTH_A_CHECK if planner.nights_left else 0)


def _place(town: Town, options: list[Action], skill: Skill) -> Action:
    if skill.looks_ahead and town.task.duty is Duty.EVACUATE and (known := beliefs(town)).charges:
        # The turn follows at once, so each place can be judged by the best route that it opens.
        def worth(action: Action) -> float:
            moved = with_resident(town, action.number(), action.number(1))
            moved.tasks = [town.next_task(Duty.INVESTIGATE)]
            return Planner(moved, known, looks_ahead=False).best_route().worth + _gathering(town, action) / 20

        if sends := [each for each in options if each.verb == Verb.SEND]:
            return max(sends, key=worth)
    return max(options, key=lambda each: _gathering(town, each))


def _gathering(town: Town, action: Action) -> float:
    """One action questions a whole block, so calm witnesses belong together, where the detective passes."""
    if action.verb != Verb.SEND:
        return 0
    resident = action.number()

    def appeal(block: int) -> float:
        neighbours = [each for each in town.in_block(block) if each != resident]
        company, ill = len(town.talkers(neighbours)), sick(town)
        if resident in ill or set(neighbours).intersection(ill):
            return -1.0 * len(neighbours)
        if not town.talkers([resident]):
            return -company / 2
        useful = town.buildings.get(block) in (Building.POLICE, Building.DINER)
        return company + 0.5 * useful + 0.4 * (block in CENTRE)

    return appeal(action.number(1)) - appeal(town.at[resident])
