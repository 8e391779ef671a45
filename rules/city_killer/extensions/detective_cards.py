"""The detective's 14 Intuition cards."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from rules.city_killer import investigation
from rules.city_killer.city import BLOCKS, GROUPS, QUESTIONS, TRAITS, Building
from rules.city_killer.extensions.base import Aim, Card, Play, aim, cancel, offer
from rules.city_killer.pieces import Force, Span, Subject
from rules.city_killer.state import Duty, Side, Task, Verb
from rules.moves import Action, Event


def in_the_turn(effect: Callable[[Play], list[Event]], *aims: Aim) -> Card:
    return Card(Side.DETECTIVE, Duty.INVESTIGATE, effect, aims)


def _shortcut(play: Play) -> list[Event]:
    play.town.turn.moves += 1
    return []


def _summon(play: Play) -> list[Event]:
    group = play.word()
    play.town.tasks.insert(0, Task(duty=Duty.SHIFT, group=group, residents=play.town.members(group)))
    return []


def _warrant(play: Play) -> list[Event]:
    turn = play.town.turn
    turn.actions += 1
    turn.used = [each for each in turn.used if each != investigation.SERVICES[Building(play.word())]]
    return play.leave(Force.WARRANT, Span.DAY, value=play.word())


def _pair(candidates: Sequence[int | str], play: Play) -> list[int | str]:
    return [each for each in candidates if each not in play.picks] if len(candidates) > 1 else []


def _line_up(play: Play) -> list[Event]:
    investigation.put_question(play.town, play.number(2), play.word())
    return []


def _wiretap(play: Play) -> list[Event]:
    play.town.watched = play.number()
    return []


def _unrefuted_motives(play: Play) -> list[int | str]:
    return _pair([each for each in play.town.motives if not play.town.refutes(Subject.MOTIVE, each)], play)


def _false_motives(play: Play) -> list[Action]:
    assert play.secrets
    return offer(Verb.MOTIVE, (each for each in play.picks if each != play.secrets.motive))


def _wards(play: Play) -> list[Action]:
    return offer(Verb.AGE, TRAITS["age"]) + offer(
        Verb.GROUP, (each for each in GROUPS if play.town.members(each))
    )


def _dossier(play: Play) -> list[Event]:
    assert play.secrets
    assert play.secrets.figurant is not None
    return play.reveal(Subject.FIGURANT, play.town.residents[play.secrets.figurant].group)


_A_WITNESS = aim(Verb.RESIDENT, lambda play: _pair(play.town.talkers(play.town.living()), play))
A_QUESTION = aim(Verb.QUESTION, lambda play: QUESTIONS)
PROFILE = in_the_turn(
    lambda play: play.reveal(Subject.MOTIVE, play.word()),
    aim(Verb.MOTIVE, _unrefuted_motives),
    aim(Verb.MOTIVE, _unrefuted_motives),
    Aim("false_motive", _false_motives, conceded=True),
)
_COMFORT = in_the_turn(
    lambda play: investigation.calm(play.town, [play.number()]),
    aim(Verb.CALM, lambda play: play.town.scared, "resident"),
)
_SUMMONS = in_the_turn(_summon, aim(Verb.GROUP, lambda play: filter(play.town.members, GROUPS)))
_WIRETAP = in_the_turn(
    _wiretap,
    aim(
        Verb.WATCH,
        lambda play: (each for each in play.town.living() if each != play.town.watched),
        "resident",
    ),
)

DETECTIVE_CARDS = {
    "comfort": replace(_COMFORT, copies=2),
    "shortcut": replace(in_the_turn(_shortcut), copies=2),
    "summons": replace(_SUMMONS, copies=2),
    "cordon": in_the_turn(
        lambda play: play.leave(Force.SEALED, Span.NIGHT, block=play.number()),
        aim(Verb.BLOCK, lambda play: (each for each in BLOCKS if each not in play.town.closed_blocks())),
    ),
    "warrant": replace(
        in_the_turn(_warrant, aim(Verb.BUILDING, lambda play: map(str, Building))), costly=True
    ),
    "lineup": in_the_turn(
        _line_up,
        _A_WITNESS,
        _A_WITNESS,
        Aim("witness", lambda play: offer(Verb.RESIDENT, play.picks), conceded=True),
        A_QUESTION,
    ),
    "wiretap": replace(_WIRETAP, costly=True),
    "profile": PROFILE,
    "bodyguard": in_the_turn(
        lambda play: play.leave(Force.SAFE, Span.NIGHT, value=play.word()), Aim("ward", _wards)
    ),
    "dossier": replace(in_the_turn(_dossier), costly=True),
    "veto": Card(Side.DETECTIVE, Duty.REACT, cancel, costly=True),
}
NEED_A_FIGURANT = ("dossier",)
