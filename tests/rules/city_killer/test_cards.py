"""What each of Intuition's cards does. `table.py` has the map."""

import pytest

from rules.city_killer import night
from rules.city_killer.city import NOWHERE, Building
from rules.city_killer.computer import beliefs
from rules.city_killer.extensions.playing import CARDS
from rules.city_killer.state import NOBODY, Duty, Verb
from tests.rules.city_killer.table import ALLY, FIGURANT, KILLER, first_day, first_night, of
from tests.rules.table import ANNA, BORIS


def night_with(*cards):
    table = first_night(intuition=True)
    table.give(*cards)
    return table


def dawn_with(card, start=12):
    table = first_night(start, intuition=True)
    table.give(card)
    table.night(NOBODY)
    table.town.scared = []
    return table


def day_with(*cards, block=5, scared=()):
    table = first_day(block, scared, intuition=True)
    table.give(*cards)
    return table


def test_the_cards_that_have_a_price():
    costly = {name for name, card in CARDS.items() if card.costly}
    assert costly == {"omerta", "gag", "eviction", "sabotage", "warrant", "wiretap", "veto", "dossier"}


def test_lure_moves_a_resident_up_to_two_blocks_before_the_plan():
    table = night_with("lure", "lure")
    table.card("lure", of(3))
    assert table.targets(Verb.BLOCK) == {1, 2, 6, 7, 11}
    table.do(Verb.BLOCK, 6)
    assert (table.town.at[of(3)], table.state.secrets.hand) == (6, ["lure"])
    table.do(Verb.VICTIM, of(3))
    assert not table.offered(Verb.PLAY)


def test_panic_intimidates_two_more_for_one_night():
    table = night_with("panic")
    table.card("panic")
    table.night(NOBODY)
    assert len(table.town.scared) == 4
    assert night.intimidations(table.town) == 2


def test_a_bomb_kills_a_block_but_never_the_killers_and_counts_as_one_murder():
    table = night_with("bomb", "lure")
    table.town.at[of(14)] = 13
    assert of(14) in table.targets(Verb.VICTIM)
    table.card("bomb")
    assert of(14) not in table.targets(Verb.VICTIM)
    assert not table.offered(Verb.PLAY)
    table.night(of(3))
    assert table.town.at[of(3)] == table.town.at[of(3) + 1] == NOWHERE
    assert [murder.victim for murder in table.town.murders] == [of(3)]


def test_omerta_silences_a_group_for_the_day_and_gives_the_detective_a_token():
    table = dawn_with("omerta", start=7)
    table.card("omerta", "law")
    assert not table.offered(Verb.ASK)
    assert table.targets(Verb.DINER) == {of(3), of(3) + 1, of(6), of(11)}
    assert len(table.town.cards.evidence) == 1
    table.idle_until(Duty.NIGHT)
    assert table.town.talkers([ALLY]) == [ALLY]


def test_curfew_silences_a_block():
    table = dawn_with("curfew", start=7)
    table.card("curfew", 3)
    assert table.targets(Verb.DINER) == {ALLY, of(6), of(11)}
    assert not table.town.cards.evidence


def test_a_bribe_takes_a_card_off_sale():
    table = dawn_with("bribe", start=5)
    table.town.cards.market, table.town.cards.evidence = ["veto", "cordon", "lineup"], [Building.POLICE]
    table.card("bribe", "lineup")
    assert table.targets(Verb.BUY) == {"veto", "cordon", "deck"}


def test_eviction_shifts_a_building_to_a_free_block_next_door():
    table = dawn_with("eviction", start=5)
    table.card("eviction", 5)
    assert table.targets(Verb.BLOCK) == {1, 4, 6}
    table.do(Verb.BLOCK, 4)
    assert table.town.buildings[4] == "police"
    assert not table.offered(Verb.WATCH)


def test_a_hoax_takes_the_detective_off_a_fresh_scene_which_is_still_cleared():
    assert not dawn_with("hoax").offered(Verb.PLAY)
    table = night_with("hoax")
    table.night(of(3))
    table.idle_until(Duty.AMBUSH)
    table.card("hoax", 6)
    table.idle_until(Duty.INVESTIGATE)
    assert (table.town.detective, table.town.in_block(3)) == (6, [])


def test_a_double_makes_surveillance_answer_for_a_neighbour():
    table = day_with("double")
    table.do(Verb.WATCH, of(9))
    table.do(Verb.CHECK)
    table.card("double")
    assert table.targets(Verb.RESIDENT) == {of(5), of(8), of(10), KILLER}
    table.do(Verb.RESIDENT, KILLER)
    table.do(Verb.SAY, 0)
    assert [(each.target, each.answer) for each in table.town.surveillance] == [(KILLER, False)]


def test_a_gag_withholds_one_answer_of_several():
    alone = day_with("gag")
    alone.do(Verb.ASK, of(5), "old")
    assert not alone.offered(Verb.PLAY)
    table = day_with("gag", block=3)
    table.ask(of(3))
    table.do(Verb.ASK, of(3) + 1, "tall")
    table.card("gag")
    assert ([each.witness for each in table.town.testimony], table.duty) == ([of(3)], Duty.INVESTIGATE)
    assert not table.offered(Verb.ASK)


