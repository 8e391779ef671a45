"""What holds of every game in the registry, however it is played.

CONTRACT_BATCHES=40 plays forty times as many games. `play(entry, seed)` repeats one that failed.
"""

import json
import os
import random
from itertools import pairwise

import pytest

from rules.game import REMINDER
from rules.moves import Action, Move, Order, RefusedError
from rules.simulation import play_out
from tests.rules.random_play import play
from tests.rules.registry import GAMES

BATCHES = [(entry, batch) for batch in range(int(os.getenv("CONTRACT_BATCHES", "1"))) for entry in GAMES]

MALFORMED_ORDERS = [
    Action.of("dance"),
    Action.of(Order.JOIN),
    Action.of(Order.JOIN, "anna", 7),
    Action.of(Order.JOIN, -1, 7),
    Action.of(Order.JOIN, 99, 7),
    Action.of(Order.LEAVE),
    Action.of(Order.LEAVE, "0"),
    Action.of(Order.LEAVE, -1),
    Action.of(Order.LEAVE, 99),
    Action.of(Order.TIME_OUT),
    Action.of(Order.TIME_OUT, "egg"),
    Action.of(Order.TIME_OUT, REMINDER),
    Action.of(Order.SKIP, 1),
    Action.of(Order.STOP, "now"),
    Action.of(Order.UNDO, 2),
    Action.of(Order.EXTEND, "seconds", 0),
    Action.of(Order.EXTEND, "rounds", -1),
    Action.of(Order.EXTEND, "years", 1),
    Action.of(Order.ADJUST, "turn"),
    Action.of(Order.ADJUST, "turn", -1),
    Action.of(Order.LIMIT_SHOTS, 99, 1),
    Action.of(Order.LIMIT_SHOTS, 0, "many"),
]


@pytest.fixture(scope="module", params=BATCHES, ids=lambda batch: f"{batch[0].game.name}-{batch[1]}")
def runs(request):
    entry, batch = request.param
    size = entry.games_in_a_batch
    return [play(entry, batch * size + game) for game in range(size)]


def every_state(runs, one_in=1):
    for run in runs:
        for state in run.states[run.seed % one_in :: one_in]:
            yield run, state


def is_refused(game, state, move):
    try:
        game.apply(state, move)
    except RefusedError:
        return True
    return False


def test_random_play_reaches_every_verb_and_the_common_orders(runs):
    entry, moves = runs[0].entry, [move for run in runs for move in run.moves]

    def reached():
        return {move.action.verb for move in moves if move.seat is not None}

    # A small batch may miss a rare verb.
    for extra in range(1, 100):
        if reached() < entry.verbs:
            moves += play(entry, runs[-1].seed + extra).moves
    assert reached() == entry.verbs
    given = {move.action.verb for move in moves if move.seat is None}
    assert given >= {Order.JOIN, Order.LEAVE, Order.TIME_OUT, Order.SKIP, Order.UNDO}


def test_every_game_ends(runs):
    for run in runs:
        result = run.game.result(run.states[-1])
        assert result, run
        assert set(result.winners) <= set(result.points) == set(range(run.seats)), run


def test_there_is_no_dead_end(runs):
    for run, state in every_state(runs):
        game, waiting = run.game, run.game.waiting_for(state)
        assert set(waiting) <= set(game.active_seats(state)), run
        assert all(game.legal_actions(state, seat) for seat in waiting), run
        if game.result(state):
            assert not waiting, run
        elif not (waiting or any(t.running and t.name != REMINDER for t in game.timers(state))):
            # Only a slow game may rest like this.
            assert game.apply(state, Move.by_host(Order.BELL))[0].step > state.step, run


def test_the_games_own_invariant_holds(runs):
    for run, state in every_state(runs):
        try:
            run.entry.invariant(run.setup, state)
        except AssertionError as error:
            error.add_note(f"{run}, after {run.states.index(state)} moves")
            raise


def test_what_is_on_offer_is_accepted(runs):
    for run, state in every_state(runs, one_in=6):
        game, chance = run.game, random.Random(state.step)
        seat = chance.randrange(run.seats)
        if actions := game.legal_actions(state, seat):
            assert not is_refused(game, state, Move(seat, chance.choice(actions))), run
        assert is_refused(game, state, Move.by_host(Order.UNDO)) == (game.undo_owner(state) is None), run


def test_an_illegal_action_is_refused_and_changes_nothing(runs):
    # Whatever was played somewhere, be it by the host, is a likely mistake elsewhere.
    seen = list(dict.fromkeys(move.action for run in runs for move in run.moves))
    for run, state in every_state(runs, one_in=3):
        game, chance, before = run.game, random.Random(state.step), run.game.dump(state)
        for action in chance.sample(seen, 4):
            seat = chance.randint(-1, run.seats)
            for args in (action.args, action.args[:-1], (*action.args, 1), (-1,), ("x",)):
                attempt = Action(action.verb, args)
                if attempt not in game.legal_actions(state, seat):
                    assert is_refused(game, state, Move(seat, attempt)), (run, seat, attempt)
        assert game.dump(state) == before, run


def test_a_malformed_order_is_refused_and_changes_nothing(runs):
    for run, state in every_state(runs, one_in=6):
        game, chance, before = run.game, random.Random(f"{run.seed}:{state.step}"), run.game.dump(state)
        own = [Action(order.verb, (*order.args, "x")) for order in run.entry.orders(state, chance)]
        for order in chance.sample(MALFORMED_ORDERS, 3) + own:
            assert is_refused(game, state, Move(None, order)), (run, order)
        assert game.dump(state) == before, run


def test_the_same_seed_and_moves_give_the_same_game_even_if_stored_as_json_at_every_step(runs):
    """Also shows that no later move altered an earlier state, as those are compared only now."""
    for run in runs:
        game = run.game
        state, events = game.set_up(run.setup, run.entrants, run.seed)
        for number, move in enumerate([*run.moves, None]):
            state = game.load(json.loads(json.dumps(game.dump(state))))
            assert (state, events) == (run.states[number], run.events[number]), (run, number)
            if move:
                state, events = game.apply(state, move)


def test_a_newer_format_is_refused(runs):
    game = runs[0].game
    stored = game.dump(runs[0].states[-1])
    with pytest.raises(ValueError, match="needs a newer Tamada"):
        game.load(stored | {"format": stored["format"] + 1})


def test_steps_never_go_back_so_an_old_button_stays_old(runs):
    for run in runs:
        assert all(earlier.step <= later.step for earlier, later in pairwise(run.states)), run


def test_timers_have_names_of_their_own(runs):
    for run, state in every_state(runs):
        timers = run.game.timers(state)
        assert len({timer.name for timer in timers}) == len(timers), run
        assert all(timer.seconds >= 0 for timer in timers), run


def test_computer_players_finish_a_game(runs):
    for run in runs[:8]:
        state, _ = play_out(run.game, run.states[0], random.Random(run.seed))
        assert run.game.result(state), run
