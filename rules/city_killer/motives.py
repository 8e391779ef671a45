"""The 24 motives. Each says whether it allows a murder now, from what is public and the Figurant."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property

from rules.city_killer.city import ADJACENT, CENTRE, NOWHERE, SIDE, TRAITS, Resident, column, distance, row
from rules.city_killer.pieces import Force
from rules.city_killer.state import MURDERS, Town

# Bit n stands for resident n as the Figurant, so this is "whoever it is".
ANY_FIGURANT = -1
RADICAL_VICTIMS = 3


@dataclass(frozen=True)
class Deed:
    """A murder that is being weighed."""

    town: Town
    victim: int
    figurant: int | None = None

    @property
    def block(self) -> int:
        return self.town.at[self.victim]

    @property
    def last_scene(self) -> int | None:
        return self.town.murders[-1].block if self.town.murders else None

    @property
    def murders_left(self) -> int:
        """After this one."""
        return max(0, MURDERS - len(self.victims))

    @cached_property
    def victims(self) -> list[Resident]:
        """This one included."""
        return [self.town.residents[each] for each in (*(m.victim for m in self.town.murders), self.victim)]

    @cached_property
    def survivors(self) -> list[Resident]:
        return [self.town.residents[each] for each in self.town.living() if each != self.victim]

    def kinds(self, trait: str) -> set[str]:
        return {getattr(victim, trait) for victim in self.victims}

    def differs_from_last(self, trait: str) -> bool:
        return len(self.victims) < 2 or bool(
            getattr(self.victims[-1], trait) != getattr(self.victims[-2], trait)
        )

    def can_cover(self, trait: str) -> bool:
        missing = set(TRAITS[trait]) - self.kinds(trait)
        return len(missing) <= self.murders_left and missing <= {
            getattr(each, trait) for each in self.survivors
        }


def _radical(deed: Deed) -> bool:
    dead, alive = Counter(each.group for each in deed.victims), Counter(each.group for each in deed.survivors)
    return any(
        dead[group] + min(alive[group], deed.murders_left) >= RADICAL_VICTIMS for group in dead | alive
    )


def _cultist(deed: Deed) -> bool:
    town, figurant = deed.town, deed.figurant
    if figurant is None or not deed.differs_from_last("group"):
        return False
    sacred, last = town.residents[figurant].group, deed.victims[-1].group
    if not town.murders and last == sacred:
        return False
    if figurant == deed.victim or town.at[figurant] == NOWHERE:
        return True
    # Somebody of another group has to die between this victim and the Figurant.
    if last == sacred:
        return deed.murders_left >= 2 and any(each.group != sacred for each in deed.survivors)
    return deed.murders_left >= 1


def _vigilante(deed: Deed) -> bool:
    here, detective = deed.block, deed.town.detective
    return max(abs(row(here) - row(detective)), abs(column(here) - column(detective))) > 1


def _in_line(one: int, other: int) -> bool:
    return row(one) == row(other) or column(one) == column(other)


def _in_the_west(block: int) -> bool:
    return column(block) < SIDE // 2


MOTIVES: dict[str, Callable[[Deed], bool]] = {
    "maniac": lambda deed: len(deed.kinds("sex")) == 1,
    "sadist": lambda deed: deed.victim not in deed.town.scared,
    "cutthroat": lambda deed: deed.block not in CENTRE,
    "vigilante": _vigilante,
    "hitman": lambda deed: deed.town.at.count(deed.block) == 1,
    "terrorist": lambda deed: len(deed.kinds("group")) == len(deed.victims),
    "psychopath": lambda deed: len(deed.kinds("age")) <= 2,
    "spy": lambda deed: deed.block in deed.town.buildings,
    "robber": lambda deed: deed.last_scene not in ADJACENT[deed.block],
    "cannibal": lambda deed: deed.can_cover("build"),
    "radical": _radical,
    "cultist": _cultist,
    "showman": lambda deed: deed.town.at.count(deed.block) > 1,
    "stalker": lambda deed: distance(deed.block, deed.town.detective) <= 2,
    "prowler": lambda deed: deed.block not in deed.town.buildings,
    "drifter": lambda deed: deed.last_scene is None or not _in_line(deed.block, deed.last_scene),
    "sniper": lambda deed: _in_line(deed.block, deed.town.detective),
    "matchmaker": lambda deed: deed.differs_from_last("sex"),
    "tailor": lambda deed: len(deed.kinds("build")) <= 2,
    "coffinmaker": lambda deed: deed.differs_from_last("height"),
    "clockmaker": lambda deed: deed.can_cover("age"),
    "avenger": lambda deed: len(deed.kinds("group")) <= 3,
    "coward": lambda deed: deed.victims[-1].height != "tall",
    "ferryman": lambda deed: (
        deed.last_scene is None or _in_the_west(deed.block) != _in_the_west(deed.last_scene)
    ),
}
BEGINNERS = tuple(MOTIVES)[:6]
NEEDS_FIGURANT = ("cultist",)


def allows(town: Town, motive: str, victim: int, figurant: int | None) -> bool:
    """Leaves out only that the killer is never the victim."""
    if town.at[victim] in (NOWHERE, town.detective):
        return False
    if town.effects and (town.under(Force.SAFE, victim) or town.under(Force.SEALED, victim)):
        return False
    return MOTIVES[motive](Deed(town, victim, figurant))


def fits(town: Town, victim: int) -> dict[str, int]:
    """For each open motive, a bit for every Figurant with whom it allows this murder. All of it is public."""
    return {
        motive: sum(allows(town, motive, victim, figurant) << figurant for figurant in range(len(town.at)))
        if motive in NEEDS_FIGURANT
        else ANY_FIGURANT * allows(town, motive, victim, None)
        for motive in town.motives
    }


def can_be_satisfied(motive: str, residents: list[Resident]) -> bool:
    """Whether five victims could be found whoever the killer is. If not, it is a free elimination."""
    need = _NEEDS.get(motive)
    return need is None or all(
        need([each for each in residents if each is not killer]) for killer in residents
    )


def _counts(residents: Iterable[Resident], trait: str) -> list[int]:
    """The commonest value's first."""
    return sorted(Counter(getattr(each, trait) for each in residents).values(), reverse=True)


# Any 19 residents satisfy the other motives.
_NEEDS: dict[str, Callable[[list[Resident]], bool]] = {
    "terrorist": lambda others: len(_counts(others, "group")) >= MURDERS,
    "cannibal": lambda others: len(_counts(others, "build")) == len(TRAITS["build"]),
    "clockmaker": lambda others: len(_counts(others, "age")) == len(TRAITS["age"]),
    "radical": lambda others: _counts(others, "group")[0] >= RADICAL_VICTIMS,
    "matchmaker": lambda others: sum(_counts(others, "sex")[1:]) >= MURDERS // 2,
    "coffinmaker": lambda others: sum(_counts(others, "height")[1:]) >= MURDERS // 2,
    "coward": lambda others: sum(each.height != "tall" for each in others) >= MURDERS,
}
