"""What playing in a chat adds: sides, votes, clocks and undoing."""

from rules.city_killer.orders import ANSWER, COMPUTED, DEDUCTIONS, PHASE, THINK
from rules.city_killer.state import Duty, Ending, Pace, Refusal, Side, Verb
from rules.game import REMINDER, Entrant
from rules.moves import Order, Reason
from tests.rules.city_killer.table import ALLY, KILLER, QUICK, deal, first_day, first_night, of, volunteer
from tests.rules.table import ANNA, BORIS, CLARA, DAN, EVA, phone_of, refused


def after_a_murder(**options):
    table = first_night(**options)
    table.night(of(6))
    return table


def miss_an_answer(table, verb, witness):
    table.do(verb, witness, "old")
    table.ring(ANSWER)
    table.think()


def test_only_the_killers_see_the_secrets_and_they_share_one_plan():
    table = deal([volunteer(ANNA), volunteer(BORIS), Entrant(phone_of(CLARA))])
    table.idle_until(Duty.NIGHT)
    victim = max(table.targets(Verb.VICTIM))
    table.play(ANNA, Verb.VICTIM, victim)
    assert table.game.view(table.state, BORIS).secrets.plan.victim == victim
    assert table.game.view(table.state, CLARA).secrets is None
    assert Verb.SCARE in table.verbs(BORIS)


def test_no_killer_can_tap_for_the_detective():
    table = first_day(5)
    with refused(Refusal.OTHER_SIDE):
        table.play(ANNA, Verb.MOVE, 6)
    with refused(Refusal.OWN_PHONE):
        table.order(Order.JOIN, CLARA, phone_of(ANNA))


def test_a_late_joiner_is_a_detective_and_a_killer_who_comes_back_is_a_killer():
    table = first_night()
    table.order(Order.LEAVE, ANNA)
    assert table.view.computer_moves
    table.join(CLARA, "killer", "reachable")
    table.join(ANNA)
    assert (table.waiting_for, table.state.seats_of(Side.DETECTIVE)) == ([ANNA], [BORIS, CLARA])


def test_a_game_that_everybody_has_left_has_no_winner():
    table = first_night()
    table.order(Order.LEAVE, ANNA)
    table.order(Order.LEAVE, BORIS)
    assert (table.town.ending, table.result.winners) == (Ending.ABANDONED, ())


def test_any_teammate_makes_an_ordinary_move():
    table = first_day(5, detectives=2)
    table.play(CLARA, Verb.MOVE, 6)
    table.play(BORIS, Verb.MOVE, 7)
    assert table.town.detective == 7


def test_the_accusation_needs_a_majority_and_a_vote_can_be_moved():
    table = after_a_murder(detectives=3)
    table.play(BORIS, Verb.ACCUSE, KILLER, "coward")
    table.play(BORIS, Verb.ACCUSE, KILLER, "coward")
    table.play(CLARA, Verb.ACCUSE, KILLER, "maniac")
    assert not table.result
    table.play(CLARA, Verb.ACCUSE, KILLER, "coward")
    assert table.result.winners == (BORIS, CLARA, DAN)


def test_a_shared_phone_has_one_vote():
    table = after_a_murder(detectives=2)
    table.order(Order.JOIN, DAN, phone_of(BORIS))
    table.play(BORIS, Verb.ACCUSE, KILLER, "coward")
    table.play(DAN, Verb.ACCUSE, KILLER, "coward")
    assert not table.result


def test_only_active_detectives_count():
    table = after_a_murder(detectives=2)
    table.play(BORIS, Verb.ACCUSE, KILLER, "coward")
    table.order(Order.LEAVE, CLARA)
    assert table.result.winners == (BORIS,)


def test_a_vote_lapses_when_its_detective_leaves_or_the_turn_ends():
    table = after_a_murder(detectives=4)
    table.play(EVA, Verb.ACCUSE, ALLY, "coward")
    table.play(BORIS, Verb.ACCUSE, KILLER, "coward")
    table.order(Order.LEAVE, EVA)
    table.join(EVA)
    assert [vote.resident for vote in table.town.votes] == [KILLER]
    table.do(Verb.FINISH)
    assert table.town.votes == []


def test_the_killer_confirms_even_an_answer_that_must_be_true():
    table = first_day(4)
    table.do(Verb.ASK, of(4), "old")
    assert (table.waiting_for, table.offered(Verb.SAY), table.town.testimony) == ([ANNA], [(1,)], [])


