"""With the printed game: the team enters its results, and the bot keeps the track."""

import pytest

from rules.black_stories.orders import SCENE
from rules.black_stories.state import Phase, Verb
from rules.moves import Order, Reason
from tests.rules.black_stories.table import box
from tests.rules.table import ANNA, BORIS, refused


def test_nothing_is_dealt_or_timed():
    table = box(scene_seconds=120)
    assert (table.view.box, table.phase, table.verbs(ANNA)) == (True, Phase.SCENE, {Verb.DEVIATION})
    assert table.timer(SCENE) is None


def test_deviations_hints_and_the_solutions_points_give_the_track_and_the_rank():
    table = box()
    table.enter_case(deviations=(0, 1, 2, 3), hints=3, solution=15)
    assert (table.track, table.phase) == (7 - 4 + 15, Phase.SCENE)
    table.enter_case(hints=1, solution=17)
    assert (table.track, table.phase, table.view.band) == (50, Phase.SOLVED, 4)


def test_hints_in_the_second_case_are_paid_from_the_points_of_the_first():
    table = box()
    table.enter_case(solution=20)
    table.enter_case(deviations=(3, 3, 3, 3), hints=4)
    assert table.track == 36 - 6


def test_one_case_gives_no_rank():
    table = box(cases=1)
    table.enter_case(solution=20)
    assert (table.phase, table.track, table.view.band) == (Phase.SOLVED, 36, None)


@pytest.mark.parametrize("deviation", [-1, 4])
def test_a_deviation_is_from_nil_to_three(deviation):
    with refused(Reason.NOT_NOW):
        box().play(ANNA, Verb.DEVIATION, deviation)


@pytest.mark.parametrize("points", [-1, 1, 19, 21])
def test_points_that_no_details_add_up_to_are_refused(points):
    with refused(Reason.NOT_NOW):
        box().enter_case(solution=points)


def test_any_entry_can_be_undone_since_the_bot_has_revealed_nothing():
    table = box()
    for _ in range(4):
        table.play(BORIS, Verb.DEVIATION, 3)
        table.order(Order.UNDO)
        table.play(BORIS, Verb.DEVIATION, 0)
    table.play(BORIS, Verb.HINT, 0)
    table.order(Order.UNDO)
    assert (table.phase, table.track, table.view.case.hints) == (Phase.HINTS, 16, [])


def test_the_points_of_the_first_case_can_be_corrected_as_the_second_opens():
    table = box()
    table.enter_case(solution=20)
    table.order(Order.UNDO)
    assert (table.phase, table.track, len(table.view.cases)) == (Phase.SCORING, 16, 1)


def test_a_skipped_entry_gives_no_points():
    table = box(cases=1)
    for _ in range(6):
        table.order(Order.SKIP)
    assert (table.phase, table.track) == (Phase.SOLVED, 0)
