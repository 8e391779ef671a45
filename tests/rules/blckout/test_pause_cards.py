"""PAUSE ME, PAUSE ALL and the vote on a break."""

import pytest

from rules.blckout.orders import CLOCK, TURN, VOTE
from rules.blckout.state import SOBER, Colour, Refusal, Verb
from rules.game import Entrant, Tally
from rules.moves import TRAIT, Order, Reason
from tests.rules.blckout.table import BLACK, GROUP_RED, PAUSE_ALL, PAUSE_ME, RED, deal
from tests.rules.table import ANNA, BORIS, CLARA, DAN, EVA, refused

FOR, AGAINST = 1, 0


def break_called_by_boris(**options):
    table = deal(PAUSE_ALL, **options)
    table.play(BORIS, Verb.PAUSE_ALL)
    return table


@pytest.mark.parametrize("card", [PAUSE_ME, PAUSE_ALL])
def test_a_pause_card_is_held_for_no_points_and_uses_the_turn(card):
    table = deal(card)
    assert table.news == [("drew_pause", BORIS)]
    assert (table.holds(BORIS, card.colour), table.points, table.on_turn) == (1, [0, 0, 0], CLARA)


@pytest.mark.parametrize("dare", [BLACK, RED, GROUP_RED])
def test_pause_me_skips_any_dare_for_no_penalty_and_no_points_and_is_then_out(dare):
    table = deal(PAUSE_ME, BLACK, BLACK, dare)
    table.done(2)
    drawn = table.card
    table.play(BORIS, Verb.PAUSE_ME)
    assert table.news == [("excused", BORIS)]
    assert (table.points[BORIS], table.shots[BORIS], table.holds(BORIS, Colour.PAUSE_ME)) == (0, 0, 0)
    assert table.state.deck[-1] == drawn
    assert [card.colour for card in table.state.out] == [Colour.PAUSE_ME]


def test_one_pause_me_is_spent_at_a_time():
    table = deal(PAUSE_ME, BLACK, BLACK, PAUSE_ME)
    table.done(4)
    table.play(BORIS, Verb.PAUSE_ME)
    assert table.holds(BORIS, Colour.PAUSE_ME) == 1


def test_pause_me_does_not_excuse_somebody_else():
    with refused(Reason.NOT_YOUR_TURN):
        deal(PAUSE_ME).play(BORIS, Verb.PAUSE_ME)


@pytest.mark.parametrize("verb", [Verb.PAUSE_ME, Verb.PAUSE_ALL])
def test_a_pause_card_has_to_be_held_to_be_played(verb):
    with refused(Refusal.NO_PAUSE_CARD):
        deal().play(BORIS, verb)


def test_pause_all_stops_the_game_at_once_also_out_of_turn():
    table = break_called_by_boris()
    assert (table.on_turn, table.view.pause.called_by) == (CLARA, BORIS)
    assert table.waiting_for == [ANNA, CLARA]
    with refused(Refusal.ON_A_BREAK):
        table.play(CLARA, Verb.DONE)


def test_a_break_stops_the_clocks_without_resetting_them():
    table = deal(PAUSE_ALL, seconds=600, turn_seconds=60)
    before = [table.timer(CLOCK), table.timer(TURN)]
    table.play(BORIS, Verb.PAUSE_ALL)
    for name in (CLOCK, TURN):
        assert not table.timer(name).running
        with refused(Reason.NOT_NOW):
            table.ring(name)
    table.order(Order.SKIP)
    assert [table.timer(CLOCK), table.timer(TURN)] == before


def test_a_majority_against_ends_the_break_and_the_card_is_spent_all_the_same():
    table = break_called_by_boris()
    table.play(ANNA, Verb.VOTE, AGAINST)
    assert table.view.pause.against == Tally(votes=1, needed=2)
    table.play(CLARA, Verb.VOTE, AGAINST)
    assert table.news == [("break_voted_down", None)]
    assert (table.view.pause, table.holds(BORIS, Colour.PAUSE_ALL)) == (None, 0)
    assert [card.colour for card in table.state.out] == [Colour.PAUSE_ALL]


def test_the_vote_closes_as_soon_as_a_majority_is_against():
    table = break_called_by_boris(players=5)
    for seat in (ANNA, CLARA, DAN):
        table.play(seat, Verb.VOTE, AGAINST)
    assert table.view.pause is None
    with refused(Reason.NOT_NOW):
        table.play(EVA, Verb.VOTE, FOR)


def test_the_vote_closes_as_soon_as_no_majority_can_be_against():
    table = break_called_by_boris(players=5)
    table.play(ANNA, Verb.VOTE, FOR)
    assert table.view.pause.voting
    table.play(CLARA, Verb.VOTE, FOR)
    assert not table.view.pause.voting


def test_half_the_table_is_no_majority_against():
    table = break_called_by_boris(players=4)
    table.play(ANNA, Verb.VOTE, AGAINST)
    table.play(CLARA, Verb.VOTE, AGAINST)
    table.play(DAN, Verb.VOTE, FOR)
    assert not table.view.pause.voting


def test_silence_is_not_against_a_break():
    table = break_called_by_boris()
    table.ring(VOTE)
    assert not table.view.pause.voting
    assert table.timer(VOTE) is None


def test_a_phone_votes_once_and_the_caller_has_voted():
    table = break_called_by_boris(entrants=[Entrant(phone) for phone in (1, 2, 3, 3, 4)])
    table.play(CLARA, Verb.VOTE, AGAINST)
    assert table.view.pause.against == Tally(votes=1, needed=3)
    for seat in (BORIS, CLARA, DAN):
        with refused(Reason.ALREADY_VOTED):
            table.play(seat, Verb.VOTE, AGAINST)


def test_a_party_on_one_phone_needs_no_vote():
    table = break_called_by_boris(entrants=[Entrant(1)] * 3)
    assert not table.view.pause.voting
    table.play(ANNA, Verb.PLAY_ON)
    assert table.view.pause is None


def test_the_break_lasts_until_a_majority_plays_on_and_the_same_dare_is_still_open():
    table = break_called_by_boris()
    drawn = table.card
    table.play(ANNA, Verb.VOTE, FOR)
    table.play(ANNA, Verb.PLAY_ON)
    assert table.view.pause.ready == Tally(votes=1, needed=2)
    table.play(BORIS, Verb.PLAY_ON)
    assert table.news == [("break_over", None)]
    assert (table.waiting_for, table.card) == ([CLARA], drawn)


def test_a_departure_can_decide_the_vote():
    table = break_called_by_boris(players=4)
    table.play(ANNA, Verb.VOTE, AGAINST)
    table.play(CLARA, Verb.VOTE, AGAINST)
    table.order(Order.LEAVE, DAN)
    assert table.news == [("left", DAN), ("break_voted_down", None)]


def test_a_voter_who_comes_back_can_decide_the_vote():
    table = break_called_by_boris(players=5)
    table.play(EVA, Verb.VOTE, AGAINST)
    table.order(Order.LEAVE, EVA)
    table.play(ANNA, Verb.VOTE, AGAINST)
    table.play(CLARA, Verb.VOTE, AGAINST)
    table.join(EVA)
    assert table.news == [("rejoined", EVA), ("break_voted_down", None)]


def test_a_player_can_go_alcohol_free_during_a_break():
    table = break_called_by_boris()
    table.play(ANNA, TRAIT, SOBER, 1)
    assert table.view.players[ANNA].sober
