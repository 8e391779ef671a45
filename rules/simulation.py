"""Computer players at a table."""

import random
from collections import deque
from collections.abc import Iterator
from typing import Any

from rules.game import REMINDER, Game, StateT
from rules.moves import Move, Order, RefusedError

MOVE_LIMIT = 5000


def play_out(game: Game[Any, StateT, Any], state: StateT, chance: random.Random) -> tuple[StateT, int]:
    """Plays until there is a result or nobody can move; returns the last state and the number of moves."""
    moves, last = deque(enumerate(positions(game, state, chance)), maxlen=1)[0]
    return last, moves


def positions(game: Game[Any, StateT, Any], state: StateT, chance: random.Random) -> Iterator[StateT]:
    """The state as given, and after each move."""
    yield state
    for _ in range(MOVE_LIMIT):
        move = None if game.result(state) else _next_move(game, state, chance)
        if move is None:
            return
        state, _ = game.apply(state, move)
        yield state


def _next_move(game: Game[Any, StateT, Any], state: StateT, chance: random.Random) -> Move | None:
    if seats := game.waiting_for(state):
        seat = chance.choice(seats)
        return Move(seat, game.choose(game.view(state, seat), game.legal_actions(state, seat), chance))
    timers = [timer for timer in game.timers(state) if timer.running and timer.name != REMINDER]
    if not timers:
        return _bell(game, state)
    timer = min(timers, key=lambda timer: timer.seconds).name
    work = game.think(state, timer)
    return work() if work else Move.by_host(Order.TIME_OUT, timer)


def _bell(game: Game[Any, StateT, Any], state: StateT) -> Move | None:
    """A slow game waits for it. Any other has come to a dead end."""
    bell = Move.by_host(Order.BELL)
    try:
        return bell if game.apply(state, bell)[0] != state else None
    except RefusedError:
        return None