def test_each_phase_has_a_deadline_and_one_reminder_before_it():
    table, seen = first_night(pace=QUICK), []
    for go_on in (lambda: table.night(of(6)), *[lambda: table.do(Verb.FINISH)] * 3):
        seen.append(table.timer(PHASE))
        assert 0 < table.timer(REMINDER).seconds < seen[-1].seconds
        go_on()
    assert [timer.seconds for timer in seen] == [90, 180, 60, 60]
    assert len({timer.key for timer in seen}) == 4


def test_without_a_clock_there_is_only_a_reminder():
    table = first_night()
    assert [timer.name for timer in table.game.timers(table.state)] == [REMINDER]
    with refused(Reason.NOTHING_TO_EXTEND):
        table.order(Order.EXTEND)


def test_more_time_lengthens_this_phase_only():
    table = first_night(pace=QUICK)
    table.order(Order.EXTEND, "seconds", 10)
    assert table.timer(PHASE).seconds == 100
    table.night(of(6))
    assert table.timer(PHASE).seconds == 180


def test_an_answer_has_its_own_deadline_and_the_detectives_clock_stops_meanwhile():
    table = first_day(4, pace=QUICK)
    clock = table.timer(PHASE)
    table.do(Verb.ASK, of(4), "old")
    assert (table.timer(ANSWER).seconds, table.timer(PHASE).running) == (30, False)
    table.do(Verb.SAY, 1)
    assert (table.timer(ANSWER), table.timer(PHASE)) == (None, clock)


def test_an_answer_without_a_deadline_has_one_reminder():
    table = first_day(4, pace=Pace(detective=180))
    table.do(Verb.ASK, of(4), "old")
    assert [timer.running for timer in table.game.timers(table.state) if timer.name == REMINDER] == [True]


def test_after_a_timeout_the_computer_plays_the_rest_of_that_phase_only():
    table = first_night(pace=QUICK)
    table.do(Verb.VICTIM, of(6))
    table.ring(PHASE)
    with refused(Reason.NOT_NOW):
        table.play(ANNA, Verb.RETHINK)
    while table.view.computer_moves:
        table.think()
    assert (table.town.murders[0].victim, table.waiting_for) == (of(6), [BORIS])


def test_a_game_ends_on_timeouts_alone_even_if_the_computer_always_fails():
    table = deal(pace=QUICK)
    while not table.result:
        table.ring(next(name for name in (THINK, ANSWER, PHASE) if table.timer(name)))
    assert table.town.ending is not Ending.ABANDONED


def test_the_computer_cannot_break_the_rules_or_move_for_a_player():
    table = first_night()
    with refused(Reason.NOT_NOW):
        table.order(COMPUTED, Verb.VICTIM, of(6))
    table.order(Order.SKIP)
    with refused(Reason.NOT_NOW):
        table.order(COMPUTED, Verb.VICTIM, KILLER)


def test_the_killer_can_hand_all_answers_to_the_computer_and_take_them_back():
    table = first_day(3)
    table.play(ANNA, Verb.DELEGATE, 1)
    table.do(Verb.ASK, of(3), "old")
    table.think()
    table.do(Verb.ASK, of(3) + 1, "old")
    table.play(ANNA, Verb.DELEGATE, 0)
    assert (len(table.town.testimony), table.waiting_for) == (1, [ANNA])


def test_two_missed_answers_in_a_row_hand_the_rest_to_the_computer():
    table = first_day(9, pace=QUICK)
    miss_an_answer(table, Verb.ASK, of(9))
    assert not table.state.secrets.delegated
    miss_an_answer(table, Verb.DINER, of(8))
    assert table.state.secrets.delegated


def test_a_secret_step_does_not_make_up_for_a_missed_answer():
    table = first_night()
    table.state.secrets.missed_answers = 1
    table.do(Verb.VICTIM, of(6))
    assert table.state.secrets.missed_answers == 1
    table.do(Verb.RETHINK)
    table.night(of(6))
    assert table.state.secrets.missed_answers == 0


def test_a_step_that_revealed_nothing_can_be_undone_but_not_an_answer():
    table = first_day(4)
    before = table.town
    table.do(Verb.MOVE, 5)
    table.order(Order.UNDO)
    assert table.town == before
    table.do(Verb.MOVE, 5)
    table.ask(of(5))
    with refused(Reason.NOTHING_TO_UNDO):
        table.order(Order.UNDO)


def test_a_group_can_turn_the_deductions_off():
    table = first_night()
    table.order(Order.ADJUST, DEDUCTIONS, 0)
    assert not table.view.town.setup.deductions
