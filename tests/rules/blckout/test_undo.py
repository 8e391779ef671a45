"""Correcting a slip."""

from dataclasses import replace

import pytest

from rules.blckout.orders import CLOCK, OVERTIME, TURN
from rules.blckout.state import Colour, Ending, Verb
from rules.moves import Order, Reason
from tests.rules.blckout.table import BLACK, GROUP_BLACK, PAUSE_ALL, PAUSE_ME, RED, deal
from tests.rules.table import ANNA, BORIS, CLARA, refused


@pytest.mark.parametrize(
    "slip",
    [
        (BORIS, Verb.DONE),
        (BORIS, Verb.REFUSE),
        (BORIS, Verb.PAUSE_ME),
        (BORIS, Verb.QUIT),
        (None, Order.SKIP),
        (None, Order.TIME_OUT, TURN),
    ],
    ids=lambda slip: slip[1],
)
def test_undo_lays_the_dare_before_its_player_again_as_if_nothing_had_happened(slip):
    table = deal(PAUSE_ME, BLACK, BLACK, RED, turn_seconds=60)
    table.order(Order.LIMIT_SHOTS, BORIS, 6)
    table.done(2)
    before = table.view
    table.play(*slip)
    table.order(Order.UNDO)
    assert table.news == [("undone", BORIS)]
    assert (table.on_turn, table.card, table.view.players) == (BORIS, before.turn.card, before.players)
    assert table.state.out == []


def test_the_card_drawn_since_stays_with_whoever_drew_it():
    table = deal()
    table.refuse()
    drawn = table.card
    table.order(Order.UNDO)
    table.play(BORIS, Verb.DONE)
    assert (table.on_turn, table.card, table.points) == (CLARA, drawn, [0, 1, 0])


def test_a_pause_card_drawn_since_stays_too():
    table = deal(BLACK, PAUSE_ME)
    table.done()
    table.order(Order.UNDO)
    table.refuse()
    assert (table.holds(CLARA, Colour.PAUSE_ME), table.on_turn) == (1, ANNA)


def test_both_turns_get_a_fresh_clock_and_fresh_buttons():
    table = deal(turn_seconds=60)
    seen = [(table.timer(TURN).key, table.view.step)]
    for move in (table.done, lambda: table.order(Order.UNDO), table.done):
        move()
        seen.append((table.timer(TURN).key, table.view.step))
    assert [len(set(column)) for column in zip(*seen, strict=True)] == [4, 4]


def test_the_slip_belongs_to_whoever_made_it():
    table = deal(GROUP_BLACK)
    assert table.undo_owner is None
    table.play(ANNA, Verb.DONE)
    assert table.undo_owner == ANNA


def test_only_the_last_outcome_can_be_undone():
    table = deal()
    table.done(2)
    table.order(Order.UNDO)
    assert table.points == [0, 1, 0]
    with refused(Reason.NOTHING_TO_UNDO):
        table.order(Order.UNDO)


def test_the_tables_verdict_is_no_slip():
    table = deal()
    table.done()
    table.play(ANNA, Verb.DOUBT)
    table.play(CLARA, Verb.DOUBT)
    with refused(Reason.NOTHING_TO_UNDO):
        table.order(Order.UNDO)


def test_the_dare_of_a_player_who_has_gone_stays_settled():
    table = deal()
    table.done()
    table.order(Order.LEAVE, BORIS)
    with refused(Reason.NOTHING_TO_UNDO):
        table.order(Order.UNDO)


def test_an_undo_waits_for_the_end_of_a_break():
    table = deal(PAUSE_ALL)
    table.done()
    table.play(BORIS, Verb.PAUSE_ALL)
    assert table.undo_owner is None
    table.order(Order.SKIP)
    assert table.undo_owner == CLARA


def test_an_undone_refusal_does_not_count_towards_an_empty_deck():
    table = deal(below=2)
    table.refuse()
    table.order(Order.UNDO)
    table.refuse(3)
    assert table.result is None
    table.refuse()
    assert table.view.ending is Ending.DECK


def test_the_next_player_keeps_their_turn_when_they_had_drawn_the_very_card_that_is_taken_back():
    table = deal(below=1)
    table.refuse()
    table.order(Order.UNDO)
    table.play(BORIS, Verb.REFUSE)
    assert (table.on_turn, table.card.id, table.view.round) == (CLARA, "c0", 1)


def test_a_card_that_waits_for_a_player_who_then_leaves_goes_under_the_deck():
    table = deal()
    table.done()
    drawn = table.card
    table.order(Order.UNDO)
    table.order(Order.LEAVE, CLARA)
    table.done()
    assert (table.on_turn, table.state.deck[-1]) == (ANNA, drawn)


def test_the_game_goes_on_when_a_player_quits_on_an_undone_dare_with_their_next_card_already_drawn():
    table = deal(RED, PAUSE_ME, PAUSE_ME)
    table.done()
    assert table.on_turn == BORIS
    table.order(Order.UNDO)
    table.play(BORIS, Verb.QUIT)
    assert table.on_turn == CLARA


def test_undoing_the_last_card_reopens_the_game_for_that_card():
    table = deal(rounds=1)
    table.done(3)
    table.order(Order.UNDO)
    assert (table.result, table.on_turn) == (None, ANNA)
    table.refuse()
    assert (table.view.ending, table.result.winners) == (Ending.ROUNDS, (BORIS, CLARA))


def test_an_ending_that_is_undone_costs_nobody_a_turn():
    table = deal(RED)
    table.order(Order.LEAVE, ANNA)
    table.done()
    table.order(Order.UNDO)
    table.play(BORIS, Verb.QUIT)
    table.order(Order.UNDO)
    assert table.take_turns(3) == [BORIS, CLARA, BORIS]


def test_the_game_clock_waits_out_an_ending_that_can_be_undone_and_does_not_start_over():
    table = deal(RED, seconds=1800)
    clock = table.timer(CLOCK)
    table.order(Order.LEAVE, ANNA)
    table.play(BORIS, Verb.QUIT)
    assert table.timer(CLOCK) == replace(clock, running=False)
    table.order(Order.UNDO)
    assert table.timer(CLOCK) == clock


def test_an_undo_after_overtime_gives_nobody_another_turn():
    table = deal(seconds=600)
    table.done()
    table.ring(CLOCK)
    table.ring(OVERTIME)
    table.order(Order.UNDO)
    table.play(BORIS, Verb.REFUSE)
    assert table.view.ending is Ending.TIME
