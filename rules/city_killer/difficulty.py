"""Five steps from "favours the detective" to "favours the killer", as changes to a set-up."""

from dataclasses import dataclass

from rules.city_killer.state import EVEN, Setup, Side

INTUITION_MOTIVES = 2


@dataclass(frozen=True)
class Handicap:
    motives: int = 0
    # None leaves it to the lobby.
    figurant: bool | None = None
    moves: int = 0
    actions: int = 0
    intimidations: int = 0
    # In Intuition, the side that starts with cards, and how many.
    favours: Side = Side.KILLER
    cards: int = 0


HANDICAPS = {
    1: Handicap(motives=-2, figurant=False, actions=1, favours=Side.DETECTIVE, cards=1),
    2: Handicap(motives=-1, figurant=False),
    EVEN: Handicap(),
    4: Handicap(motives=3, figurant=True, intimidations=1, cards=1),
    5: Handicap(motives=4, figurant=True, moves=-1, intimidations=1, cards=2),
}


def applied(setup: Setup) -> Setup:
    """The set-up with its mode's and its difficulty's changes made."""
    handicap = HANDICAPS[setup.difficulty]
    return setup.model_copy(
        update={
            "extra_motives": setup.extra_motives + handicap.motives + INTUITION_MOTIVES * setup.intuition,
            "figurant": setup.figurant if handicap.figurant is None else handicap.figurant,
            "moves": setup.moves + handicap.moves,
            "actions": setup.actions + handicap.actions,
            "intimidations": setup.intimidations + handicap.intimidations,
        }
    )
