"""How much a question or the surveillance would tell, in bits."""

from collections.abc import Iterable
from functools import lru_cache
from math import log2

from rules.city_killer.computer.evidence import COIN, Beliefs, matching
from rules.city_killer.motives import NEEDS_FIGURANT, allows
from rules.city_killer.state import Town


def entropy(chances: Iterable[float]) -> float:
    return -sum(chance * log2(chance) for chance in chances if chance > 0)


def chances_of_yes(known: Beliefs, witness: int, question: str) -> dict[int, float]:
    """For each suspect, the probability that they are the killer and the witness says yes."""
    matches = matching(known.residents)[question]
    return {
        suspect: lying * COIN + (known.suspects[suspect] - lying) * (matches >> suspect & 1)
        for suspect, lying in known.may_lie(witness).items()
    }


@lru_cache(maxsize=256)
def question_gains(known: Beliefs, witness: int) -> dict[str, float]:
    """What each question to this witness would tell about who the killer is."""
    lying = known.may_lie(witness)
    honest = [(1 << suspect, chance - lying[suspect]) for suspect, chance in known.suspects.items()]
    # With a fair coin, lies blur a yes as much as a no, so the noise is the same for every question.
    noise = sum(chance * _bits(COIN * lying[suspect] / chance) for suspect, chance in known.suspects.items())
    lying_yes = COIN * sum(lying.values())
    return {
        question: _bits(lying_yes + sum([chance for bit, chance in honest if matches & bit])) - noise
        for question, matches in matching(known.residents).items()
    }


def surveillance_gain(town: Town, known: Beliefs, target: int) -> float:
    """What lifting the marker from this resident now would tell about killer and motive."""
    yes = sum(
        chance - known.charges.get((target, motive), 0)
        for motive, chance in known.motives.items()
        if allows(town, motive, target, known.likely_figurant(motive) if motive in NEEDS_FIGURANT else None)
    )
    return _bits(yes)


def _bits(yes: float) -> float:
    return -yes * log2(yes) - (1 - yes) * log2(1 - yes) if 0 < yes < 1 else 0


def surest_question(known: Beliefs) -> tuple[float, str]:
    """The question that tells most if its answer must be true, and how much."""
    return max(
        (_bits(sum(chance for suspect, chance in known.suspects.items() if matches >> suspect & 1)), question)
        for question, matches in matching(known.residents).items()
    )
