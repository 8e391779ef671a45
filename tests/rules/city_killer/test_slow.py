import pytest

from rules.city_killer.orders import ANSWER, THINK
from rules.city_killer.state import Duty, Pace, Verb
from rules.game import Entrant
from rules.moves import Order, Reason
from tests.rules.city_killer.table import deal, first_night, of
from tests.rules.table import ANNA, refused


def ring(table):
    table.order(Order.BELL)
    while table.timer(THINK):
        table.think()


def slow_day():
    table = first_night(slow=True, pace=Pace(answer=300))
    table.night(of(5))
    ring(table)
    return table


def test_a_planned_murder_waits_for_the_bell_with_no_clock():
    table = first_night(slow=True)
    assert not table.game.timers(table.state)
    table.night(of(5))
    assert (table.town.murders, table.town.scared, table.events, table.waiting_for) == ([], [], [], [])
    assert not table.game.timers(table.state)
    with refused(Reason.NOT_NOW):
        table.order(Order.SKIP)
    table.order(Order.BELL)
    assert [event.kind for event in table.events] == ["intimidated", "intimidated", "murdered"]
    assert table.duty is Duty.INVESTIGATE
    assert not table.game.timers(table.state)


def test_only_an_answer_has_a_deadline():
    table = slow_day()
    table.do(Verb.MOVE, 6)
    table.do(Verb.ASK, of(6), "old")
    assert [timer.name for timer in table.game.timers(table.state)] == [ANSWER]


@pytest.mark.parametrize("entrants", [None, [Entrant(7)]])
def test_bells_alone_bring_one_murder_each_and_leave_time_for_the_accusation(entrants):
    table = deal(entrants, slow=True, motives=["sadist", "cutthroat"])
    for murders in (1, 2, 3, 4, 5, 5):
        ring(table)
        assert len(table.town.murders) == murders
    assert table.duty is Duty.ACCUSE
    ring(table)
    assert table.town.accused


def test_a_second_bell_before_the_first_is_settled_costs_no_round():
    table = slow_day()
    table.order(Order.BELL)
    ring(table)
    assert len(table.town.murders) == 2


def test_the_killer_chooses_ahead_in_secret_while_the_detectives_dawdle():
    table = slow_day()
    table.do(Verb.MOVE, 6)
    before = table.view, table.undo_owner
    table.play(ANNA, Verb.VICTIM, of(15))
    assert (table.view, table.undo_owner) == before
    ring(table)
    assert table.town.murders[1].victim == of(15)


def test_a_choice_made_ahead_lapses_if_the_rules_forbid_it_by_then():
    table = slow_day()
    table.play(ANNA, Verb.VICTIM, of(6))
    table.do(Verb.MOVE, 6)
    table.idle_until(Duty.NIGHT)
    assert table.state.secrets.plan.victim is None


def test_an_ordinary_game_has_no_use_for_the_bell_or_for_choosing_ahead():
    table = first_night()
    table.night(of(5))
    before = table.state
    table.order(Order.BELL)
    assert table.state == before
    assert table.verbs(ANNA) == {Verb.DELEGATE}