def test_sabotage_cancels_a_card_with_its_price_and_cannot_be_vetoed():
    table = day_with("sabotage", "wiretap")
    table.do(Verb.PLAY, "wiretap")
    table.give("veto")
    table.do(Verb.PLAY, "sabotage")
    assert (table.duty, table.town.watched, table.state.secrets.hand) == (Duty.INVESTIGATE, None, [])
    assert len(table.town.cards.evidence) == 1


def test_a_veto_cancels_a_killers_card_and_lets_the_killer_draw_one():
    table = night_with("panic", "veto")
    table.do(Verb.PLAY, "panic")
    table.play(BORIS, Verb.PLAY, "veto")
    assert (table.duty, night.intimidations(table.town)) == (Duty.NIGHT, 2)
    assert (table.town.cards.held, len(table.state.secrets.hand)) == (None, 1)


def test_comfort_calms_anyone_for_no_action():
    table = day_with("comfort", scared=[of(15), of(1)])
    table.card("comfort", of(15))
    assert (table.town.scared, table.town.turn.actions, table.town.cards.held) == ([of(1)], 2, None)
    assert not day_with("comfort").offered(Verb.PLAY)


def test_a_shortcut_is_a_third_move():
    table = day_with("shortcut")
    table.card("shortcut")
    assert table.town.turn.moves == 3


def test_a_summons_moves_any_group_and_clears_none():
    table = day_with("summons")
    table.card("summons", "law")
    table.do(Verb.SEND, ALLY, 6)
    table.do(Verb.FINISH)
    assert (table.town.at[ALLY], table.town.cleared, table.duty) == (6, [], Duty.INVESTIGATE)


def test_a_cordon_shuts_a_block_until_the_morning():
    table = day_with("cordon")
    table.card("cordon", 3)
    table.give("summons")
    table.card("summons", "workers")
    assert table.targets(Verb.SEND) == {of(11)}
    assert not table.town.has_room(3)
    table.idle_until(Duty.NIGHT)
    assert of(3) not in table.targets(Verb.VICTIM)
    table.do(Verb.VICTIM, of(1))
    assert of(3) not in table.targets(Verb.SCARE)
    table.do(Verb.RETHINK)
    table.night(of(1))
    assert table.town.has_room(3)


def test_a_warrant_opens_a_building_from_anywhere_even_a_second_time():
    table = day_with("warrant", block=9)
    table.ask(of(10), verb=Verb.DINER)
    table.do(Verb.MOVE, 8)
    table.card("warrant", "diner")
    assert (of(4) in table.targets(Verb.DINER), table.town.turn.actions) == (True, 2)
    assert len(table.state.secrets.hand) == 1


def test_in_a_lineup_the_killer_picks_which_of_two_is_questioned():
    table = day_with("lineup", scared=[of(1)])
    table.card("lineup", ALLY)
    assert not {ALLY, of(1)} & table.targets(Verb.RESIDENT)
    table.do(Verb.RESIDENT, of(14))
    assert (table.waiting_for, table.targets(Verb.RESIDENT)) == ([ANNA], {ALLY, of(14)})
    table.do(Verb.RESIDENT, ALLY)
    table.play(BORIS, Verb.QUESTION, "old")
    table.do(Verb.SAY, 0)
    assert [(each.witness, each.answer) for each in table.town.testimony] == [(ALLY, False)]


def test_a_wiretap_watches_anyone():
    table = day_with("wiretap")
    table.card("wiretap", of(15))
    assert table.town.watched == of(15)


def test_in_a_profile_the_killer_rules_out_a_motive_but_never_the_true_one():
    table = day_with("profile")
    table.card("profile", "coward", "maniac")
    assert (table.waiting_for, table.targets(Verb.MOTIVE)) == ([ANNA], {"maniac"})
    table.do(Verb.MOTIVE, "maniac")
    assert set(beliefs(table.town).motives) == set(table.town.motives) - {"maniac"}


@pytest.mark.parametrize(("ward", "safe", "exposed"), [("law", ALLY, of(6)), ("young", of(6), NOBODY)])
def test_a_bodyguard_shields_a_group_or_an_age_and_surveillance_says_so(ward, safe, exposed):
    table = day_with("bodyguard")
    table.card("bodyguard", ward)
    table.town.watched = safe
    table.do(Verb.CHECK)
    table.do(Verb.SAY, 0)
    assert beliefs(table.town).allows(KILLER, "coward", "law", FIGURANT)
    table.idle_until(Duty.NIGHT)
    assert {safe, exposed} & table.targets(Verb.VICTIM) == {exposed}


def test_a_bodyguard_gets_a_bystander_out_of_a_bombed_block():
    table = day_with("bodyguard", "bomb")
    table.card("bodyguard", "workers")
    table.idle_until(Duty.NIGHT)
    table.card("bomb")
    table.night(of(3) + 1)
    assert table.town.next_task(Duty.EVACUATE).residents == [of(3)]


def test_a_dossier_names_the_figurants_group():
    table = day_with("dossier")
    table.card("dossier")
    assert [clue.value for clue in table.town.clues] == [table.town.residents[FIGURANT].group]
    known = beliefs(table.town)
    assert known.allows(KILLER, "coward", "law", FIGURANT)
    assert not known.allows(KILLER, "coward", "law", FIGURANT + 1)
