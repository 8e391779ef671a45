"""The detective's turn: moves, questions and buildings."""

import pytest

from rules.city_killer.state import Duty, Refusal, Verb
from tests.rules.city_killer.table import ALLY, FIGURANT, KILLER, WORKERS, first_day, first_night, of
from tests.rules.table import ANNA, BORIS, refused

YES, NO = 1, 0


def test_the_detective_has_two_moves_to_adjacent_blocks():
    table = first_day(4)
    assert table.targets(Verb.MOVE) == {0, 5, 8}
    table.do(Verb.MOVE, 5)
    table.do(Verb.MOVE, 6)
    with refused(Refusal.NO_MOVES_LEFT):
        table.do(Verb.MOVE, 7)


def test_the_detective_has_two_actions_in_any_order_with_the_moves():
    table = first_day(4)
    table.ask(of(4))
    table.do(Verb.MOVE, 5)
    table.do(Verb.WATCH, of(1))
    table.do(Verb.MOVE, 9)
    assert table.verbs(BORIS) == {Verb.CHECK, Verb.FINISH}


def test_the_two_actions_differ():
    table = first_day(4)
    table.ask(of(4))
    table.do(Verb.MOVE, 5)
    assert not table.offered(Verb.ASK)


def test_two_buildings_of_one_kind_are_the_same_action():
    table = first_day(9, buildings={9: "diner", 10: "diner"})
    table.ask(of(9), verb=Verb.DINER)
    table.do(Verb.MOVE, 10)
    assert not table.offered(Verb.DINER)


def test_one_action_questions_each_resident_of_the_block_once_in_any_order():
    table = first_day(3)
    table.ask(of(3) + 1)
    assert table.targets(Verb.ASK) == {of(3)}
    table.ask(of(3))
    assert (table.offered(Verb.ASK), table.town.turn.actions) == ([], 1)


def test_a_questioning_that_took_the_last_action_is_completed():
    table = first_day(2, scared=[of(1)])
    table.do(Verb.CALM, of(1))
    table.do(Verb.MOVE, 3)
    table.ask(of(3))
    assert table.targets(Verb.ASK) == {of(3) + 1}


def test_walking_away_ends_a_questioning():
    table = first_day(3)
    table.ask(of(3))
    table.do(Verb.MOVE, 2)
    table.do(Verb.MOVE, 3)
    assert not table.offered(Verb.ASK)


def test_the_intimidated_are_not_questioned():
    assert first_day(3, scared=[of(3)]).targets(Verb.ASK) == {of(3) + 1}


def test_there_are_eleven_questions_and_an_honest_witness_answers_each_truly():
    questions = [question for _, question in first_day(4).offered(Verb.ASK)]
    assert len(set(questions)) == 11
    for question in questions:
        table = first_day(4)
        table.do(Verb.ASK, of(4), question)
        assert table.targets(Verb.SAY) == {question in ("female", "old", "heavy", "tall")}


@pytest.mark.parametrize(("witness", "block"), [(KILLER, 13), (ALLY, 7), (FIGURANT, 2)])
def test_the_killer_may_lie_for_themself_an_ally_or_the_figurant(witness, block):
    table = first_day(block)
    table.do(Verb.ASK, witness, "old")
    assert table.targets(Verb.SAY) == {YES, NO}
    table.play(ANNA, Verb.SAY, NO)
    assert [(said.witness, said.question, said.answer) for said in table.town.testimony] == [
        (witness, "old", False)
    ]


def test_the_groups_of_the_two_other_tokens_do_not_lie():
    table = first_day(8)
    assert table.town.residents[of(8)].group in table.state.secrets.tokens
    table.do(Verb.ASK, of(8), "old")
    assert table.targets(Verb.SAY) == {YES}


def test_a_building_serves_only_the_detective_in_its_block():
    assert first_day(6, scared=[of(2)]).verbs(BORIS) == {Verb.ASK, Verb.MOVE, Verb.FINISH}


def test_a_building_works_on_a_crime_scene():
    table = first_night()
    table.night(of(9))
    assert table.offered(Verb.DINER)


def test_the_police_watch_a_resident_in_this_or_an_adjacent_block():
    table = first_day(5, scared=[of(1)])
    assert table.targets(Verb.WATCH) == {of(block) for block in (1, 4, 5, 6, 9)}


@pytest.mark.parametrize(
    ("block", "motive", "answer"),
    [(10, "sadist", YES), (15, "sadist", YES), (10, "cutthroat", NO), (13, "sadist", NO), (14, "sadist", NO)],
    ids=["possible", "an ally", "against the motive", "the killer", "the detective's block"],
)
def test_surveillance_is_free_and_always_true(block, motive, answer):
    table = first_day(14, motive=motive)
    table.do(Verb.WATCH, of(block))
    table.do(Verb.CHECK)
    assert table.targets(Verb.SAY) == {answer}
    table.do(Verb.SAY, answer)
    assert (table.town.surveillance[0].answer, table.town.watched, table.town.turn.actions) == (
        answer,
        None,
        1,
    )


def watching(resident):
    table = first_day(5)
    table.do(Verb.WATCH, resident)
    table.idle_until(Duty.NIGHT)
    return table


def test_the_marker_can_be_lifted_in_a_later_round_from_anywhere():
    table = watching(of(1))
    table.night(of(11))
    assert Verb.CHECK in table.verbs(BORIS)


def test_there_is_one_marker():
    table = watching(of(1))
    table.night(of(14))
    table.do(Verb.WATCH, of(10))
    assert table.town.watched == of(10)


def test_the_marker_returns_if_its_bearer_dies():
    table = watching(of(1))
    table.night(of(1))
    assert table.town.watched is None


def test_the_diner_gives_one_question_to_an_unintimidated_resident_nearby():
    table = first_day(9, scared=[of(8)])
    assert table.targets(Verb.DINER) == {of(block) for block in (5, 9, 10, 13)}
    table.ask(of(5), verb=Verb.DINER)
    assert (len(table.town.testimony), table.offered(Verb.DINER)) == (1, [])


def test_the_hospital_calms_a_resident_nearby():
    table = first_day(2, scared=[of(2), of(6), of(10)])
    assert table.targets(Verb.CALM) == {of(2), of(6)}
    table.do(Verb.CALM, of(2))
    assert (table.town.scared, table.targets(Verb.ASK)) == ([of(6), of(10)], {of(2)})


def test_the_fire_station_draws_a_group_whose_residents_move_one_block_or_stay():
    table = first_day(0)
    table.next_token("workers")
    table.do(Verb.ALARM)
    assert (table.town.cleared, table.targets(Verb.SEND)) == (["workers"], set(WORKERS))
    table.play(BORIS, Verb.SEND, of(3), 2)
    table.play(BORIS, Verb.FINISH)
    assert [table.town.at[each] for each in WORKERS] == [2, 11]
    assert (table.duty, table.town.turn.actions, table.town.turn.moves) == (Duty.INVESTIGATE, 1, 2)
