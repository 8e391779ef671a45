"""With the printed deck: the players say what they drew, and the bot keeps the books."""

import pytest

from rules.blckout.orders import CLOCK, TURN
from rules.blckout.state import Colour, Ending, Refusal, Verb
from rules.moves import Order, Reason
from tests.rules.blckout.table import box
from tests.rules.table import ANNA, BORIS, CLARA, refused


def test_nothing_is_dealt():
    table = box()
    assert (table.view.box, table.view.cards_left, table.card, table.on_turn) == (True, 0, None, BORIS)


def test_turns_points_shots_and_rounds_are_kept():
    table = box(rounds=1)
    table.play(BORIS, Verb.DONE, "black")
    table.play(CLARA, Verb.DONE, "red")
    table.play(ANNA, Verb.REFUSE, 3)
    assert (table.points, table.shots) == ([0, 1, 2], [3, 0, 0])
    assert (table.view.ending, table.result.winners) == (Ending.ROUNDS, (CLARA,))


@pytest.mark.parametrize(
    "entry", [(Verb.DONE,), (Verb.DONE, "pause_me"), (Verb.REFUSE,), (Verb.REFUSE, 4), (Verb.DREW, "red")]
)
def test_only_what_a_card_can_show_is_entered(entry):
    with refused(Reason.NOT_NOW):
        box().play(BORIS, *entry)


def test_the_clocks_are_kept():
    table = box(seconds=600, turn_seconds=60)
    table.ring(CLOCK)
    for _ in range(3):
        table.ring(TURN)
    assert (table.view.ending, table.shots) == (Ending.TIME, [0, 0, 0])


def test_the_cap_holds():
    table = box()
    table.order(Order.LIMIT_SHOTS, BORIS, 1)
    table.play(BORIS, Verb.REFUSE, 3)
    assert (table.shots[BORIS], table.events[0].facts["spared"]) == (1, 2)


def test_pause_cards_are_kept_and_played():
    table = box()
    with refused(Refusal.NO_PAUSE_CARD):
        table.play(BORIS, Verb.PAUSE_ME)
    table.play(BORIS, Verb.DREW, "pause_me")
    table.play(CLARA, Verb.DREW, "pause_all")
    table.play(ANNA, Verb.REFUSE, 1)
    table.play(BORIS, Verb.PAUSE_ME)
    table.play(CLARA, Verb.PAUSE_ALL)
    assert table.view.pause.called_by == CLARA
    assert [player.hand for player in table.view.players] == [[], [], []]


def test_a_player_can_leave_by_a_red_card():
    table = box()
    for seat in (BORIS, CLARA, ANNA):
        table.play(seat, Verb.DONE, "red")
    table.play(BORIS, Verb.QUIT)
    assert table.points == [2, 0, 2]


def test_the_player_on_turn_says_that_the_deck_is_empty_and_can_take_that_back():
    table = box()
    table.play(BORIS, Verb.DECK_EMPTY)
    assert table.view.ending is Ending.DECK
    table.order(Order.UNDO)
    assert (table.result, table.on_turn) == (None, BORIS)


def test_after_an_overturned_claim_the_player_enters_the_cards_shots():
    table = box()
    table.play(BORIS, Verb.DONE, "red")
    table.play(ANNA, Verb.DOUBT)
    table.play(CLARA, Verb.DOUBT)
    assert table.news == [("doubted", BORIS)]
    with refused(Reason.NOT_NOW):
        table.play(BORIS, Verb.DONE, "red")
    table.play(BORIS, Verb.REFUSE, 2)
    assert (table.points, table.shots, table.on_turn) == ([0, 0, 0], [0, 2, 0], CLARA)


def test_overturning_the_last_card_amends_the_result():
    table = box(rounds=1)
    for seat, colour in ((BORIS, "black"), (CLARA, "black"), (ANNA, "red")):
        table.play(seat, Verb.DONE, colour)
    table.play(BORIS, Verb.DOUBT)
    table.play(CLARA, Verb.DOUBT)
    assert table.result.winners == (BORIS, CLARA)


def test_a_pause_card_entered_by_mistake_can_be_undone():
    table = box()
    table.play(BORIS, Verb.DREW, "pause_all")
    table.order(Order.UNDO)
    assert (table.holds(BORIS, Colour.PAUSE_ALL), table.on_turn) == (0, BORIS)


def test_a_pause_card_that_has_been_played_cannot_be_undrawn():
    table = box()
    table.play(BORIS, Verb.DREW, "pause_all")
    table.play(BORIS, Verb.PAUSE_ALL)
    table.order(Order.SKIP)
    with refused(Reason.NOTHING_TO_UNDO):
        table.order(Order.UNDO)
