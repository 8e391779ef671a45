"""How any card is played: one choice after the other, and then its effect."""

from rules.city_killer.extensions.base import Aim, Play
from rules.city_killer.extensions.detective_cards import DETECTIVE_CARDS
from rules.city_killer.extensions.killer_cards import KILLER_CARDS
from rules.city_killer.extensions.special_moves import SPECIAL_MOVES
from rules.city_killer.state import Duty, Secrets, Side, State, Task, Town, Window
from rules.moves import Action, Event

CARDS = KILLER_CARDS | DETECTIVE_CARDS | SPECIAL_MOVES


def open_aim(town: Town) -> Aim:
    return CARDS[town.task.card].aims[len(town.task.picks)]


def aim_options(town: Town, secrets: Secrets | None = None) -> list[Action]:
    return open_aim(town).options(Play(town, town.task.picks, secrets))


def take_aim(state: State, action: Action) -> list[Event]:
    task = state.town.tasks.pop(0)
    task.picks += action.args
    return go_on(state, task)


def go_on(state: State, task: Task) -> list[Event]:
    """`task` is off the queue, and says how far its card has got."""
    town, card, picks = state.town, CARDS[task.card], task.picks
    if len(picks) == len(card.aims):
        facts = {"card": task.card, **{f"pick{number}": pick for number, pick in enumerate(picks)}}
        return [Event("played", None, facts), *card.effect(Play(town, picks, state.secrets))]
    following = Task(duty=Duty.AIM, side=card.side, card=task.card, picks=picks)
    if card.aims[len(picks)].conceded:
        following.duty, following.side, following.window = Duty.CONCEDE, Side.KILLER, Window.ANSWER
    elif task.side is card.side:
        following.window, following.by_computer = task.window, task.by_computer
    town.tasks.insert(0, following)
    return []
