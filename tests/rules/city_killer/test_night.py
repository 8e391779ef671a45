"""The killer's phase, the crime scene, and how a game ends."""

import pytest

from rules.city_killer.city import BLOCKS, NOWHERE
from rules.city_killer.state import NOBODY, Duty, Ending, Plan, Refusal, Verb
from rules.moves import Reason
from tests.rules.city_killer.table import ALLY, FIGURANT, KILLER, first_night, of
from tests.rules.table import ANNA, BORIS, refused

EVERYBODY = set(range(20))
FIVE_VICTIMS = [of(block) for block in (1, 4, 6, 8, 10)]


def test_the_killer_intimidates_two_and_murders_a_third():
    table = first_night()
    table.night(of(6), of(4), of(1))
    assert [(event.kind, event.facts["resident"]) for event in table.events] == [
        ("intimidated", of(1)),
        ("intimidated", of(4)),
        ("murdered", of(6)),
    ]
    assert (table.town.scared, table.town.at[of(6)]) == ([of(1), of(4)], NOWHERE)


def test_the_killer_must_intimidate_exactly_two():
    table = first_night()
    table.do(Verb.VICTIM, of(6))
    table.do(Verb.SCARE, of(1))
    assert Verb.STRIKE not in table.verbs(ANNA)
    table.do(Verb.SCARE, of(2))
    assert table.verbs(ANNA) == {Verb.STRIKE, Verb.RETHINK, Verb.DELEGATE}


def test_the_victim_is_not_the_killer_nor_in_the_detectives_block():
    table = first_night(start=5, motive="sadist")
    assert table.targets(Verb.VICTIM) == EVERYBODY - {KILLER, of(5)} | {NOBODY}


def test_the_murder_obeys_the_motive():
    with refused(Refusal.AGAINST_THE_RULES):
        first_night(motive="cutthroat").do(Verb.VICTIM, of(6))


def test_the_killer_may_intimidate_themself_but_not_the_victim_the_intimidated_or_the_detectives_block():
    table = first_night(start=5)
    table.town.scared = [of(1)]
    table.do(Verb.VICTIM, of(6))
    table.do(Verb.SCARE, of(4))
    assert table.targets(Verb.SCARE) == EVERYBODY - {of(1), of(4), of(5), of(6)}


def test_somebody_intimidated_on_an_earlier_night_can_be_murdered():
    table = first_night()
    table.town.scared = [of(6)]
    table.night(of(6))
    assert of(6) not in table.town.scared


def test_fewer_are_intimidated_if_too_few_are_left():
    table = first_night(start=5)
    table.town.scared = sorted(EVERYBODY - {of(1), of(5)})
    assert of(1) not in table.targets(Verb.VICTIM)
    table.night(of(6))
    assert [kind for kind, _ in table.news] == ["intimidated", "murdered"]


def test_a_plan_can_be_dropped_and_shows_nothing_until_the_killer_strikes():
    table = first_night()
    before = table.view
    for step in [(Verb.VICTIM, of(6)), (Verb.SCARE, of(1)), (Verb.RETHINK,)]:
        table.do(*step)
        assert (table.view, table.events) == (before, [])
    assert table.state.secrets.plan == Plan()


def test_without_a_murder_the_intimidation_stands_and_the_detective_stays():
    table = first_night(start=5)
    table.night(NOBODY, of(1), of(2))
    assert (table.town.scared, table.town.detective, table.duty) == ([of(1), of(2)], 5, Duty.INVESTIGATE)


def test_a_night_without_a_murder_adds_a_round():
    table = first_night()
    table.rounds(NOBODY, *FIVE_VICTIMS)
    assert (table.town.round, table.duty) == (6, Duty.ACCUSE)


def test_a_second_night_off_is_not_offered_while_there_is_a_victim():
    table = first_night()
    table.rounds(NOBODY)
    assert NOBODY not in table.targets(Verb.VICTIM)


def test_a_second_night_without_a_murder_loses():
    table = first_night(motive="spy", buildings={})
    assert table.targets(Verb.VICTIM) == {NOBODY}
    table.rounds(NOBODY)
    table.night(NOBODY)
    assert (table.town.ending, table.result.winners) == (Ending.NO_MURDER, (BORIS,))


def test_the_detective_goes_to_the_scene_for_free():
    table = first_night()
    table.night(of(6))
    assert (table.town.detective, table.town.turn.moves, table.town.turn.actions) == (6, 2, 2)


def test_the_detective_must_send_the_scenes_other_residents_to_adjacent_blocks():
    table = first_night()
    table.night(of(3))
    assert table.offered(Verb.SEND) == [(of(3) + 1, 2), (of(3) + 1, 7)]
    assert table.verbs(BORIS) == {Verb.SEND, Verb.FOR_ME}
    table.play(BORIS, Verb.SEND, of(3) + 1, 7)
    assert (table.town.in_block(3), table.duty) == ([], Duty.INVESTIGATE)


def test_if_no_adjacent_block_has_room_any_legal_block_will_do():
    table = first_night()
    table.rounds(of(2))
    table.town.at[of(6)] = table.town.at[of(11)] = 7
    table.night(of(3))
    assert {block for _, block in table.offered(Verb.SEND)} == set(BLOCKS) - {2, 3, 7}


def test_a_death_reveals_no_ally_or_figurant():
    for victim, block in [(ALLY, 7), (FIGURANT, 2)]:
        table = first_night()
        table.night(victim)
        assert table.events[-1].facts == {"resident": victim, "block": block}
        assert (table.view.secrets, table.town.cleared) == (None, [])


def test_the_round_of_the_fifth_murder_is_played_out_before_the_accusation():
    table = first_night()
    table.rounds(*FIVE_VICTIMS[:4])
    table.night(FIVE_VICTIMS[4])
    assert table.duty is Duty.INVESTIGATE
    table.do(Verb.FINISH)
    assert table.waiting_for == [ANNA]
    table.idle_until(Duty.ACCUSE)
    assert (table.town.round, table.verbs(BORIS)) == (5, {Verb.ACCUSE})
    assert table.targets(Verb.ACCUSE) == EVERYBODY - set(FIVE_VICTIMS)


@pytest.mark.parametrize(
    ("resident", "motive", "winner"),
    [(KILLER, "coward", BORIS), (KILLER, "maniac", ANNA), (ALLY, "coward", ANNA)],
)
def test_the_detective_wins_only_with_the_right_resident_and_the_right_motive(resident, motive, winner):
    table = first_night()
    table.rounds(*FIVE_VICTIMS)
    table.play(BORIS, Verb.ACCUSE, resident, motive)
    assert table.result.winners == (winner,)


def test_an_earlier_accusation_is_allowed_and_final():
    table = first_night()
    table.night(of(6))
    table.play(BORIS, Verb.ACCUSE, ALLY, "coward")
    assert table.town.ending is Ending.ESCAPED
    with refused(Reason.GAME_OVER):
        table.play(BORIS, Verb.ACCUSE, KILLER, "coward")


def test_nobody_is_accused_before_there_is_a_murder():
    table = first_night()
    table.night(NOBODY)
    assert Verb.ACCUSE not in table.verbs(BORIS)


def test_at_the_end_everything_is_shown():
    table = first_night()
    table.night(of(6))
    table.play(BORIS, Verb.ACCUSE, KILLER, "coward")
    shown = table.view.secrets
    assert (shown.killer, shown.motive, shown.allies, shown.figurant) == (KILLER, "coward", "law", FIGURANT)
