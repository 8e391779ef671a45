"""The killer's 14 Intuition cards."""

from rules.city_killer import night
from rules.city_killer.city import ADJACENT, BLOCKS, GROUPS, distance
from rules.city_killer.extensions.base import Card, Play, aim, cancel
from rules.city_killer.pieces import Force, Span
from rules.city_killer.state import Duty, Side, Town, Verb
from rules.moves import Event

REACH = 2


def within_reach(block: int) -> list[int]:
    return [each for each in BLOCKS if 0 < distance(block, each) <= REACH]


def _lure_to(town: Town, resident: int) -> list[int]:
    blocks = [] if town.under(Force.SEALED, resident) else within_reach(town.at[resident])
    return [each for each in blocks if town.has_room(each)]


def _lure(play: Play) -> list[Event]:
    play.town.at[play.number(0)] = play.number(1)
    return []


def _before_the_plan(play: Play) -> bool:
    """A bomb is the night's last card, so that no other can leave it without a target."""
    return play.secrets is not None and play.secrets.plan.victim is None and not play.town.has(Force.BLAST)


def _can_bomb(play: Play) -> bool:
    town, secrets = play.town, play.secrets
    return (
        secrets is not None
        and _before_the_plan(play)
        and any(town.at[each] != town.at[secrets.killer] for each in night.victims(town, secrets))
    )


def _doubles(play: Play) -> list[int]:
    town, (watched,) = play.town, play.town.next_task(Duty.ANSWER).residents
    return [
        each for each in town.living() if each != watched and distance(town.at[each], town.at[watched]) <= 1
    ]


def _double(play: Play) -> list[Event]:
    play.town.next_task(Duty.ANSWER).residents = [play.number()]
    return []


def _gag(play: Play) -> list[Event]:
    return [Event("withheld", None, {"resident": play.town.tasks.pop(0).residents[0]})]


def _free_sites(town: Town, block: int) -> list[int]:
    return [each for each in ADJACENT[block] if each not in (*town.buildings, *town.blocks(Force.RUINED))]


def _relocate(play: Play) -> list[Event]:
    play.town.buildings[play.number(1)] = play.town.buildings.pop(play.number(0))
    return []


def _mislead(play: Play) -> list[Event]:
    play.town.detective = play.number()
    return []


KILLER_CARDS = {
    "lure": Card(
        Side.KILLER,
        Duty.NIGHT,
        _lure,
        (
            aim(
                Verb.RESIDENT, lambda play: [each for each in play.town.living() if _lure_to(play.town, each)]
            ),
            aim(Verb.BLOCK, lambda play: _lure_to(play.town, play.number()), "where_to"),
        ),
        _before_the_plan,
        copies=2,
    ),
    "panic": Card(
        Side.KILLER,
        Duty.NIGHT,
        lambda play: play.leave(Force.TERROR, Span.NIGHT),
        (),
        _before_the_plan,
        copies=2,
    ),
    "bomb": Card(Side.KILLER, Duty.NIGHT, lambda play: play.leave(Force.BLAST, Span.NIGHT), (), _can_bomb),
    "omerta": Card(
        Side.KILLER,
        Duty.AMBUSH,
        lambda play: play.leave(Force.SILENT, Span.DAY, value=play.word()),
        (aim(Verb.GROUP, lambda play: filter(play.town.members, GROUPS)),),
        costly=True,
    ),
    "curfew": Card(
        Side.KILLER,
        Duty.AMBUSH,
        lambda play: play.leave(Force.SILENT, Span.DAY, block=play.number()),
        (aim(Verb.BLOCK, lambda play: [b for b in BLOCKS if b not in play.town.closed_blocks()]),),
    ),
    "bribe": Card(
        Side.KILLER,
        Duty.AMBUSH,
        lambda play: play.leave(Force.HIDDEN, Span.DAY, value=play.word()),
        (aim(Verb.CARD, lambda play: play.town.cards.market),),
    ),
    "eviction": Card(
        Side.KILLER,
        Duty.AMBUSH,
        _relocate,
        (
            aim(
                Verb.BLOCK,
                lambda play: sorted(each for each in play.town.buildings if _free_sites(play.town, each)),
                "building",
            ),
            aim(Verb.BLOCK, lambda play: _free_sites(play.town, play.number()), "where_to"),
        ),
        costly=True,
    ),
    "hoax": Card(
        Side.KILLER,
        Duty.AMBUSH,
        _mislead,
        (aim(Verb.BLOCK, lambda play: within_reach(play.town.detective), "where_to"),),
        lambda play: play.town.fresh_murder,
    ),
    "double": Card(
        Side.KILLER,
        Duty.ANSWER,
        _double,
        (aim(Verb.RESIDENT, _doubles),),
        lambda play: play.town.task.question is None,
        copies=2,
    ),
    "gag": Card(Side.KILLER, Duty.ANSWER, _gag, (), lambda play: play.town.task.one_of_several, costly=True),
    "sabotage": Card(Side.KILLER, Duty.REACT, cancel, costly=True),
}
