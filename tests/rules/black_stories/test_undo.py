"""The last step can be taken back, if it revealed nothing."""

import pytest

from rules.black_stories.orders import LAST_WORD, SCENE
from rules.black_stories.state import Phase, Verb
from rules.moves import Order, Reason
from tests.rules.black_stories.table import at
from tests.rules.table import ANNA, BORIS, refused


@pytest.mark.parametrize(
    ("phase", "slip"),
    [
        (Phase.SCENE, (Verb.ANSWER, 0, 1)),
        (Phase.HINTS, (Verb.GO_ON,)),
        (Phase.TELLING, (Verb.TELL,)),
        (Phase.SCORING, (Verb.MARK, 0, 1)),
        (Phase.SCORING, (Verb.GO_ON,)),
    ],
)
def test_a_step_that_revealed_nothing_is_undone_once(phase, slip):
    table = at(phase)
    before = table.view
    table.play(BORIS, *slip, text="Oops")
    assert table.undo_owner == BORIS
    table.order(Order.UNDO)
    assert table.news == [("undone", BORIS)]
    assert (table.phase, table.track, table.view.cases) == (phase, before.track, before.cases)
    with refused(Reason.NOTHING_TO_UNDO):
        table.order(Order.UNDO)


@pytest.mark.parametrize(
    ("phase", "step"),
    [
        pytest.param(Phase.CHOOSING, (Verb.CHOOSE, 0), id="the riddle"),
        pytest.param(Phase.RIDDLE, (Verb.GO_ON,), id="a scene"),
        pytest.param(Phase.HINTS, (Verb.HINT, 0), id="a hint"),
        pytest.param(Phase.TELLING, (Verb.GO_ON,), id="the solution"),
    ],
)
def test_what_has_been_shown_stays_shown(phase, step):
    table = at(phase)
    table.play(ANNA, *step)
    with refused(Reason.NOTHING_TO_UNDO):
        table.order(Order.UNDO)


@pytest.mark.parametrize(
    "closing",
    [(ANNA, Verb.LOCK), (None, Order.SKIP), (None, Order.TIME_OUT, SCENE)],
    ids=lambda move: move[1],
)
def test_no_answer_is_undone_once_the_deviation_is_known(closing):
    table = at(Phase.SCENE, scene_seconds=120)
    table.answer("yyy")
    table.play(*closing)
    with refused(Reason.NOTHING_TO_UNDO):
        table.order(Order.UNDO)


@pytest.mark.parametrize(("phase", "verb"), [(Phase.SCENE, Verb.ANSWER), (Phase.SCORING, Verb.MARK)])
def test_a_tap_that_changes_nothing_does_not_hide_the_slip(phase, verb):
    table = at(phase)
    table.play(ANNA, verb, 0, 1)
    table.play(BORIS, verb, 1, 1)
    table.play(ANNA, verb, 0, 1)
    assert table.undo_owner == BORIS


def test_an_undo_voids_the_buttons_only_if_it_brings_other_choices():
    table = at(Phase.SCORING)
    step = table.view.step
    table.play(ANNA, Verb.MARK, 0, 1)
    table.order(Order.UNDO)
    assert table.view.step == step
    table.go_on()
    step = table.view.step
    table.order(Order.UNDO)
    assert table.view.step > step


def test_the_last_confirmation_can_be_undone_for_a_minute():
    table = at(Phase.SOLVED, cases=1)
    table.order(Order.UNDO)
    table.play(ANNA, Verb.MARK, 0, 1)
    table.go_on()
    assert (table.result.points[ANNA], table.timer(LAST_WORD).seconds) == (21, 60)
    table.ring(LAST_WORD)
    assert (table.track, table.undo_owner, table.game.timers(table.state)) == (21, None, [])
