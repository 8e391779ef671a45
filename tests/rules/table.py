"""A game in progress, for tests that read like a rulebook."""

from contextlib import contextmanager

import pytest

from rules.game import Entrant
from rules.moves import Action, Move, Order, RefusedError

# In the order of joining. Anna opened the lobby.
ANNA, BORIS, CLARA, DAN, EVA = range(5)


def phone_of(seat):
    return 100 + seat


def own_phones(players):
    return [Entrant(phone_of(seat)) for seat in range(players)]


@contextmanager
def refused(reason):
    with pytest.raises(RefusedError) as refusal:
        yield
    assert refusal.value.reason is reason


class Table:
    def __init__(self, game, setup, entrants, seed=1):
        self.game = game
        self.state, self.events = game.set_up(setup, entrants, seed)

    def play(self, seat, verb, *args, text=""):
        self.state, self.events = self.game.apply(self.state, Move(seat, Action(verb, args, text)))

    def order(self, verb, *args):
        self.play(None, verb, *args)

    def join(self, seat, *traits):
        self.order(Order.JOIN, seat, phone_of(seat), *traits)

    def ring(self, timer):
        self.order(Order.TIME_OUT, timer)

    def timer(self, name):
        return next((timer for timer in self.game.timers(self.state) if timer.name == name), None)

    def verbs(self, seat):
        return {action.verb for action in self.game.legal_actions(self.state, seat)}

    @property
    def view(self):
        return self.game.view(self.state, None)

    @property
    def result(self):
        return self.game.result(self.state)

    @property
    def waiting_for(self):
        return self.game.waiting_for(self.state)

    @property
    def undo_owner(self):
        return self.game.undo_owner(self.state)

    @property
    def news(self):
        """What the last move brought about, and for whom."""
        return [(event.kind, event.seat) for event in self.events]
