"""Towns as they might be, or might have been, for asking what a motive would allow there."""

from functools import lru_cache

from rules.city_killer.city import BLOCKS, CENTRE, NOWHERE, Building, Resident
from rules.city_killer.motives import NEEDS_FIGURANT, allows
from rules.city_killer.state import MURDERS, Murder, Secrets, Setup, Town

# The past is only guessed at, so no murder may count as more surprising than this.
LEAST_SHARE = 0.25
# The search for a way to the fifth murder gives up after so many imagined ones.
SEARCH_BUDGET = 30


def after_murder(town: Town, victim: int) -> Town:
    """The detective is at the scene, and nobody else has moved."""
    block = town.at[victim]
    murder = Murder(victim=victim, block=block, round=town.round, fits={})
    update = {"at": _placed(town, victim, NOWHERE), "murders": [*town.murders, murder], "detective": block}
    return town.model_copy(update=update)


def with_resident(town: Town, resident: int, block: int) -> Town:
    return town.model_copy(update={"at": _placed(town, resident, block)})


def with_detective(town: Town, block: int) -> Town:
    return town.model_copy(update={"detective": block})


def can_finish(town: Town, secrets: Secrets, victim: int) -> bool:
    """Whether this murder leaves a way to the fifth, if everybody stays where they are."""
    budget = SEARCH_BUDGET

    def search(imagined: Town) -> bool:
        nonlocal budget
        if len(imagined.murders) >= MURDERS:
            return True
        for each in imagined.living():
            if budget > 0 and allows(imagined, secrets.motive, each, secrets.figurant):
                budget -= 1
                if search(after_murder(imagined, each)):
                    return True
        return False

    # A motive with a goal counts on every living resident, but the killer will never be a victim.
    without_killer = with_resident(town, secrets.killer, NOWHERE)
    return search(after_murder(without_killer, victim))


def strictness(town: Town, motive: str) -> float:
    """How much likelier the murders are under this motive than under one that allows anything."""
    if motive in NEEDS_FIGURANT:
        return 1
    murders = tuple((each.victim, each.block) for each in town.murders)
    return _strictness(tuple(town.residents), tuple(town.buildings.items()), murders, motive)


@lru_cache(maxsize=512)
def _strictness(
    residents: tuple[Resident, ...],
    buildings: tuple[tuple[int, Building], ...],
    murders: tuple[tuple[int, int], ...],
    motive: str,
) -> float:
    """The town does not record where people stood, so this spreads them evenly."""
    if not murders:
        return 1
    then = Town(
        setup=Setup(residents=[]),
        residents=list(residents),
        at=[index % len(BLOCKS) for index in range(len(residents))],
        motives=[motive],
        buildings=dict(buildings),
        detective=CENTRE[0],
    )
    for victim, block in murders[:-1]:
        then = after_murder(with_resident(then, victim, block), victim)
    in_reach = [each for each in then.living() if then.at[each] != then.detective]
    share = sum(allows(then, motive, each, None) for each in in_reach) / max(1, len(in_reach))
    return _strictness(residents, buildings, murders[:-1], motive) / max(share, LEAST_SHARE)


def _placed(town: Town, resident: int, block: int) -> list[int]:
    at = town.at.copy()
    at[resident] = block
    return at
