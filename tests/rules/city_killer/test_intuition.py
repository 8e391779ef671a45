"""Intuition's tokens, market and reactions. `test_cards.py` has what each card does."""

import pytest

from rules.city_killer.city import Building
from rules.city_killer.extensions.detective_cards import DETECTIVE_CARDS
from rules.city_killer.extensions.killer_cards import KILLER_CARDS
from rules.city_killer.orders import ANSWER, PHASE, THINK
from rules.city_killer.state import NOBODY, Duty, Verb
from rules.moves import Order
from tests.rules.city_killer.table import QUICK, deal, first_day, first_night, of
from tests.rules.table import ANNA, BORIS


def morning_after(victim, **options):
    table = first_night(intuition=True, **options)
    table.night(victim)
    return table


def test_each_side_has_fourteen_cards_and_eight_motives_lie_open():
    table = deal(intuition=True)
    cards = table.town.cards
    assert (len(table.state.secrets.deck), len(cards.deck), len(cards.market)) == (14, 11, 3)
    assert (len(cards.pile), len(table.town.motives)) == (24, 8)


def test_without_a_figurant_there_is_no_dossier():
    cards = deal(intuition=True, figurant=False).town.cards
    assert set(cards.deck + cards.market) == set(DETECTIVE_CARDS) - {"dossier"}


def test_a_murder_gives_the_killer_one_of_two_cards_and_the_detective_a_token():
    table = morning_after(of(5))
    kept, other = table.state.secrets.drawn
    assert len(table.town.cards.evidence) == 1
    table.do(Verb.CARD, kept)
    assert (table.state.secrets.hand, table.town.cards.concealed, table.events) == ([kept], 1, [])
    assert table.state.secrets.deck[-1] == other


def test_a_night_without_a_murder_gives_neither():
    table = morning_after(NOBODY)
    assert (table.duty, table.town.cards.evidence) == (Duty.INVESTIGATE, [])


def test_a_search_takes_an_action_at_a_scene_and_finds_one_of_two_tokens():
    table = morning_after(of(5))
    table.idle_until(Duty.INVESTIGATE)
    table.town.cards.pile, table.town.cards.evidence = [Building.DINER, Building.POLICE], []
    table.do(Verb.SEARCH)
    assert table.targets(Verb.BUILDING) == {"diner", "police"}
    table.do(Verb.BUILDING, "diner")
    assert (table.town.cards.evidence, table.town.cards.pile, table.town.turn.actions) == (
        ["diner"],
        ["police"],
        1,
    )
    assert not table.offered(Verb.SEARCH)
    assert not first_day(5, intuition=True).offered(Verb.SEARCH)


@pytest.mark.parametrize("from_the_market", [True, False])
def test_a_token_buys_a_card_at_its_own_kind_of_building_for_no_action(from_the_market):
    table = first_day(5, intuition=True)
    table.town.cards.market, table.town.cards.deck = ["veto", "cordon", "lineup"], ["profile"]
    table.town.cards.evidence = [Building.DINER]
    assert not table.offered(Verb.BUY)
    table.town.cards.evidence.append(Building.POLICE)
    table.give("comfort")
    table.do(Verb.BUY, "cordon" if from_the_market else "deck")
    cards = table.town.cards
    assert (cards.held, cards.market) == (
        ("cordon", ["veto", "lineup", "profile"])
        if from_the_market
        else ("profile", ["veto", "cordon", "lineup"])
    )
    assert (cards.evidence, table.town.turn.actions, table.undo_owner) == (["diner"], 2, None)


def test_the_market_turns_over_by_one_card_a_round():
    table = first_day(5, intuition=True)
    oldest, *others = table.town.cards.market
    table.idle_until(Duty.NIGHT)
    assert table.town.cards.market[:2] == others
    assert table.town.cards.deck[-1] == oldest


@pytest.mark.parametrize("card", KILLER_CARDS)
def test_the_killer_gets_the_same_windows_with_any_card(card):
    table = first_night(5, intuition=True, pace=QUICK)
    table.give(card, "shortcut")
    table.night(NOBODY)
    for duty in (Duty.AMBUSH, Duty.REACT):
        assert (table.duty, table.waiting_for) == (duty, [ANNA])
        assert (table.timer(ANSWER).seconds, table.timer(PHASE).running) == (QUICK.answer, False)
        table.do(Verb.PASS)
        if duty is Duty.AMBUSH:
            table.do(Verb.PLAY, "shortcut")


def test_a_missed_reaction_is_the_computers_and_the_phase_goes_on():
    table = first_day(5, intuition=True, pace=QUICK)
    table.give("lure", "shortcut")
    table.do(Verb.PLAY, "shortcut")
    table.ring(ANSWER)
    table.think()
    assert (table.town.turn.moves, table.waiting_for) == (3, [BORIS])


def test_a_killer_who_misses_one_choice_at_dawn_is_not_waited_for_at_the_next():
    table = morning_after(of(5), pace=QUICK, special="fires")
    table.ring(ANSWER)
    while table.timer(THINK):
        table.think()
    assert (table.waiting_for, table.state.secrets.missed_answers) == ([BORIS], 0)


def test_a_killer_who_hands_over_the_answers_hands_over_reactions_but_keeps_the_choice_of_cards():
    table = first_night(intuition=True)
    table.play(ANNA, Verb.DELEGATE, 1)
    table.night(of(5))
    assert (table.duty, table.waiting_for) == (Duty.KEEP_CARD, [ANNA])
    table.idle_until(Duty.INVESTIGATE)
    table.give("shortcut")
    table.do(Verb.PLAY, "shortcut")
    assert table.timer(THINK)


def test_a_detectives_card_excuses_the_next_night_only():
    table = first_day(5, intuition=True)
    table.give("shortcut")
    table.card("shortcut")
    table.idle_until(Duty.NIGHT)
    table.night(NOBODY)
    assert (table.town.spared, table.town.excused, table.result) == (1, 1, None)
    table.idle_until(Duty.NIGHT)
    assert NOBODY not in table.targets(Verb.VICTIM)


def test_a_bell_settles_an_open_reaction_too():
    table = first_night(intuition=True, slow=True)
    table.give("panic", "veto")
    table.do(Verb.PLAY, "panic")
    table.order(Order.BELL)
    while table.timer(THINK):
        table.think()
    assert (len(table.town.murders), table.duty) == (1, Duty.KEEP_CARD)
