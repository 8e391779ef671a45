"""A Blckout table with a stacked deck."""

from rules.blckout import Blckout
from rules.blckout.state import Card, Colour, Setup, Verb
from tests.rules.table import Table, own_phones

BLACK = Card("", Colour.BLACK, shots=2)
RED = Card("", Colour.RED, shots=3)
GROUP_BLACK = BLACK._replace(group=True)
GROUP_RED = RED._replace(group=True)
PAUSE_ME = Card("", Colour.PAUSE_ME)
PAUSE_ALL = Card("", Colour.PAUSE_ALL)
FORFEITS = 5


class BlckoutTable(Table):
    def done(self, turns=1):
        for _ in range(turns):
            self.play(self.on_turn, Verb.DONE)

    def refuse(self, turns=1):
        for _ in range(turns):
            self.play(self.on_turn, Verb.REFUSE)

    def take_turns(self, turns):
        """Does this many dares, and tells whose they were."""
        seats = []
        for _ in range(turns):
            seats.append(self.on_turn)
            self.done()
        return seats

    @property
    def on_turn(self):
        return self.view.turn.seat

    @property
    def card(self):
        return self.view.turn.card

    @property
    def points(self):
        return [player.points for player in self.view.players]

    @property
    def shots(self):
        return [player.shots for player in self.view.players]

    def holds(self, seat, colour):
        return self.view.players[seat].holds(colour)


def deal(*top, below=20, players=3, entrants=None, **options):
    """The deck is `top`, in this order, on `below` black cards. Boris draws first, then Clara."""
    cards = [card._replace(id=f"c{place}") for place, card in enumerate([*top, *[BLACK] * below])]
    entrants = entrants or own_phones(players)
    # A trial deal shows where the shuffle takes each card.
    numbered = [BLACK._replace(id=str(place)) for place in range(len(cards))]
    trial = Table(Blckout(), Setup(cards=numbered, forfeits=1), entrants).state
    came_from = [int(card.id) for card in (trial.turn.card, *trial.deck)]
    stacked = [cards[came_from.index(place)] for place in range(len(cards))]
    return BlckoutTable(Blckout(), Setup(cards=stacked, forfeits=FORFEITS, **options), entrants)


def box(players=3, **options):
    return BlckoutTable(Blckout(), Setup(cards=[], forfeits=FORFEITS, **options), own_phones(players))
