"""The detective's turn: the walk, and the actions along it, that tell most."""

from collections.abc import Iterator
from itertools import combinations
from math import exp
from typing import NamedTuple

from rules.city_killer.city import ADJACENT, Building
from rules.city_killer.computer import chances
from rules.city_killer.computer.chances import Errand
from rules.city_killer.computer.evidence import Beliefs
from rules.city_killer.computer.foresight import with_detective
from rules.city_killer.computer.questions import entropy, question_gains, surveillance_gain
from rules.city_killer.state import MURDERS, Town, Verb
from rules.moves import Action

# In bits, like the questions that they compete with.
CALMING, CLEARING_A_GROUP, MARKER_FOR_LATER, STEP = 0.08, 0.05, 0.1, 0.001
# Every murder still to come rules out motives for nothing, which makes surveillance worth less until then.
PATIENCE = 0.8


class Route(NamedTuple):
    worth: float
    first_step: Action


class Planner:
    def __init__(self, town: Town, known: Beliefs, looks_ahead: bool) -> None:
        self.town, self.known, self.looks_ahead = town, known, looks_ahead
        self.nights_left = max(0, MURDERS - len(town.murders))
        self.doubt = entropy(known.suspects.values())
        self._errands: dict[int, list[Errand]] = {}
        self._windfalls: dict[int, float] = {}
        self._checks: dict[tuple[int, int], float] = {}

    def best_route(self) -> Route:
        walks = _walks((self.town.detective,), self.town.turn.moves)
        return max((route for walk in walks for route in self._routes(walk)), key=lambda route: route.worth)

    def best_question(self, verb: Verb, witnesses: list[int]) -> tuple[float, Action]:
        witness = max(witnesses, key=self.telling)
        gains = question_gains(self.known, witness)
        question = max(gains, key=gains.__getitem__)
        return gains[question], Action.of(verb, witness, question)

    def check_gain(self, target: int, block: int) -> float:
        """With the detective in this block, since some motives depend on where that is."""
        if (target, block) not in self._checks:
            self._checks[target, block] = surveillance_gain(
                with_detective(self.town, block), self.known, target
            )
        return self._checks[target, block]

    def _routes(self, walk: tuple[int, ...]) -> Iterator[Route]:
        town = self.town
        errands = [each for block in dict.fromkeys(walk) for each in self._errands_in(block)]
        errands += self._watches(walk)
        calmed = sum(town.at[each] == walk[-1] for each in town.scared) if self.nights_left else 0
        walking = CALMING * calmed - STEP * len(walk) + sum(map(self._windfall, walk[1:]))
        if town.watched is not None:
            walking += max(self.check_gain(town.watched, block) for block in walk)
        onward = Action.of(Verb.MOVE, walk[1]) if len(walk) > 1 else Action(Verb.FINISH)
        for count in range(min(town.turn.actions, len(errands)) + 1):
            for chosen in combinations(errands, count):
                if len({each.action.verb for each in chosen}) == count:
                    here = [each.action for each in chosen if each.block == town.detective]
                    yield Route(walking + self._worth(chosen), here[0] if here else onward)

    def _windfall(self, block: int) -> float:
        if block not in self._windfalls:
            self._windfalls[block] = chances.windfall(self.town, self.known, block)
        return self._windfalls[block]

    def _worth(self, errands: tuple[Errand, ...]) -> float:
        """Answers overlap, and all of them together cannot tell more than is unknown."""
        asked = sum(each.about_killer for each in errands)
        learnt = self.doubt * (1 - exp(-asked / self.doubt)) if self.doubt > STEP else 0
        return (asked + learnt) / 2 + sum(each.otherwise for each in errands)

    def _errands_in(self, block: int) -> list[Errand]:
        if block not in self._errands:
            found = self._find_errands(block)
            self._errands[block] = [each for each in found if each.action.verb not in self.town.turn.used]
        return self._errands[block]

    def _find_errands(self, block: int) -> Iterator[Errand]:
        town = self.town
        if not town.turn.actions:
            return
        if Verb.ASK not in town.turn.used and (witnesses := town.talkers(town.in_block(block))):
            yield Errand(block, self.best_question(Verb.ASK, witnesses)[1], sum(map(self.telling, witnesses)))
        for building in town.services(block):
            match building:
                case Building.DINER if witnesses := town.talkers(self._around(block)):
                    gain, question = self.best_question(Verb.DINER, witnesses)
                    yield Errand(block, question, gain)
                case Building.HOSPITAL if scared := [
                    each for each in self._around(block) if each in town.scared
                ]:
                    yield Errand(
                        block, Action.of(Verb.CALM, max(scared, key=self.telling)), otherwise=CALMING
                    )
                case Building.FIRE_STATION:
                    yield Errand(block, Action(Verb.ALARM), otherwise=CLEARING_A_GROUP)
        yield from chances.errands(town, self.known, block)

    def _watches(self, walk: tuple[int, ...]) -> Iterator[Errand]:
        town = self.town
        if not town.turn.actions or Verb.WATCH in town.turn.used:
            return
        for index, block in enumerate(walk):
            if Building.POLICE in town.services(block) and (targets := self._around(block)):
                places = walk[index:] if self.looks_ahead else (block,)
                gain, target = max(
                    (self.check_gain(each, place), each) for each in targets for place in places
                )
                gain = max(gain * PATIENCE**self.nights_left, MARKER_FOR_LATER * bool(self.nights_left))
                yield Errand(block, Action.of(Verb.WATCH, target), otherwise=gain)

    def telling(self, witness: int) -> float:
        return max(question_gains(self.known, witness).values())

    def _around(self, block: int) -> list[int]:
        blocks = (block, *ADJACENT[block])
        return [resident for resident, each in enumerate(self.town.at) if each in blocks]


def _walks(walk: tuple[int, ...], moves: int) -> Iterator[tuple[int, ...]]:
    yield walk
    for block in ADJACENT[walk[-1]] if moves else ():
        if block not in walk:
            yield from _walks((*walk, block), moves - 1)
