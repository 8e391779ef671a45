"""The map and its people. Blocks are numbered 0 to 15 by rows."""

from enum import StrEnum
from typing import NamedTuple

SIDE = 4
BLOCKS = range(SIDE * SIDE)
CORNERS = (0, 3, 12, 15)
CENTRE = (5, 6, 9, 10)
BLOCK_HOLDS = 3
RESIDENTS = len(BLOCKS) + len(CORNERS)
# Where the dead are, and the detective before the start.
NOWHERE = -1

# No value stands twice, so a value alone names its question.
TRAITS = {
    "sex": ("male", "female"),
    "age": ("young", "middle", "old"),
    "build": ("slim", "average", "heavy"),
    "height": ("short", "medium", "tall"),
}
QUESTIONS = tuple(value for values in TRAITS.values() for value in values)
GROUPS = (
    "law",
    "government",
    "press",
    "medicine",
    "workers",
    "criminals",
    "outcasts",
    "immigrants",
    "society",
)


class Building(StrEnum):
    POLICE = "police"
    DINER = "diner"
    HOSPITAL = "hospital"
    FIRE_STATION = "fire_station"


BUILDINGS = {
    **dict.fromkeys((5, 14), Building.POLICE),
    **dict.fromkeys((7, 9), Building.DINER),
    **dict.fromkeys((2, 11), Building.HOSPITAL),
    **dict.fromkeys((0, 12), Building.FIRE_STATION),
}


class Resident(NamedTuple):
    """A resident without words. A game refers to its 20 by their place in its list."""

    id: str
    group: str
    sex: str
    age: str
    build: str
    height: str

    def answers(self, question: str) -> bool:
        return question in (self.sex, self.age, self.build, self.height)


def row(block: int) -> int:
    return block // SIDE


def column(block: int) -> int:
    return block % SIDE


def distance(one: int, other: int) -> int:
    return abs(row(one) - row(other)) + abs(column(one) - column(other))


def coordinates(block: int) -> str:
    return f"{'ABCD'[column(block)]}{row(block) + 1}"


ADJACENT = tuple(tuple(other for other in BLOCKS if distance(block, other) == 1) for block in BLOCKS)
