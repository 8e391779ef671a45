"""Trying a card out on a copy of the town."""

from collections.abc import Sequence

from rules.city_killer.extensions.base import Play
from rules.city_killer.extensions.playing import CARDS
from rules.city_killer.state import Duty, Town


def after_card(town: Town, card: str, picks: Sequence[int | str]) -> Town:
    """The detective's turn as it would be. For a card whose effect reveals no secret."""
    turn = town.tasks.index(town.next_task(Duty.INVESTIGATE))
    imagined = town.model_copy(
        update={
            "at": town.at.copy(),
            "buildings": town.buildings.copy(),
            "effects": town.effects.copy(),
            "turn": town.turn.model_copy(),
            "tasks": town.tasks[turn:],
        }
    )
    CARDS[card].effect(Play(imagined, picks))
    imagined.tasks = town.tasks[turn:]
    return imagined
