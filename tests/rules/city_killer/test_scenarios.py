"""The scenarios' special rules on the usual map (see `table.py`), and the steps of difficulty."""

import random

import pytest

from rules.city_killer import CityKiller, steps, turns
from rules.city_killer.computer import beliefs, choose
from rules.city_killer.extensions.scenarios import SPECIAL_RULES
from rules.city_killer.extensions.special_moves import sick
from rules.city_killer.motives import BEGINNERS
from rules.city_killer.pieces import Force
from rules.city_killer.state import Duty, Ending, Level, Setup, Verb
from rules.city_killer.view import view_for
from rules.game import Entrant
from tests.rules.city_killer.table import ALLY, FIGURANT, KILLER, deal, first_day, first_night, of
from tests.rules.city_killer.variety import RESIDENTS, SCENARIOS, invariant
from tests.rules.table import ANNA


def test_each_scenario_has_a_rule_a_map_and_motives_of_its_own():
    assert [each.id for each in SCENARIOS] == list(SPECIAL_RULES)
    towns = [
        CityKiller().set_up(each.laid_over(Setup(residents=RESIDENTS)), [Entrant(1)], 1)[0].town
        for each in SCENARIOS
    ]
    for part in ("buildings", "motives", "at"):
        assert len({str(getattr(town, part)) for town in towns}) == 8
    assert all(task.duty is not Duty.START and town.detective >= 0 for town in towns for task in town.tasks)


@pytest.mark.parametrize(("raided", "ending"), [("press", Ending.ESCAPED), ("law", Ending.CAUGHT)])
def test_counterfeiters_a_right_accusation_needs_a_raid_on_the_gang(raided, ending):
    table = first_night(special="counterfeiters")
    table.night(of(5))
    table.card("raid", raided)
    assert (table.town.turn.actions, table.offered(Verb.PLAY)) == (1, [])
    assert beliefs(table.town).as_allies(raided) == pytest.approx(int(raided == "law"))
    table.do(Verb.ACCUSE, KILLER, "coward")
    assert table.town.ending is ending


def baited(resident):
    table = first_day(9, special="live-bait")
    table.town.spared = 0
    table.card("bait", resident)
    table.idle_until(Duty.NIGHT)
    return table


def test_live_bait_has_to_be_taken():
    assert baited(of(10)).targets(Verb.VICTIM) == {of(10)}


def test_live_bait_that_survives_is_evidence():
    table = baited(KILLER)
    table.night(of(1))
    assert ("bait_refused", None) in table.news
    assert [killer for killer, motive in beliefs(table.town).charges if motive == "maniac"] == [KILLER]
    assert not table.town.effects


def test_a_grilling_gets_the_truth_even_from_a_frightened_liar_and_silences_the_group_for_good():
    table = first_day(7, scared=[ALLY], special="brutal-cop")
    table.card("grilling", ALLY, "tall")
    assert set(beliefs(table.town).suspects) == {KILLER}
    table.idle_until(Duty.NIGHT)
    table.rounds(of(1))
    table.town.scared = []
    assert table.town.talkers(table.town.members("law")) == []


def with_dynamite_in(block):
    table = first_night(special="dynamite")
    table.night(of(1))
    assert (table.waiting_for, table.targets(Verb.BLOCK)) == ([ANNA], {0, 2, 3, 4, 5, 6, 9})
    table.do(Verb.BLOCK, block)
    table.town.scared = []
    return table


def test_dynamite_that_is_left_destroys_a_building_and_intimidates_the_neighbourhood():
    table = with_dynamite_in(5)
    assert not table.offered(Verb.PLAY)
    table.do(Verb.FINISH)
    assert 5 not in table.town.buildings
    assert table.town.scared == [of(4), of(5), of(6), of(9)]
    assert not table.town.effects


def test_dynamite_that_is_defused_gives_a_true_answer():
    table = with_dynamite_in(5)
    table.do(Verb.MOVE, 5)
    table.card("defuse", "male")
    table.do(Verb.FINISH)
    assert (5 in table.town.buildings, table.town.scared) == (True, [])
    assert set(beliefs(table.town).suspects) == {KILLER}


def test_poison_wears_the_detective_down_until_an_antidote():
    table, strength = first_night(special="poison", moves=3, actions=3), []
    for block in (1, 4, 6, 11, 8):
        table.night(of(block))
        strength.append((table.town.turn.moves, table.town.turn.actions))
        if block == 11:
            table.card("antidote")
        assert not table.offered(Verb.PLAY)
        table.idle_until(Duty.NIGHT, Duty.ACCUSE)
    assert strength == [(3, 3), (2, 2), (1, 1), (1, 1), (3, 3)]


