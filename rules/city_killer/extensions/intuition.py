"""Intuition: the killer's hand, the evidence tokens, the market, and reactions."""

from typing import TypeVar

from rules.city_killer import investigation
from rules.city_killer.city import Building
from rules.city_killer.difficulty import HANDICAPS
from rules.city_killer.extensions import playing
from rules.city_killer.extensions.base import Card, Extension, offer
from rules.city_killer.extensions.detective_cards import DETECTIVE_CARDS, NEED_A_FIGURANT
from rules.city_killer.extensions.killer_cards import KILLER_CARDS
from rules.city_killer.pieces import Effect, Force, Span
from rules.city_killer.state import Duty, Secrets, Side, State, Task, Town, Verb, Window
from rules.moves import Action, Event

MARKET = 3
TOKENS_OF_A_KIND = 6
# In place of a market card: the top of the deck.
DECK = "deck"
PieceT = TypeVar("PieceT")


class Intuition(Extension):
    def set_up(self, state: State) -> None:
        cards, setup = state.town.cards, state.town.setup
        cards.deck = [
            each for each in _deck(DETECTIVE_CARDS) if setup.figurant or each not in NEED_A_FIGURANT
        ]
        cards.pile = list(Building) * TOKENS_OF_A_KIND
        cards.market = _draw(state, cards.deck, MARKET)
        state.secrets.deck = _deck(KILLER_CARDS)
        handicap = HANDICAPS[setup.difficulty]
        if handicap.favours is Side.KILLER:
            _give_the_killer(state, _draw(state, state.secrets.deck, handicap.cards))
        elif handicap.cards:
            (cards.held,) = _draw(state, cards.deck, 1)

    def dawn(self, state: State) -> list[Event]:
        town = state.town
        town.tasks.insert(0, Task(duty=Duty.AMBUSH, side=Side.KILLER, window=Window.CHOICE))
        if not town.fresh_murder:
            return []
        state.secrets.drawn = _draw(state, state.secrets.deck, 2)
        if state.secrets.drawn:
            town.tasks.insert(0, Task(duty=Duty.KEEP_CARD, side=Side.KILLER, window=Window.CHOICE))
        return _give_evidence(town, _draw(state, town.cards.pile, 1))

    def evening(self, state: State) -> list[Event]:
        """The market's oldest card makes way."""
        cards = state.town.cards
        if fresh := _draw(state, cards.deck, 1):
            cards.deck.append(cards.market.pop(0))
            cards.market += fresh
        return []

    def options(self, town: Town, secrets: Secrets | None) -> list[Action]:
        held = [town.cards.held] if town.cards.held else []
        hand = held if town.task.side is Side.DETECTIVE else secrets.hand if secrets else []
        plays = offer(Verb.PLAY, (each for each in hand if playing.CARDS[each].is_playable(town, secrets)))
        if town.task.duty is not Duty.INVESTIGATE:
            return plays
        search = [Action(Verb.SEARCH)] if can_search(town, town.detective) else []
        return [*plays, *offer(Verb.BUY, for_sale(town, town.detective)), *search]

    def take(self, state: State, action: Action) -> list[Event]:
        match action.verb:
            case Verb.BUY:
                return _buy(state, str(action.args[0]))
            case Verb.SEARCH:
                return _search(state)
        return _announce(state, str(action.args[0]))


def can_search(town: Town, block: int) -> bool:
    at_a_scene = any(murder.block == block for murder in town.murders)
    return at_a_scene and bool(town.cards.pile) and investigation.can_do(town, Verb.SEARCH)


def for_sale(town: Town, block: int) -> list[str]:
    if town.buildings.get(block) not in town.cards.evidence:
        return []
    hidden = town.values(Force.HIDDEN)
    return [each for each in town.cards.market if each not in hidden] + [DECK] * bool(town.cards.deck)


def _buy(state: State, wanted: str) -> list[Event]:
    """A card that the detective still holds is discarded."""
    cards, token = state.town.cards, state.town.buildings[state.town.detective]
    cards.evidence.remove(token)
    cards.pile.append(token)
    fresh = _draw(state, cards.deck, 1)
    if wanted == DECK:
        (cards.held,) = fresh
    else:
        cards.market.remove(wanted)
        cards.held, cards.market = wanted, cards.market + fresh
    return [Event("bought", None, {"card": cards.held})]


