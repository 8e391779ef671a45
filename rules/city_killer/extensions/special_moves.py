"""The moves that scenarios add. They are played like cards that are never used up."""

from collections.abc import Callable
from dataclasses import replace

from rules.city_killer import crowds
from rules.city_killer.city import GROUPS, Building
from rules.city_killer.extensions.base import Card, Play, aim
from rules.city_killer.extensions.detective_cards import A_QUESTION, PROFILE, in_the_turn
from rules.city_killer.extensions.killer_cards import within_reach
from rules.city_killer.pieces import Force, Span, Subject
from rules.city_killer.state import MURDERS, Duty, Side, Town, Verb
from rules.moves import Event


def sick(town: Town) -> list[int]:
    return [
        each.resident for each in town.effects if each.force is Force.SILENT and each.resident is not None
    ]


def _unchecked_groups(play: Play) -> list[str]:
    return [each for each in GROUPS if each in play.town.possible_allies() and play.town.has(Force.UNPROVEN)]


def _raid(play: Play) -> list[Event]:
    events = play.reveal(Subject.ALLIES, play.word())
    if play.town.clues[-1].holds:
        play.town.lift(Force.UNPROVEN)
    return events


def _third_degree(play: Play) -> list[Event]:
    group = play.town.residents[play.number(0)].group
    play.leave(Force.SILENT, Span.GAME, value=group)
    return [*play.reveal(Subject.TRAIT, play.word()), Event("alienated", None, {"group": group})]


def _not_silent_here(play: Play) -> list[int]:
    town = play.town
    return [each for each in town.in_block(town.detective) if not town.under(Force.SILENT, each)]


def _defuse(play: Play) -> list[Event]:
    play.town.lift(Force.DYNAMITE)
    return play.reveal(Subject.TRAIT, play.word())


def _antidote(play: Play) -> list[Event]:
    play.town.lift(Force.POISON)
    return []


def _at_a_hospital(play: Play) -> bool:
    return Building.HOSPITAL in play.town.services(play.town.detective)


def _patients(town: Town) -> list[int]:
    return [each for each in town.nearby() if each in sick(town)]


def _vaccinate(play: Play) -> list[Event]:
    town, cured = play.town, _patients(play.town)
    town.effects = [each for each in town.effects if each.resident not in cured]
    return [Event("cured", None, {"resident": each}) for each in cured]


def _collect(play: Play) -> list[Event]:
    town = play.town
    town.effects = [
        each for each in town.effects if (each.force, each.block) != (Force.TRACE, town.detective)
    ]
    return PROFILE.effect(play)


def _burn(play: Play) -> list[Event]:
    del play.town.buildings[play.number()]
    crowds.evacuate(play.town, play.number())
    return play.leave(Force.RUINED, Span.GAME, block=play.number())


def _standing_on(force: Force) -> Callable[[Play], bool]:
    return lambda play: play.town.detective in play.town.blocks(force)


SPECIAL_MOVES = {
    "raid": in_the_turn(_raid, aim(Verb.GROUP, _unchecked_groups)),
    "bait": replace(
        in_the_turn(
            lambda play: play.leave(Force.BAIT, Span.NIGHT, resident=play.number()),
            aim(Verb.RESIDENT, lambda play: play.town.nearby()),
        ),
        condition=lambda play: len(play.town.murders) < MURDERS,
    ),
    "grilling": in_the_turn(_third_degree, aim(Verb.RESIDENT, _not_silent_here), A_QUESTION),
    "dynamite": Card(
        Side.KILLER,
        Duty.AIM,
        lambda play: play.leave(Force.DYNAMITE, Span.DAY, block=play.number()),
        (aim(Verb.BLOCK, lambda play: within_reach(play.town.detective)),),
    ),
    "defuse": replace(in_the_turn(_defuse, A_QUESTION), condition=_standing_on(Force.DYNAMITE)),
    "antidote": replace(
        in_the_turn(_antidote), condition=lambda play: _at_a_hospital(play) and play.town.has(Force.POISON)
    ),
    "vaccine": replace(
        in_the_turn(_vaccinate), condition=lambda play: _at_a_hospital(play) and bool(_patients(play.town))
    ),
    "trace": replace(PROFILE, effect=_collect, condition=_standing_on(Force.TRACE)),
    "arson": Card(
        Side.KILLER,
        Duty.AIM,
        _burn,
        (
            aim(
                Verb.BLOCK,
                lambda play: sorted(play.town.buildings.keys() - {play.town.detective}),
                "building",
            ),
        ),
    ),
}
