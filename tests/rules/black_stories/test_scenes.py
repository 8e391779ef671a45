"""Three questions a scene: agreeing, locking, and what the count is worth."""

import random

import pytest

from rules.black_stories.orders import LOCK, SCENE
from rules.black_stories.state import Phase, Refusal, Verb
from rules.game import REMINDER, Entrant, Tally
from rules.moves import Order, Reason
from rules.simulation import play_out
from tests.rules.black_stories.table import TRUTH, at, sheet
from tests.rules.table import ANNA, BORIS, CLARA, DAN, EVA, refused


def first_scene(truth, **options):
    return at(Phase.SCENE, shelf=[sheet("attic", (truth, *TRUTH[1:]))], cases=1, **options)


def answered_by_majority(**options):
    table = at(Phase.SCENE, majority_lock=True, **options)
    table.answer("ynn")
    return table


@pytest.mark.parametrize(
    ("truth", "given", "deviation", "points"),
    [
        ("yyy", "yyy", 0, 4),
        ("yyy", "yyn", 1, 2),
        ("yyy", "ynn", 2, 1),
        ("yyy", "nnn", 3, 0),
        ("nnn", "nnn", 0, 4),
        ("nnn", "nny", 1, 2),
        ("nnn", "nyy", 2, 1),
        ("nnn", "yyy", 3, 0),
        pytest.param("ynn", "nyn", 0, 4, id="two wrong answers cancel out"),
        pytest.param("ynn", "nyy", 1, 2, id="two of three wrong answers cancel out"),
    ],
)
def test_only_the_count_of_yes_matters(truth, given, deviation, points):
    table = first_scene(truth)
    table.lock(given)
    assert table.events[0].facts == {"scene": 0, "deviation": deviation}
    assert table.track == points


def test_the_team_never_learns_which_answer_was_wrong():
    tables = [first_scene(truth) for truth in ("ynn", "nyn", "nny", "yyy")]
    for table in tables:
        table.lock("yyn")
    assert all((table.view, table.events) == (tables[0].view, tables[0].events) for table in tables)


def test_four_scenes_follow_one_another_and_stay_open_to_look_at():
    table = at(Phase.SCENE)
    table.lock("ynn", "ynn", "yyy")
    assert (table.phase, table.view.case.answers) == (Phase.SCENE, [None, None, None])
    table.lock("yyy")
    assert (table.phase, table.track) == (Phase.HINTS, 4 + 1 + 0 + 2)
    assert [scene.deviation for scene in table.view.case.scenes] == [0, 2, 3, 1]
    assert table.view.case.scenes[1].answers == [True, False, False]


def test_any_player_sets_the_answers_on_one_keyboard():
    table = at(Phase.SCENE)
    step = table.view.step
    table.play(ANNA, Verb.ANSWER, 0, 1)
    table.play(BORIS, Verb.ANSWER, 2, 1)
    table.play(CLARA, Verb.ANSWER, 0, 0)
    assert (table.view.case.answers, table.view.step) == ([False, None, True], step)


def test_a_lock_needs_all_three_answers():
    table = at(Phase.SCENE)
    table.answer("yn")
    with refused(Refusal.UNANSWERED):
        table.play(ANNA, Verb.LOCK)


def test_by_default_one_lock_is_enough_and_it_voids_the_keyboard():
    table = at(Phase.SCENE)
    table.answer("ynn")
    step = table.view.step
    table.play(CLARA, Verb.LOCK)
    assert table.track == 4
    assert table.view.step > step


@pytest.mark.parametrize(("players", "needed"), [(1, 1), (2, 2), (3, 2), (4, 3), (5, 3)])
def test_a_group_can_ask_for_a_majority(players, needed):
    table = answered_by_majority(players=players)
    for seat in range(needed):
        assert (table.track, table.view.locks) == (0, Tally(seat, needed))
        assert table.waiting_for == list(range(seat, players))
        table.play(seat, Verb.LOCK)
    assert table.track == 4


def test_twenty_computer_players_find_a_majority():
    table = at(Phase.SCENE, majority_lock=True, players=20)
    state, _ = play_out(table.game, table.state, random.Random(1))
    assert state.progress.phase is Phase.SOLVED


def test_a_phone_locks_once():
    table = answered_by_majority(entrants=[Entrant(1), Entrant(1), Entrant(2)])
    table.play(ANNA, Verb.LOCK)
    for seat in (ANNA, BORIS):
        with refused(Reason.ALREADY_VOTED):
            table.play(seat, Verb.LOCK)
    assert table.waiting_for == [CLARA]


def test_changing_an_answer_lifts_the_locks_and_repeating_one_does_not():
    table = answered_by_majority()
    table.play(ANNA, Verb.LOCK)
    table.play(BORIS, Verb.ANSWER, 0, 1)
    assert table.view.locks.votes == 1
    table.play(BORIS, Verb.ANSWER, 0, 0)
    assert table.view.locks.votes == 0


def test_a_departure_can_complete_the_majority():
    table = answered_by_majority(players=2)
    table.play(ANNA, Verb.LOCK)
    table.order(Order.LEAVE, BORIS)
    assert table.track == 4


def test_whoever_leaves_takes_their_lock_along():
    table = answered_by_majority(players=5)
    table.play(EVA, Verb.LOCK)
    table.order(Order.LEAVE, EVA)
    table.play(ANNA, Verb.LOCK)
    table.play(DAN, Verb.LOCK)
    table.join(EVA)
    assert table.view.locks == Tally(votes=2, needed=3)
    table.play(EVA, Verb.LOCK)
    assert table.track == 4


def test_giving_up_the_majority_lets_a_lock_already_given_count():
    table = answered_by_majority()
    table.play(ANNA, Verb.LOCK)
    table.order(Order.ADJUST, LOCK, 0)
    assert table.track == 4


def test_a_scene_has_no_timer_unless_the_group_sets_one():
    table = at(Phase.SCENE)
    with refused(Reason.NOT_NOW):
        table.ring(SCENE)
    with refused(Reason.NOTHING_TO_EXTEND):
        table.order(Order.EXTEND)
    table.order(Order.ADJUST, SCENE, 120)
    assert table.timer(REMINDER).seconds < table.timer(SCENE).seconds == 120


def test_when_time_is_up_the_answers_count_as_they_stand_and_a_missing_one_is_a_no():
    table = first_scene("yyy", scene_seconds=120)
    table.answer("yy")
    table.ring(SCENE)
    assert (table.view.case.scenes[0].deviation, table.track) == (1, 2)


def test_each_scene_has_a_clock_of_its_own_which_answers_do_not_restart():
    table = at(Phase.SCENE, scene_seconds=120)
    clock = table.timer(SCENE)
    table.answer("ynn")
    table.order(Order.UNDO)
    assert table.timer(SCENE) == clock
    table.lock("ynn")
    assert table.timer(SCENE).key != clock.key


def test_more_time_is_for_this_scene_only():
    table = at(Phase.SCENE, scene_seconds=120)
    key = table.timer(SCENE).key
    table.order(Order.EXTEND, "seconds", 30)
    assert (table.timer(SCENE).key, table.timer(SCENE).seconds) == (key, 150)
    table.lock("ynn")
    assert table.timer(SCENE).seconds == 120


@pytest.mark.parametrize("phase", [Phase.RIDDLE, Phase.HINTS, Phase.TELLING, Phase.SCORING])
def test_only_scenes_are_timed(phase):
    assert at(phase, scene_seconds=120).timer(SCENE) is None
