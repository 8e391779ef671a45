"""What cards and scenarios leave on the table. The core game reads these, and knows no card by name."""

from enum import StrEnum

from rules.city_killer.city import Building
from rules.game import Model


class Force(StrEnum):
    # On residents, singly or by their block, group or age.
    SAFE = "safe"
    SILENT = "silent"
    # The killer has to murder this resident if the motive allows it.
    BAIT = "bait"
    # On a block. Nobody enters, leaves or comes to harm in a sealed one, and nobody enters a ruin.
    SEALED = "sealed"
    RUINED = "ruined"
    DYNAMITE = "dynamite"
    TRACE = "trace"
    # On the night: two more intimidations, a murder that kills a whole block, no penalty for no murder.
    TERROR = "terror"
    BLAST = "blast"
    EXCUSE = "excuse"
    # A kind of building that serves from anywhere, and a market card that is not for sale.
    WARRANT = "warrant"
    HIDDEN = "hidden"
    POISON = "poison"
    # While it lasts, even a right accusation fails.
    UNPROVEN = "unproven"


class Span(StrEnum):
    """An effect ends with the detective's turn, with the next night, or never by itself."""

    DAY = "day"
    NIGHT = "night"
    GAME = "game"


class Effect(Model):
    force: Force
    until: Span
    resident: int | None = None
    block: int | None = None
    # A group, an age, a building or a card.
    value: str = ""


class Subject(StrEnum):
    TRAIT = "trait"
    MOTIVE = "motive"
    ALLIES = "allies"
    FIGURANT = "figurant"


class Clue(Model):
    """A certainty: whether the killer has this trait, motive or allies, or the Figurant this group."""

    about: Subject
    value: str
    holds: bool


class Cards(Model):
    """Intuition's open side. Piles have no order: each draw is by lot."""

    deck: list[str] = []
    market: list[str] = []
    # The detective's one card lies open, as the group's chat has no secrets from the killer.
    held: str | None = None
    pile: list[Building] = []
    evidence: list[Building] = []
    # The size of the killer's hand.
    concealed: int = 0
