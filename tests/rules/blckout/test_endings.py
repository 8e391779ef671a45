"""How a game ends, and who has won."""

import pytest

from rules.blckout.orders import CLOCK, OVERTIME, TURN
from rules.blckout.state import MAX_ROUNDS, MAX_SECONDS, Ending, Refusal, Verb
from rules.game import Result
from rules.moves import Order, Reason
from tests.rules.blckout.table import BLACK, PAUSE_ME, RED, deal
from tests.rules.table import ANNA, BORIS, CLARA, DAN, refused


def test_the_game_ends_when_the_deck_is_empty_and_the_most_points_win():
    table = deal(BLACK, RED, below=0)
    table.done()
    assert (table.view.cards_left, table.result) == (0, None)
    table.done()
    assert table.view.ending is Ending.DECK
    assert table.result == Result(winners=(CLARA,), points={ANNA: 0, BORIS: 1, CLARA: 2})


def test_a_pause_card_can_be_the_last_of_the_deck():
    table = deal(BLACK, PAUSE_ME, below=0)
    table.done()
    assert table.news == [("kept", BORIS), ("drew_pause", CLARA)]
    assert table.view.ending is Ending.DECK


def test_the_deck_counts_as_empty_once_every_card_left_has_come_up_again_with_none_kept():
    table = deal(below=4)
    table.refuse(7)
    assert table.result is None
    table.refuse()
    assert (table.view.ending, table.view.cards_left) == (Ending.DECK, 4)


def test_keeping_a_card_gives_the_others_another_chance_to_come_up():
    table = deal(below=3)
    table.refuse(5)
    table.done()
    table.refuse()
    assert table.result is None
    table.refuse()
    assert table.view.ending is Ending.DECK


def test_a_tie_is_shared_whatever_the_shots():
    table = deal(RED, BLACK, BLACK, BLACK, BLACK, BLACK, rounds=2)
    table.done(3)
    table.refuse()
    table.done()
    table.refuse()
    assert table.result.winners == (BORIS, CLARA)


def test_whoever_left_by_a_red_card_does_not_even_share_a_win_at_nil():
    table = deal(RED, rounds=1)
    table.play(BORIS, Verb.QUIT)
    table.refuse(2)
    assert table.result == Result(winners=(ANNA, CLARA), points={ANNA: 0, BORIS: 0, CLARA: 0})


def test_a_game_of_rounds_gives_everyone_that_many_turns():
    table = deal(rounds=5)
    assert table.take_turns(15) == [BORIS, CLARA, ANNA] * 5
    assert (table.view.ending, table.view.round) == (Ending.ROUNDS, 5)


def test_a_pause_card_counts_as_the_turn_of_its_round():
    table = deal(BLACK, BLACK, PAUSE_ME, rounds=1)
    table.done(2)
    assert table.view.ending is Ending.ROUNDS


def test_an_empty_deck_cuts_the_rounds_short():
    table = deal(below=2, rounds=5)
    table.done(2)
    assert table.view.ending is Ending.DECK


def test_a_timed_game_finishes_the_current_round():
    table = deal(seconds=1800)
    assert table.timer(CLOCK).seconds == 1800
    table.done(4)
    table.ring(CLOCK)
    assert table.view.time_is_up
    assert table.take_turns(2) == [CLARA, ANNA]
    assert (table.view.ending, table.points) == (Ending.TIME, [2, 2, 2])


@pytest.mark.parametrize(("length", "overtime"), [(10, 2), (300, 60), (595, 119), (600, 120), (3600, 120)])
def test_overtime_is_two_minutes_or_a_fifth_of_the_game_whichever_is_shorter(length, overtime):
    table = deal(seconds=length)
    assert table.timer(OVERTIME) is None
    table.ring(CLOCK)
    assert (table.timer(CLOCK), table.timer(OVERTIME).seconds) == (None, overtime)


def test_when_overtime_runs_out_the_open_dare_costs_nothing():
    table = deal(seconds=600)
    table.done()
    table.ring(CLOCK)
    table.ring(OVERTIME)
    assert (table.view.ending, table.points, table.shots) == (Ending.TIME, [0, 1, 0], [0, 0, 0])


def test_below_two_active_players_the_game_ends():
    table = deal(RED)
    table.order(Order.LEAVE, ANNA)
    assert table.result is None
    table.play(BORIS, Verb.QUIT)
    assert table.view.ending is Ending.TOO_FEW


def test_a_stopped_game_is_scored_as_it_stands_and_for_good():
    table = deal()
    table.done()
    table.order(Order.STOP)
    assert (table.view.ending, table.result.winners) == (Ending.STOPPED, (BORIS,))
    assert (table.verbs(CLARA), table.undo_owner) == (set(), None)


def test_nothing_is_played_after_the_end():
    table = deal(rounds=1)
    table.done(3)
    with refused(Reason.GAME_OVER):
        table.play(BORIS, Verb.DONE)
    with refused(Reason.GAME_OVER):
        table.join(DAN)
    with refused(Reason.GAME_OVER):
        table.order(Order.EXTEND)


@pytest.mark.parametrize(("wish", "rounds"), [((), 2), (("rounds", 3), 4)])
def test_rounds_can_be_added(wish, rounds):
    table = deal(rounds=1)
    table.order(Order.EXTEND, *wish)
    table.done(3 * rounds)
    assert table.view.ending is Ending.ROUNDS


def test_more_time_lengthens_the_running_clock():
    table = deal(seconds=600)
    key = table.timer(CLOCK).key
    table.order(Order.EXTEND, "seconds", 60)
    assert (table.timer(CLOCK).key, table.timer(CLOCK).seconds) == (key, 660)


def test_more_time_in_overtime_starts_a_new_clock_and_the_round_is_not_the_last():
    table = deal(seconds=600)
    key = table.timer(CLOCK).key
    table.ring(CLOCK)
    table.order(Order.EXTEND, "seconds", 60)
    assert table.timer(CLOCK).key != key
    assert (table.timer(CLOCK).seconds, table.timer(OVERTIME)) == (60, None)
    table.done(3)
    assert table.result is None


def test_more_time_in_an_untimed_game_lengthens_this_turn_only():
    table = deal(rounds=5, turn_seconds=60)
    table.order(Order.EXTEND, "seconds", 30)
    assert table.timer(TURN).seconds == 90
    table.done()
    assert table.timer(TURN).seconds == 60


@pytest.mark.parametrize(
    ("length", "wish", "reason"),
    [
        ({}, (), Reason.NOTHING_TO_EXTEND),
        ({"seconds": 600}, ("rounds", 1), Refusal.NO_ROUNDS_TO_ADD),
        ({"rounds": MAX_ROUNDS}, (), Refusal.TOO_LONG),
        ({"seconds": MAX_SECONDS}, (), Refusal.TOO_LONG),
    ],
)
def test_not_every_game_can_be_extended(length, wish, reason):
    with refused(reason):
        deal(**length).order(Order.EXTEND, *wish)