def _search(state: State) -> list[Event]:
    town = state.town
    investigation.spend(town, Verb.SEARCH)
    found = _draw(state, town.cards.pile, 2)
    if len(set(found)) == 1:
        town.cards.pile += found[1:]
        return _give_evidence(town, found[:1])
    town.tasks.insert(0, Task(duty=Duty.KEEP_TOKEN, picks=[each.value for each in found]))
    return []


def token_options(town: Town) -> list[Action]:
    return offer(Verb.BUILDING, town.task.picks)


def keep_token(state: State, action: Action) -> list[Event]:
    town = state.town
    town.cards.pile += [Building(str(each)) for each in town.tasks.pop(0).picks if each not in action.args]
    return _give_evidence(town, [Building(str(action.args[0]))])


def card_options(town: Town, secrets: Secrets) -> list[Action]:
    """Two of a kind are confirmed too, or the killer's speed would tell."""
    return offer(Verb.CARD, secrets.drawn)


def keep_card(state: State, action: Action) -> list[Event]:
    secrets, kept = state.secrets, str(action.args[0])
    state.town.tasks.pop(0)
    secrets.drawn.remove(kept)
    secrets.deck, secrets.drawn = secrets.deck + secrets.drawn, []
    _give_the_killer(state, [kept])
    return []


def window_options(town: Town) -> list[Action]:
    """The killer gets a window with any card in hand, whether or not it is one for this moment."""
    if town.task.side is Side.KILLER:
        return [Action(Verb.PASS)] * bool(town.cards.concealed)
    held = town.cards.held
    return [Action(Verb.PASS)] if held and DETECTIVE_CARDS[held].moment is Duty.REACT else []


def let_pass(state: State, action: Action) -> list[Event]:
    state.town.tasks.pop(0)
    return []


def _announce(state: State, name: str) -> list[Event]:
    """The other side may cancel a card before it is aimed. Nothing cancels a cancellation."""
    town, task, card = state.town, state.town.task, playing.CARDS[name]
    if card.side is Side.KILLER:
        state.secrets.hand.remove(name)
        town.cards.concealed -= 1
        reaction = Task(duty=Duty.REACT, side=Side.DETECTIVE, card=name, window=Window.CHOICE)
    else:
        town.cards.held = None
        reaction = Task(duty=Duty.REACT, side=Side.KILLER, card=name, window=Window.ANSWER)
    if card.moment is Duty.INVESTIGATE:
        town.turn.witnesses, town.turn.begun = [], True
    waiting = Task(
        duty=Duty.RESOLVE, side=card.side, card=name, window=task.window, by_computer=task.by_computer
    )
    town.tasks[:0] = [waiting] if card.moment is Duty.REACT else [reaction, waiting]
    return []


def resolve(state: State) -> list[Event]:
    town = state.town
    task = town.tasks.pop(0)
    card, price = playing.CARDS[task.card], []
    if card.costly and card.side is Side.KILLER:
        price = _give_evidence(town, _draw(state, town.cards.pile, 1))
    elif card.costly and (drawn := _draw(state, state.secrets.deck, 1)):
        _give_the_killer(state, drawn)
        price = [Event("card_drawn", None, {"card": task.card})]
    # Whether a card forced a missed murder is a secret, so any of the day's cards excuses one.
    if card.moment is Duty.INVESTIGATE:
        town.effects.append(Effect(force=Force.EXCUSE, until=Span.NIGHT))
    return playing.go_on(state, task) + price


def _deck(cards: dict[str, Card]) -> list[str]:
    return [name for name, card in cards.items() for _ in range(card.copies)]


def _draw(state: State, pile: list[PieceT], count: int) -> list[PieceT]:
    chance = state.chance()
    return [pile.pop(chance.randrange(len(pile))) for _ in range(min(count, len(pile)))]


def _give_the_killer(state: State, cards: list[str]) -> None:
    state.secrets.hand += cards
    state.town.cards.concealed += len(cards)


def _give_evidence(town: Town, tokens: list[Building]) -> list[Event]:
    town.cards.evidence += tokens
    return [Event("evidence", None, {"building": each.value}) for each in tokens]
