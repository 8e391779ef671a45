"""The city, the deal and the sides."""

from collections import Counter

import pytest

from rules.city_killer import motives
from rules.city_killer.city import ADJACENT, BLOCKS, GROUPS, TRAITS
from rules.city_killer.state import VOLUNTEER, Duty, Side, Verb
from rules.game import REACHABLE, Entrant
from tests.rules.city_killer.table import deal, people, volunteer
from tests.rules.city_killer.variety import RESIDENTS
from tests.rules.table import ANNA, BORIS, CLARA


@pytest.fixture(scope="module")
def deals():
    return [deal(seed=seed).state for seed in range(120)]


def killers(entrants, **options):
    return deal(entrants, **options).state.seats_of(Side.KILLER)


def test_blocks_that_share_a_side_are_adjacent():
    assert (ADJACENT[0], ADJACENT[3], ADJACENT[4], ADJACENT[5]) == ((1, 4), (2, 7), (0, 5, 8), (1, 4, 6, 9))


def test_there_are_two_of_each_building():
    places = {"police": (5, 14), "diner": (7, 9), "hospital": (2, 11), "fire_station": (0, 12)}
    assert deal().town.buildings == {block: kind for kind, blocks in places.items() for block in blocks}


def test_the_stand_ins_are_balanced_like_the_real_residents():
    assert len({resident[2:] for resident in RESIDENTS}) == len(RESIDENTS) == 54
    for group in GROUPS:
        for trait, values in TRAITS.items():
            found = Counter(getattr(each, trait) for each in RESIDENTS if each.group == group)
            assert found == dict.fromkeys(values, 6 // len(values))


def test_twenty_residents_are_dealt_one_to_a_block_and_two_to_a_corner():
    town = deal().town
    assert len(set(town.residents)) == 20
    assert [town.at.count(block) for block in BLOCKS] == [2, 1, 1, 2, *[1] * 8, 2, 1, 1, 2]


def test_the_killer_is_drawn_at_random_and_the_figurant_is_another(deals):
    assert len({state.secrets.killer for state in deals}) > 15
    assert all(state.secrets.figurant not in (None, state.secrets.killer) for state in deals)


def test_six_of_the_motives_lie_open_and_any_of_them_can_be_the_killers(deals):
    assert all(len(set(state.town.motives)) == 6 for state in deals)
    assert {motive for state in deals for motive in state.town.motives} == set(motives.MOTIVES)
    assert {state.town.motives.index(state.secrets.motive) for state in deals} == set(range(6))


def test_the_beginners_set():
    town = deal(motives=list(motives.BEGINNERS)).town
    assert town.motives == ["maniac", "sadist", "cutthroat", "vigilante", "hitman", "terrorist"]


def test_without_the_figurant_there_is_no_cultist():
    for state in (deal(seed=seed, figurant=False).state for seed in range(30)):
        assert state.secrets.figurant is None
        assert "cultist" not in state.town.motives


@pytest.mark.parametrize("motive", ["cannibal", "clockmaker", "matchmaker", "coffinmaker"])
def test_a_city_of_lookalikes_cannot_satisfy_a_motive_that_needs_variety(motive):
    assert not motives.can_be_satisfied(motive, people())
    assert motives.can_be_satisfied(motive, RESIDENTS[::2])


def test_a_motive_must_be_possible_whoever_the_killer_is():
    four_groups = [each for each in RESIDENTS if each.group in GROUPS[:4]]
    four_groups.sort(key=lambda each: each.age)
    fifth = [each for each in RESIDENTS if each.group == GROUPS[4]]
    assert not motives.can_be_satisfied("terrorist", four_groups[:19] + fifth[:1])
    assert motives.can_be_satisfied("terrorist", four_groups[:18] + fifth[:2])


def test_the_killer_picks_the_allies_from_three_tokens():
    table = deal()
    tokens = table.state.secrets.tokens
    assert table.targets(Verb.ALLY) == set(tokens)
    assert len(set(tokens)) == 3
    table.play(ANNA, Verb.ALLY, tokens[1])
    assert table.state.secrets.allies == tokens[1]
    assert not table.events


def test_the_detective_starts_in_any_block():
    table = deal()
    table.idle_until(Duty.START)
    assert table.targets(Verb.START) == set(BLOCKS)
    table.play(BORIS, Verb.START, 6)
    assert (table.town.detective, table.town.round, table.duty) == (6, 1, Duty.NIGHT)


def test_whoever_volunteers_is_the_killer():
    assert killers([Entrant(1, (REACHABLE,)), volunteer(BORIS), volunteer(CLARA)]) == [BORIS, CLARA]


def test_else_the_killer_is_drawn_among_those_whom_the_bot_can_reach():
    entrants = [Entrant(1), Entrant(2, (REACHABLE,)), Entrant(3, (REACHABLE,))]
    assert {tuple(killers(entrants, seed=seed)) for seed in range(12)} == {(BORIS,), (CLARA,)}


def test_else_the_bot_is_the_killer():
    assert killers([Entrant(1), Entrant(2)]) == []
    assert killers([Entrant(1, (REACHABLE,))]) == []
    assert killers([Entrant(1, (REACHABLE,)), Entrant(2)], bot_kills=True) == []


def test_a_volunteer_whom_the_bot_cannot_write_to_is_a_detective():
    assert killers([Entrant(1, (VOLUNTEER,)), Entrant(2)]) == []


def test_the_killer_needs_a_phone_of_their_own():
    assert killers([volunteer(ANNA), Entrant(volunteer(ANNA).phone), Entrant(2)]) == []


def test_if_everybody_volunteers_the_bot_is_the_detective():
    table = deal([volunteer(ANNA)])
    table.idle_until(Duty.START)
    assert table.view.computer_moves
    table.think()
    assert (table.duty, table.waiting_for) == (Duty.NIGHT, [ANNA])
