"""Choosing cases, the team, and the rank at the end."""

import pytest

from rules.black_stories.scoring import CASE_POINTS, band
from rules.black_stories.state import Phase, Setup, Verb
from rules.game import Result
from rules.moves import Order, Reason
from tests.rules.black_stories.table import DETAILS, at, sheet, team
from tests.rules.table import ANNA, BORIS, CLARA, DAN, refused


def solve_perfectly(table):
    table.play_until(Phase.SCORING)
    for detail in range(len(DETAILS)):
        table.play(ANNA, Verb.MARK, detail, 1)
    table.go_on()


def shelf(names, played=""):
    return [sheet(name, fresh=name not in played) for name in names]


def test_a_case_opens_with_its_riddle_on_a_track_at_nil():
    table = team()
    table.play(BORIS, Verb.CHOOSE, 1)
    assert (table.phase, table.view.case.id, table.track) == (Phase.RIDDLE, "barge", 0)
    assert [(event.kind, event.facts) for event in table.events] == [("case_opened", {"case": "barge"})]


def test_two_cases_share_one_track_that_ends_at_72_and_the_whole_team_wins():
    table = team()
    solve_perfectly(table)
    assert (table.track, table.view.band, table.result) == (36, None, None)
    solve_perfectly(table)
    assert table.view.band == 6
    assert table.result == Result(winners=(ANNA, BORIS, CLARA), points={ANNA: 72, BORIS: 72, CLARA: 72})
    with refused(Reason.GAME_OVER):
        table.go_on()


def test_one_player_is_enough():
    table = at(Phase.SOLVED, players=1)
    assert table.game.min_seats == 1
    assert (table.result, table.view.band) == (Result(winners=(ANNA,), points={ANNA: 32}), 3)


@pytest.mark.parametrize(
    ("number", "lowest", "highest"),
    [(1, 0, 20), (2, 21, 30), (3, 31, 49), (4, 50, 59), (5, 60, 67), (6, 68, 72)],
)
def test_both_edges_of_every_band(number, lowest, highest):
    assert band(lowest) == band(highest) == number


@pytest.mark.parametrize("points", [-1, 73])
def test_there_is_no_band_off_the_track(points):
    with pytest.raises(ValueError, match="not on the score track"):
        band(points)


def test_a_one_case_game_has_points_out_of_36_and_no_rank():
    table = team(cases=1)
    solve_perfectly(table)
    assert (table.phase, table.view.band) == (Phase.SOLVED, None)
    assert table.track == CASE_POINTS == 36


@pytest.mark.parametrize(
    ("played", "offer"), [("", "abcd"), ("ac", "bdef"), ("abcde", "f"), ("abcdef", "abcd")]
)
def test_cases_that_the_group_has_not_played_are_offered_first(played, offer):
    assert team(shelf("abcdef", played)).view.offer == list(offer)


def test_the_first_case_is_not_offered_again_and_played_ones_follow_the_last_fresh_one():
    table = at(Phase.RIDDLE, shelf=shelf("abc", played="ac"))
    assert table.view.case.id == "b"
    assert table.play_until(Phase.CHOOSING).view.offer == ["a", "c"]


def test_a_case_asked_for_by_name_comes_first_even_if_played():
    table = team(shelf("abc", played="c"), first="c")
    assert (table.phase, table.view.case.id) == (Phase.RIDDLE, "c")
    assert table.play_until(Phase.CHOOSING).view.offer == ["a", "b"]


def test_the_case_asked_for_has_to_be_on_the_shelf():
    with pytest.raises(ValueError, match="not on the shelf"):
        Setup(shelf=shelf("ab"), first="z")


def test_a_shelf_of_one_case_makes_a_one_case_game():
    table = team(shelf("a"))
    solve_perfectly(table)
    assert (table.phase, table.view.cases_to_play, table.view.band) == (Phase.SOLVED, 1, None)


def test_skipping_closes_each_phase_as_it_stands():
    table, phases = team(cases=1), []
    while not table.result:
        phases.append(table.phase)
        table.order(Order.SKIP)
    assert phases == ["choosing", "riddle", *["scene"] * 4, "hints", "telling", "scoring"]
    assert [scene.deviation for scene in table.view.case.scenes] == [1, 3, 0, 2]


def test_a_late_joiner_plays_at_once_and_shares_the_result():
    table = at(Phase.SCENE)
    table.join(DAN)
    assert Verb.ANSWER in table.verbs(DAN)
    assert DAN in table.play_until(Phase.SOLVED).result.winners


def test_whoever_leaves_has_no_say_until_they_rejoin():
    table = at(Phase.RIDDLE)
    table.order(Order.LEAVE, BORIS)
    with refused(Reason.NOT_PLAYING):
        table.play(BORIS, Verb.GO_ON)
    table.join(BORIS)
    assert (table.news, table.verbs(BORIS)) == ([("rejoined", BORIS)], {Verb.GO_ON})
    with refused(Reason.ALREADY_IN):
        table.join(BORIS)


def test_a_team_has_at_most_twenty_members():
    table = team(players=19)
    table.join(19)
    with refused(Reason.TABLE_FULL):
        table.join(20)


@pytest.mark.parametrize("order", [(Order.STOP,), (Order.LEAVE, ANNA)])
def test_a_game_that_is_stopped_or_deserted_has_no_winner_and_no_rank(order):
    table = at(Phase.TELLING, players=1)
    table.order(*order)
    assert (table.phase, table.view.band, table.undo_owner) == (Phase.ABANDONED, None, None)
    assert table.result == Result(winners=(), points={ANNA: 16})
