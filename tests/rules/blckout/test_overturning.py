"""The others doubt a "done"."""

from rules.blckout.orders import LAST_WORD
from rules.blckout.state import Ending, Refusal, Verb
from rules.game import Entrant, Tally
from rules.moves import Order, Reason
from tests.rules.blckout.table import BLACK, GROUP_BLACK, PAUSE_ME, RED, deal
from tests.rules.table import ANNA, BORIS, CLARA, DAN, EVA, refused


def doubt(table, *seats):
    for seat in seats:
        table.play(seat, Verb.DOUBT)


def test_a_majority_of_the_others_overturns_a_claim_into_a_refusal():
    table = deal(RED, players=4)
    claimed = table.card
    table.done()
    doubt(table, ANNA)
    assert (table.points[BORIS], table.view.claim.doubts) == (2, Tally(votes=1, needed=2))
    doubt(table, DAN)
    assert table.news == [("overturned", BORIS)]
    assert (table.points[BORIS], table.shots[BORIS], table.state.deck[-1]) == (0, 3, claimed)


def test_half_of_the_others_is_not_enough():
    table = deal(players=5)
    table.done()
    doubt(table, ANNA, CLARA)
    assert table.points[BORIS] == 1
    doubt(table, EVA)
    assert table.points[BORIS] == 0


def test_the_next_turn_goes_on_undisturbed():
    table = deal()
    table.done()
    turn, step = table.view.turn, table.view.step
    doubt(table, ANNA, CLARA)
    assert (table.view.turn, table.view.step) == (turn, step)


def test_a_group_dare_is_overturned_against_its_drawer():
    table = deal(GROUP_BLACK)
    table.play(ANNA, Verb.DONE)
    doubt(table, ANNA, CLARA)
    assert (table.points, table.shots) == ([0, 0, 0], [0, 2, 0])


def test_nobody_doubts_their_own_claim():
    table = deal()
    table.done()
    with refused(Refusal.OWN_CLAIM):
        doubt(table, BORIS)


def test_a_phone_doubts_once():
    table = deal(entrants=[Entrant(phone) for phone in (1, 2, 3, 3)])
    table.done()
    doubt(table, CLARA)
    for seat in (CLARA, DAN):
        with refused(Reason.ALREADY_VOTED):
            doubt(table, seat)
    assert table.view.claim.doubts == Tally(votes=1, needed=2)


def test_a_party_on_one_phone_overturns_with_one_tap():
    table = deal(entrants=[Entrant(1)] * 3)
    table.done()
    doubt(table, ANNA)
    assert table.points[BORIS] == 0


def test_a_claim_is_safe_once_the_next_card_is_settled():
    table = deal()
    table.done()
    doubt(table, ANNA)
    table.refuse()
    with refused(Reason.NOT_NOW):
        doubt(table, CLARA)


def test_doubts_do_not_carry_over_to_the_next_claim():
    table = deal()
    table.done()
    doubt(table, ANNA)
    table.done()
    assert (table.view.claim.seat, table.view.claim.doubts.votes) == (CLARA, 0)


def test_a_pause_card_drawn_in_between_leaves_the_claim_open():
    table = deal(BLACK, PAUSE_ME)
    table.done()
    doubt(table, ANNA, CLARA)
    assert table.points[BORIS] == 0


def test_a_departure_can_decide_the_doubt():
    table = deal()
    table.done()
    doubt(table, CLARA)
    table.order(Order.LEAVE, ANNA)
    assert table.news == [("left", ANNA), ("overturned", BORIS)]


def test_a_doubter_who_comes_back_can_decide_the_doubt():
    table = deal(players=4)
    table.done()
    doubt(table, DAN)
    table.order(Order.LEAVE, DAN)
    doubt(table, ANNA)
    assert table.points[BORIS] == 1
    table.join(DAN)
    assert table.news == [("rejoined", DAN), ("overturned", BORIS)]


def test_the_cap_holds_for_an_overturned_claim():
    table = deal(RED)
    table.order(Order.LIMIT_SHOTS, BORIS, 1)
    table.done()
    doubt(table, ANNA, CLARA)
    assert table.shots[BORIS] == 1


def test_overturning_the_last_card_amends_the_result_and_the_game_stays_over():
    table = deal(BLACK, BLACK, RED, below=0)
    table.done(3)
    assert table.result.winners == (ANNA,)
    doubt(table, BORIS, CLARA)
    assert (table.result.winners, table.view.ending) == ((BORIS, CLARA), Ending.DECK)


def test_a_minute_after_the_end_the_result_is_final():
    table = deal(rounds=1)
    table.done(3)
    assert table.timer(LAST_WORD).seconds == 60
    table.ring(LAST_WORD)
    with refused(Reason.GAME_OVER):
        doubt(table, BORIS)
    assert (table.undo_owner, table.game.timers(table.state)) == (None, [])
