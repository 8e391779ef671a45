"""Joining late, leaving, timing out and being skipped."""

from rules.blckout.orders import TURN
from rules.blckout.state import SOBER, Ending, Presence, Verb
from rules.game import REMINDER
from rules.moves import Order, Reason
from tests.rules.blckout.table import deal
from tests.rules.table import ANNA, BORIS, CLARA, DAN, refused


def boris_sits_out():
    table = deal(turn_seconds=60)
    table.ring(TURN)
    table.done(2)
    table.ring(TURN)
    return table


def test_a_late_joiner_takes_the_last_seat_and_plays_before_the_dealer():
    table = deal()
    table.join(DAN, SOBER)
    assert table.news == [("joined", DAN)]
    assert table.view.players[DAN].sober
    assert table.take_turns(5) == [BORIS, CLARA, DAN, ANNA, BORIS]


def test_whoever_joins_during_the_dealers_turn_starts_in_the_next_round():
    table = deal()
    table.done(2)
    table.join(DAN)
    assert table.take_turns(4) == [ANNA, BORIS, CLARA, DAN]


def test_the_twentieth_seat_is_the_last():
    table = deal(players=19)
    table.join(19)
    with refused(Reason.TABLE_FULL):
        table.join(20)


def test_nobody_joins_twice():
    with refused(Reason.ALREADY_IN):
        deal().join(CLARA)


def test_leaving_on_ones_turn_puts_the_card_under_the_deck_for_no_shots():
    table = deal()
    drawn = table.card
    table.order(Order.LEAVE, BORIS)
    assert (table.on_turn, table.shots, table.state.deck[-1]) == (CLARA, [0, 0, 0], drawn)
    with refused(Reason.NOT_PLAYING):
        table.play(BORIS, Verb.DONE)


def test_whoever_simply_leaves_keeps_their_points_and_can_come_back_to_their_seat():
    table = deal()
    table.done()
    table.order(Order.LEAVE, BORIS)
    assert table.take_turns(3) == [CLARA, ANNA, CLARA]
    table.join(BORIS)
    assert (table.news, table.points[BORIS]) == ([("rejoined", BORIS)], 1)
    assert table.take_turns(2) == [ANNA, BORIS]


def test_rounds_are_still_counted_when_the_dealer_has_left():
    table = deal(rounds=2)
    table.order(Order.LEAVE, ANNA)
    assert table.take_turns(4) == [BORIS, CLARA, BORIS, CLARA]
    assert table.view.ending is Ending.ROUNDS


def test_the_last_but_one_to_leave_ends_the_game():
    table = deal()
    table.order(Order.LEAVE, ANNA)
    table.order(Order.LEAVE, CLARA)
    assert table.view.ending is Ending.TOO_FEW


def test_a_turn_that_times_out_puts_the_card_under_the_deck_with_no_shots():
    table = deal(turn_seconds=60)
    drawn = table.card
    assert table.timer(REMINDER).seconds < table.timer(TURN).seconds == 60
    table.ring(TURN)
    assert table.news == [("timed_out", BORIS)]
    assert (table.on_turn, table.shots, table.state.deck[-1]) == (CLARA, [0, 0, 0], drawn)


def test_after_two_timeouts_in_a_row_the_player_sits_out():
    table = boris_sits_out()
    assert table.news == [("timed_out", BORIS), ("sits_out", BORIS)]
    assert table.view.players[BORIS].presence is Presence.SITTING_OUT
    assert table.take_turns(3) == [CLARA, ANNA, CLARA]


def test_a_turn_played_between_two_timeouts_keeps_the_player_in():
    table = deal(turn_seconds=60)
    table.ring(TURN)
    table.refuse(5)
    table.ring(TURN)
    assert table.news == [("timed_out", BORIS)]


def test_rejoining_wipes_the_timeouts():
    table = boris_sits_out()
    table.join(BORIS)
    table.done(2)
    table.ring(TURN)
    assert table.news == [("timed_out", BORIS)]


def test_undoing_the_second_timeout_brings_the_player_back():
    table = boris_sits_out()
    table.order(Order.UNDO)
    assert table.waiting_for == [BORIS]
    assert Verb.DONE in table.verbs(BORIS)


def test_a_table_that_everybody_has_walked_away_from_ends_by_itself():
    table = deal(turn_seconds=60)
    for _ in range(5):
        table.ring(TURN)
    assert table.view.ending is Ending.TOO_FEW


def test_the_group_sets_the_turn_time_also_in_a_running_game():
    table = deal()
    with refused(Reason.NOT_NOW):
        table.ring(TURN)
    table.order(Order.ADJUST, TURN, 120)
    assert table.timer(TURN).seconds == 120
    table.order(Order.ADJUST, TURN, 0)
    assert table.timer(TURN) is None


def test_a_skipped_turn_costs_nothing_and_is_no_timeout():
    table = deal(turn_seconds=60)
    drawn = table.card
    table.order(Order.SKIP)
    assert (table.news, table.shots, table.state.deck[-1]) == ([("skipped", BORIS)], [0, 0, 0], drawn)
    table.done(2)
    table.ring(TURN)
    assert table.news == [("timed_out", BORIS)]
