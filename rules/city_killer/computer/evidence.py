"""Every combination of killer, motive, allies and Figurant that fits what is public, and how likely it is.

A set of residents is a bit mask: bit n stands for resident n.
"""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from math import prod
from typing import NamedTuple

from rules.city_killer.city import GROUPS, QUESTIONS, Resident
from rules.city_killer.computer.foresight import strictness
from rules.city_killer.pieces import Subject
from rules.city_killer.state import Town

# A witness who may lie is taken to answer by the toss of a coin, as no habit of the killer's is known.
COIN = 0.5


class Theory(NamedTuple):
    """A killer and allies, with the motives and Figurants that complete them."""

    killer: int
    allies: str
    # Each motive's share of the theory.
    motives: dict[str, float]
    figurants: int
    weight: float
    # The weight for one Figurant whose lying would explain nothing.
    weight_per_figurant: float


class _Motive(NamedTuple):
    name: str
    weight: float
    # With whom it allows every murder, and every "yes" of the surveillance.
    figurants: int
    # For each "no": the target, and the Figurants with whom only a killer as the target explains it.
    denials: tuple[tuple[int, int], ...]


class _Evidence(NamedTuple):
    residents: tuple[Resident, ...]
    suspects: tuple[int, ...]
    groups: tuple[str, ...]
    figurants: int
    motives: tuple[_Motive, ...]
    testimony: tuple[tuple[int, str, bool], ...]


class Beliefs:
    """What a perfect notebook holds. Instances are shared, so callers only read them.

    `charges` gives the probability of each pair of killer and motive that is still possible, and
    `suspects` and `motives` give its sums.
    """

    def __init__(self, evidence: _Evidence) -> None:
        self.residents = evidence.residents
        self._chance_as_liar: dict[int, float] = {}
        for witness, _, _ in evidence.testimony:
            self._chance_as_liar[witness] = self._chance_as_liar.get(witness, 1) * COIN
        self.theories = [
            theory for killer in evidence.suspects for theory in self._theories(evidence, killer)
        ]
        self._total = sum(theory.weight for theory in self.theories)
        charges: dict[tuple[int, str], float] = defaultdict(float)
        for theory in self.theories:
            for motive, share in theory.motives.items():
                charges[theory.killer, motive] += theory.weight * share / self._total
        self.charges = dict(charges)
        self.suspects: dict[int, float] = {}
        self.motives: dict[str, float] = {}
        for (killer, motive), chance in charges.items():
            self.suspects[killer] = self.suspects.get(killer, 0) + chance
            self.motives[motive] = self.motives.get(motive, 0) + chance

    def allows(self, killer: int, motive: str, allies: str, figurant: int | None) -> bool:
        """Whether the evidence leaves this combination possible."""
        bit = 1 << (len(self.residents) if figurant is None else figurant)
        return any(
            (each.killer, each.allies) == (killer, allies) and motive in each.motives and each.figurants & bit
            for each in self.theories
        )

    def may_lie(self, witness: int) -> dict[int, float]:
        """For each suspect, the probability that they are the killer and may lie for this witness."""
        group, as_figurant = self.residents[witness].group, self._chance_as_liar.get(witness, 1) / self._total
        chances = dict.fromkeys(self.suspects, 0.0)
        for killer, allies, _, figurants, weight, weight_per_figurant in self.theories:
            if killer == witness or allies == group:
                chances[killer] += weight / self._total
            elif figurants >> witness & 1:
                chances[killer] += weight_per_figurant * as_figurant
        return chances

    def as_allies(self, group: str) -> float:
        return sum(each.weight for each in self.theories if each.allies == group) / self._total

    def likely_figurant(self, motive: str) -> int | None:
        """One Figurant who fits the motive, taken from its strongest theory."""
        fitting = (each for each in self.theories if motive in each.motives)
        figurant = max(fitting, key=lambda each: each.weight).figurants.bit_length() - 1
        return figurant if figurant < len(self.residents) else None

    def _theories(self, evidence: _Evidence, killer: int) -> Iterator[Theory]:
        true_answers, members = matching(self.residents), _members(self.residents)
        lied = 0
        for witness, question, answer in evidence.testimony:
            lied |= ((true_answers[question] >> killer & 1) != answer) << witness
        motives = _motives_by_figurants(evidence, killer)
        for allies in evidence.groups:
            liars = members[allies] | 1 << killer
            # Only the Figurant is left to explain these lies, and there is one Figurant at most.
            unexplained = lied & ~liars
            if unexplained.bit_count() > 1:
                continue
            # Killers like large groups as allies.
            weight = (1 + members[allies].bit_count()) * prod(
                chance for witness, chance in self._chance_as_liar.items() if liars >> witness & 1
            )
            for figurants, motive_weight, shares in motives:
                if fitting := figurants & unexplained if unexplained else figurants:
                    others = fitting & ~liars
                    count = fitting.bit_count() - sum(
                        1 - chance
                        for witness, chance in self._chance_as_liar.items()
                        if others >> witness & 1
                    )
                    each = weight * motive_weight
                    yield Theory(killer, allies, shares, fitting, each * count, each)


