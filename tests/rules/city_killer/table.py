"""A City Killer table with known secrets.

 0 fire    1         2 hospital   3
 4         5 police  6            7 diner
 8         9 diner  10           11 hospital
12 fire   13        14 police    15
"""

from rules.city_killer import CityKiller, crowds, steps
from rules.city_killer.city import BLOCKS, CORNERS, GROUPS, Resident
from rules.city_killer.extensions.killer_cards import KILLER_CARDS
from rules.city_killer.orders import THINK
from rules.city_killer.state import NOBODY, VOLUNTEER, Duty, Level, Pace, Secrets, Setup, Side, Verb
from rules.game import REACHABLE, Entrant
from rules.moves import Move
from tests.rules.city_killer.variety import RESIDENTS
from tests.rules.table import ANNA, BORIS, Table, phone_of

HOMES = sorted([*BLOCKS, *CORNERS])
QUICK = Pace(killer=90, detective=180, city=60, answer=30)


def of(block):
    """Who is dealt to this block. A corner's second resident is `of(block) + 1`."""
    return HOMES.index(block)


# The killer is an old, heavy, tall woman and a Coward. Everybody else is a young, slim, short man, so the
# motive allows any victim. Groups go round in order, which puts the allies (law) in blocks 0, 7 and 15.
KILLER, FIGURANT, ALLY = of(13), of(2), of(7)
TOKENS = ["law", "government", "press"]
# They live in blocks 3 and 11.
WORKERS = [of(3), of(11)]


def people():
    plain = [Resident(f"r{n}", GROUPS[n % 9], "male", "young", "slim", "short") for n in range(len(HOMES))]
    plain[KILLER] = plain[KILLER]._replace(sex="female", age="old", build="heavy", height="tall")
    return plain


class KillerTable(Table):
    @property
    def town(self):
        return self.state.town

    @property
    def duty(self):
        return self.town.task.duty

    def do(self, verb, *args):
        """By the first player of the side on turn."""
        self.play(self.waiting_for[0], verb, *args)

    def offered(self, verb):
        actions = self.game.legal_actions(self.state, self.waiting_for[0])
        return [action.args for action in actions if action.verb == verb]

    def targets(self, verb):
        return {args[0] for args in self.offered(verb)}

    def night(self, victim, *scare):
        """Unless told whom, intimidates the last on offer."""
        self.do(Verb.VICTIM, victim)
        for each in scare:
            self.do(Verb.SCARE, each)
        while left := self.targets(Verb.SCARE):
            self.do(Verb.SCARE, max(left))
        self.do(Verb.STRIKE)

    def idle_until(self, *duties):
        """Everybody does as little as the rules allow."""
        while self.duty not in duties:
            action = steps.options(self.town, self.state.secrets)[-1]
            self.do(action.verb, *action.args)

    def rounds(self, *victims):
        for victim in victims:
            self.night(victim)
            self.idle_until(Duty.NIGHT, Duty.ACCUSE)

    def ask(self, witness, question="old", verb=Verb.ASK):
        self.do(verb, witness, question)
        self.do(Verb.SAY, *self.offered(Verb.SAY)[0])

    def give(self, *cards):
        """Each goes to the side that it belongs to."""
        for card in cards:
            if card in KILLER_CARDS:
                self.state.secrets.hand.append(card)
                self.town.cards.concealed += 1
            else:
                self.town.cards.held = card

    def card(self, card, *picks):
        """Nobody cancels it."""
        self.do(Verb.PLAY, card)
        if self.duty is Duty.REACT:
            self.do(Verb.PASS)
        for pick in picks:
            (verb,) = {
                each.verb for each in steps.options(self.town, self.state.secrets) if pick in each.args
            }
            self.do(verb, pick)

    def next_token(self, group):
        """Winds the dice on until this group's token would come up."""
        while crowds.draw_token(self.state.model_copy(deep=True))[0].facts["group"] != group:
            self.state.rolls += 1

    def think(self):
        move = self.game.think(self.state, THINK)()
        self.state, self.events = self.game.apply(self.state, Move(None, move.action))


def volunteer(seat):
    return Entrant(phone_of(seat), (REACHABLE, VOLUNTEER))


def deal(entrants=None, seed=1, **options):
    """A real deal. Unless told otherwise, Anna is the killer and Boris the detective."""
    setup = Setup(residents=RESIDENTS, levels=dict.fromkeys(Side, Level.RANDOM), **options)
    return KillerTable(CityKiller(), setup, entrants or [volunteer(ANNA), Entrant(phone_of(BORIS))], seed)


def first_night(start=12, motive="coward", detectives=1, **options):
    others = [Entrant(phone_of(BORIS + each)) for each in range(detectives)]
    table = deal([volunteer(ANNA), *others], motives=[motive, "maniac"], **options)
    table.town.residents = people()
    deck = table.state.secrets.deck
    table.state.secrets = Secrets(killer=KILLER, motive=motive, tokens=TOKENS, figurant=FIGURANT, deck=deck)
    table.do(Verb.ALLY, "law")
    table.do(Verb.START, start)
    return table


def first_day(block, scared=(), **options):
    """The detective's turn in this block, after a night without a murder."""
    table = first_night(block, **options)
    table.night(NOBODY)
    table.town.scared = list(scared)
    return table
