"""Calming down, and the group tokens."""

from rules.city_killer import crowds
from rules.city_killer.city import GROUPS
from rules.city_killer.state import Duty, Verb
from tests.rules.city_killer.table import TOKENS, WORKERS, first_day, first_night, of
from tests.rules.table import ANNA, BORIS


def killer_draws(group, table):
    table.next_token(group)
    table.do(Verb.FINISH)
    return table


def test_residents_in_the_detectives_block_calm_down():
    table = first_day(3, scared=[of(2), of(3), of(3) + 1])
    table.do(Verb.FINISH)
    assert table.town.scared == [of(2)]


def test_the_killer_draws_in_public_and_then_the_detective_and_tokens_go_back():
    table = killer_draws("workers", first_day(5))
    assert (table.events[-1].facts, table.waiting_for) == ({"group": "workers", "side": "killer"}, [ANNA])
    killer_draws("workers", table)
    assert (table.events[-1].facts, table.waiting_for) == ({"group": "workers", "side": "detective"}, [BORIS])
    table.do(Verb.FINISH)
    assert (table.town.cleared, table.town.round, table.duty) == (["workers"], 2, Duty.NIGHT)


def test_each_of_the_groups_residents_may_move_once_to_an_adjacent_block():
    table = killer_draws("workers", first_day(5))
    table.do(Verb.SEND, of(11), 10)
    assert table.offered(Verb.SEND) == [(of(3), 2), (of(3), 7)]
    table.do(Verb.SEND, of(3), 2)
    assert ([table.town.at[each] for each in WORKERS], table.waiting_for) == ([2, 10], [BORIS])


def test_a_block_holds_three_and_a_crime_scene_nobody():
    table = first_night()
    table.night(of(7))
    table.town.at[of(1)] = table.town.at[of(6)] = 2
    killer_draws("workers", table)
    assert table.offered(Verb.SEND) == [(of(11), 10), (of(11), 15)]


def test_the_killers_three_tokens_never_come_up():
    state = first_day(5).state
    for _ in range(60):
        crowds.draw_token(state)
    assert set(state.town.cleared) == set(GROUPS) - set(TOKENS)


def test_a_token_with_no_living_member_is_removed_and_its_drawer_moves_any_group():
    table = first_night()
    table.town.residents[of(3)] = table.town.residents[of(3)]._replace(group="press")
    table.night(of(11))
    killer_draws("workers", table)
    assert (table.town.removed, table.targets(Verb.GROUP)) == (["workers"], set(GROUPS) - {"workers"})
    table.play(ANNA, Verb.GROUP, "law")
    assert table.targets(Verb.SEND) == {of(0), of(7), of(15)}
    assert "law" not in table.town.cleared
    assert all(crowds.draw_token(table.state)[0].facts["group"] != "workers" for _ in range(40))


def test_the_computer_places_residents_on_request_and_does_no_more():
    table = first_night()
    table.night(of(3))
    table.do(Verb.FOR_ME)
    table.think()
    assert (table.town.in_block(3), table.duty, table.waiting_for) == ([], Duty.INVESTIGATE, [BORIS])