def beliefs(town: Town) -> Beliefs:
    """Weighs murders, surveillance, testimony, clues and cleared groups. It never rules out the truth."""
    could_be_murdered = {each.target for each in town.surveillance if each.answer}
    return _weigh(
        _Evidence(
            residents=tuple(town.residents),
            suspects=tuple(
                each for each in town.living() if each not in could_be_murdered and _has_the_looks(town, each)
            ),
            groups=tuple(town.possible_allies()),
            figurants=_figurants(town),
            motives=tuple(_open_motives(town)),
            testimony=tuple((each.witness, each.question, each.answer) for each in town.testimony),
        )
    )


def _has_the_looks(town: Town, suspect: int) -> bool:
    person = town.residents[suspect]
    return all(person.answers(each.value) == each.holds for each in town.clues if each.about is Subject.TRAIT)


def _figurants(town: Town) -> int:
    """A game without a Figurant has one who is no resident."""
    if not town.setup.figurant:
        return 1 << len(town.residents)
    members = _members(tuple(town.residents))
    return sum(members[group] for group in GROUPS if not town.refutes(Subject.FIGURANT, group))


_weigh = lru_cache(maxsize=64)(Beliefs)


@lru_cache(maxsize=64)
def matching(residents: tuple[Resident, ...]) -> dict[str, int]:
    """For each question, the residents of whom the true answer is yes."""
    return {
        question: sum(each.answers(question) << index for index, each in enumerate(residents))
        for question in QUESTIONS
    }


@lru_cache(maxsize=64)
def _members(residents: tuple[Resident, ...]) -> dict[str, int]:
    return {
        group: sum((each.group == group) << index for index, each in enumerate(residents)) for group in GROUPS
    }


def _open_motives(town: Town) -> Iterator[_Motive]:
    allowed = [each.fits for each in town.murders] + [each.fits for each in town.surveillance if each.answer]
    for motive in town.motives:
        figurants = 0 if town.refutes(Subject.MOTIVE, motive) else -1
        for fits in allowed:
            figurants &= fits[motive]
        if figurants:
            denials = tuple((each.target, each.fits[motive]) for each in town.surveillance if not each.answer)
            yield _Motive(motive, strictness(town, motive), figurants, denials)


def _motives_by_figurants(evidence: _Evidence, killer: int) -> list[tuple[int, float, dict[str, float]]]:
    """Most motives leave the same Figurants, so they are weighed together: their sum and their shares."""
    alike: dict[int, dict[str, float]] = defaultdict(dict)
    for motive in evidence.motives:
        figurants = evidence.figurants & motive.figurants & ~(1 << killer)
        for target, fits in motive.denials:
            if target != killer:
                figurants &= ~fits
        if figurants:
            alike[figurants][motive.name] = motive.weight
    totals = {figurants: sum(weights.values()) for figurants, weights in alike.items()}
    return [
        (figurants, total, {name: weight / total for name, weight in alike[figurants].items()})
        for figurants, total in totals.items()
    ]
