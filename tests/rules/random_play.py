"""An unruly party: any seat does anything legal, and the host keeps interfering."""

import random
from dataclasses import dataclass, field, replace
from typing import Any

from rules.game import REMINDER, Entrant
from rules.moves import Action, Event, Move, Order, RefusedError
from tests.rules.registry import Entry

# After this many tries the host calms down, since undoing and extending could go on for ever.
UNRULY_TRIES = 120
MOST_TRIES = 2000
TRIES_AFTER_THE_END = 4
TEXTS = ("", " ", "the cook did it", "повар <b>&", "long " * 700)


@dataclass
class Playthrough:
    """`states[0]` is the deal, and `moves[i]` leads from `states[i]` to `states[i + 1]`."""

    entry: Entry
    seed: int
    setup: Any
    entrants: list[Entrant]
    states: list[Any] = field(default_factory=list, repr=False)
    events: list[list[Event]] = field(default_factory=list, repr=False)
    moves: list[Move] = field(default_factory=list, repr=False)
    seats: int = 0

    def __repr__(self):
        return f"<{self.game.name}, seed {self.seed}>"

    @property
    def game(self):
        return self.entry.game

    def record(self, state, events):
        self.states.append(state)
        self.events.append(events)


def play(entry: Entry, seed: int) -> Playthrough:
    chance, game = random.Random(seed), entry.game
    seats = game.max_seats if chance.random() < 0.04 else game.min_seats + chance.randrange(3)
    phones = chance.choice([1, 2, 1000, 1000])
    entrants = [Entrant(100 + seat % phones, _traits(entry, chance)) for seat in range(seats)]
    run = Playthrough(entry, seed, entry.setup(chance), entrants, seats=seats)
    run.record(*game.set_up(run.setup, entrants, seed))
    interference, tries_when_over = chance.choice([0.1, 0.3, 0.5]), 0
    for tries in range(MOST_TRIES):
        state = run.states[-1]
        over = game.result(state) is not None
        tries_when_over = tries_when_over + 1 if over else 0
        if over and (tries >= UNRULY_TRIES or tries_when_over > TRIES_AFTER_THE_END):
            break
        resting = not (over or game.waiting_for(state))
        by_host = (tries < UNRULY_TRIES or resting) and chance.random() < interference
        move = (None if by_host else _computer_move(run, chance) or _seat_move(run, chance)) or _host_move(
            run, chance
        )
        try:
            run.record(*game.apply(state, move))
        except RefusedError:
            continue
        except Exception as error:
            error.add_note(f"{run}, move {len(run.moves)}: {move}")
            raise
        run.moves.append(move)
        if move.action.verb == Order.JOIN:
            run.seats = max(run.seats, move.action.number() + 1)
    return run


def _traits(entry, chance):
    return tuple(trait for trait in entry.traits if chance.random() < 0.25)


def _computer_move(run, chance):
    """Now and then a player is quicker."""
    game, state = run.game, run.states[-1]
    works = [work for timer in game.timers(state) if (work := game.think(state, timer.name))]
    return works[0]() if works and chance.random() < 0.9 else None


def _seat_move(run, chance):
    game, state = run.game, run.states[-1]
    seats = (chance.random() < 0.6 and game.waiting_for(state)) or game.active_seats(state)
    seat = chance.choice(seats) if seats else 0
    actions = game.legal_actions(state, seat)
    if not actions:
        return None
    # A computer player's taste keeps games from ending early; a blind pick reaches the rare moves.
    blind = chance.random() < 0.25
    action = blind_pick(actions, chance) if blind else game.choose(game.view(state, seat), actions, chance)
    return Move(seat, replace(action, text=chance.choice(TEXTS)))


def blind_pick(actions, chance):
    """The verb first, so that one with a hundred variants does not crowd out the rest."""
    verb = chance.choice(sorted({action.verb for action in actions}))
    return chance.choice([action for action in actions if action.verb == verb])


def _host_move(run, chance):
    state, seat = run.states[-1], chance.randrange(run.seats)
    phone = 100 + chance.choice([seat, seat, 0, run.seats])
    clocks = [timer.name for timer in run.game.timers(state) if timer.name != REMINDER]
    weighted = [
        (Action.of(Order.JOIN, seat, phone, *_traits(run.entry, chance)), 4),
        (Action.of(Order.JOIN, run.seats, phone, *_traits(run.entry, chance)), 1),
        (Action.of(Order.LEAVE, seat), 2),
        (Action.of(Order.SKIP), 2),
        (Action.of(Order.UNDO), 8),
        (Action.of(Order.EXTEND), 1),
        (Action.of(Order.EXTEND, chance.choice(["seconds", "rounds"]), chance.choice([1, 2, 90])), 1),
        (Action.of(Order.LIMIT_SHOTS, seat, chance.randint(-1, 4)), 1),
        (Action.of(Order.STOP), 0.15),
        *((Action.of(Order.TIME_OUT, name), 3) for name in clocks),
        *((order, 2) for order in run.entry.orders(state, chance)),
    ]
    return Move(None, chance.choices(*zip(*weighted, strict=True))[0])