def plagued(*patients):
    table = first_day(2, special="plague")
    assert len(table.town.effects) == 3
    table.town.effects = [table.town.effects[0].model_copy(update={"resident": each}) for each in patients]
    return table


def test_the_plague_silences_and_spreads_to_a_block_and_to_one_more():
    table = plagued(FIGURANT, of(3))
    assert not table.offered(Verb.ASK)
    table.do(Verb.FINISH)
    assert sick(table.town)[:3] == [FIGURANT, of(3), of(3) + 1]
    assert len(set(sick(table.town))) == 4


def test_the_vaccine_cures_everybody_near_a_hospital():
    table = plagued(FIGURANT, of(3), of(15))
    table.card("vaccine")
    assert (sick(table.town), table.targets(Verb.ASK)) == ([of(15)], {FIGURANT})


def test_a_page_at_the_edge_of_town_rules_out_a_motive_once_and_for_no_action():
    table = first_day(5, special="outskirts", extra_motives=3)
    assert not table.offered(Verb.PLAY)
    table.do(Verb.MOVE, 1)
    table.card("trace", "coward", "maniac", "maniac")
    assert "maniac" not in beliefs(table.town).motives
    assert (table.town.turn.actions, table.offered(Verb.PLAY)) == (2, [])
    assert table.town.blocks(Force.TRACE) == [2, 4, 7, 8, 11, 13, 14]


def test_fires_take_a_building_and_its_block_after_each_murder():
    assert first_day(5, special="fires").duty is Duty.INVESTIGATE
    table = first_night(special="fires")
    table.night(of(5))
    assert table.targets(Verb.BLOCK) == set(table.town.buildings) - {5}
    table.do(Verb.BLOCK, 7)
    table.do(Verb.SEND, ALLY, 6)
    assert (7 in table.town.buildings, table.town.has_room(7), table.duty) == (False, False, Duty.INVESTIGATE)


@pytest.mark.parametrize(
    ("step", "motives", "figurant", "moves", "actions", "cards"),
    [
        (1, 4, False, 2, 3, -1),
        (2, 5, False, 2, 2, 0),
        (3, 6, None, 2, 2, 0),
        (4, 9, True, 2, 2, 1),
        (5, 10, True, 1, 2, 2),
    ],
)
@pytest.mark.parametrize("asked", [False, True])
@pytest.mark.parametrize("fixed", [[], list(BEGINNERS)])
def test_each_step_of_difficulty_makes_its_stated_changes(
    step, motives, figurant, moves, actions, cards, asked, fixed
):
    for intuition in (False, True):
        table = deal(difficulty=step, intuition=intuition, figurant=asked, motives=fixed)
        town = table.town
        assert (len(set(town.motives)), town.setup.moves, town.setup.actions) == (
            motives + 2 * intuition,
            moves,
            actions,
        )
        assert (table.state.secrets.figurant is not None) == (asked if figurant is None else figurant)
        assert town.cards.concealed - bool(town.cards.held) == cards * intuition


@pytest.mark.parametrize(("step", "count"), [(1, 2), (3, 2), (4, 3), (5, 3)])
def test_the_harder_steps_intimidate_one_more(step, count):
    table = first_night(difficulty=step)
    table.night(of(5))
    assert len(table.town.scared) == count


@pytest.mark.parametrize("number", range(8))
def test_skilled_players_use_cards_and_special_moves_and_never_rule_out_the_truth(number):
    setup = SCENARIOS[number].laid_over(Setup(residents=RESIDENTS, intuition=True))
    state, played = CityKiller().set_up(setup, [Entrant(1)], 1)[0], set()
    town, secrets = state.town, state.secrets
    while not town.ending:
        level = Level.HARD if number == 0 else Level.NORMAL
        action = choose(view_for(state, town.task.side), level, random.Random(state.ticks))
        assert action in steps.options(town, secrets)
        played |= {event.facts["card"] for event in turns.take(state, action) if event.kind == "played"}
        invariant(setup, state)
        assert beliefs(town).allows(secrets.killer, secrets.motive, secrets.allies, secrets.figurant)
    rule = SPECIAL_RULES[setup.special]
    assert {rule.move, rule.plot} - {""} < played
