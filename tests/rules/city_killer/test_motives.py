"""What each of the 24 motives allows and forbids."""

import random
from itertools import combinations

import pytest

from rules.city_killer import motives
from rules.city_killer.city import BLOCKS, NOWHERE
from rules.city_killer.state import Murder
from tests.rules.city_killer.table import deal, of, people

EMPTY_TOWN = deal().town


def town_after(*victims, detective=12):
    town = EMPTY_TOWN.model_copy(deep=True, update={"residents": people(), "detective": detective})
    for victim in victims:
        kill(town, victim)
    return town


def kill(town, victim):
    town.murders.append(Murder(victim=victim, block=town.at[victim], round=1, fits={}))
    town.at[victim] = NOWHERE


def cast(town, trait, values):
    for resident, value in values.items():
        town.residents[resident] = town.residents[resident]._replace(**{trait: value})


def blocks_allowed(town, motive):
    return {town.at[each] for each in town.living() if motives.allows(town, motive, each, None)}


def allows_series(motive, trait, series, others, figurant=None):
    """The last of `series` is weighed, after the murders of those before it. `others` are left alive."""
    values = series.split() + others.split()
    town = town_after(*range(len(series.split()) - 1))
    cast(town, trait, dict(enumerate(values)))
    town.at[len(values) :] = [NOWHERE] * (len(town.at) - len(values))
    return motives.allows(town, motive, len(town.murders), figurant)


# The motive, the last scene, the detective's block, and the blocks where the next murder may be.
PLACES = [
    ("cutthroat", None, 12, {0, 1, 2, 3, 4, 7, 8, 11, 13, 14, 15}),
    ("vigilante", None, 5, {3, 7, 11, 12, 13, 14, 15}),
    ("vigilante", None, 3, set(BLOCKS) - {2, 3, 6, 7}),
    ("hitman", None, 5, {1, 2, 4, 6, 7, 8, 9, 10, 11, 13, 14}),
    ("showman", None, 5, {0, 3, 12, 15}),
    ("spy", None, 1, {0, 2, 5, 7, 9, 11, 12, 14}),
    ("prowler", None, 0, {1, 3, 4, 6, 8, 10, 13, 15}),
    ("robber", None, 12, set(BLOCKS) - {12}),
    ("robber", 5, 12, {0, 2, 3, 7, 8, 10, 11, 13, 14, 15}),
    ("stalker", None, 0, {1, 2, 4, 5, 8}),
    ("sniper", None, 6, {2, 10, 14, 4, 5, 7}),
    ("drifter", None, 12, set(BLOCKS) - {12}),
    ("drifter", 5, 12, {0, 2, 3, 8, 10, 11, 14, 15}),
    ("ferryman", None, 12, set(BLOCKS) - {12}),
    ("ferryman", 5, 12, {2, 3, 6, 7, 10, 11, 14, 15}),
    ("ferryman", 6, 12, {0, 1, 4, 5, 8, 9, 13}),
]
# The motive, the trait, the victims, the survivors, and whether the last victim is allowed.
SERIES = [
    ("maniac", "sex", "female", "", True),
    ("maniac", "sex", "female female", "", True),
    ("maniac", "sex", "female male", "", False),
    ("matchmaker", "sex", "male", "", True),
    ("matchmaker", "sex", "male female male", "", True),
    ("matchmaker", "sex", "male female female", "", False),
    ("terrorist", "group", "law press workers", "", True),
    ("terrorist", "group", "law press law", "", False),
    ("avenger", "group", "law press workers law", "", True),
    ("avenger", "group", "law press workers society", "", False),
    ("psychopath", "age", "young old young", "", True),
    ("psychopath", "age", "young old middle", "", False),
    ("tailor", "build", "slim heavy slim", "", True),
    ("tailor", "build", "slim heavy average", "", False),
    ("coffinmaker", "height", "tall short tall", "", True),
    ("coffinmaker", "height", "tall short short", "", False),
    ("coward", "height", "short medium", "", True),
    ("coward", "height", "tall", "", False),
    ("cannibal", "build", "slim slim slim", "average heavy", True),
    ("cannibal", "build", "slim slim slim slim", "average heavy", False),
    ("cannibal", "build", "slim slim", "average average", False),
    ("cannibal", "build", "slim slim slim heavy average", "", True),
    ("cannibal", "build", "slim slim slim heavy heavy", "average", False),
    ("clockmaker", "age", "old old old", "young middle", True),
    ("clockmaker", "age", "old old old old", "young middle", False),
    ("clockmaker", "age", "old old", "young young", False),
    ("clockmaker", "age", "old old old young middle", "", True),
    ("radical", "group", "law press", "workers workers workers", True),
    ("radical", "group", "law press society", "workers workers workers", False),
    ("radical", "group", "law press society", "law law", True),
    ("radical", "group", "law press society workers", "law law", False),
    ("radical", "group", "law law law press society", "", True),
]
# The victims' groups, the survivors', the Figurant's place among them all, and the verdict.
CULTS = [
    ("press", "law", 1, True),
    ("law", "law press", 1, False),
    ("press press", "law", 2, False),
    ("press law", "", 1, True),
    ("press law press workers press", "", 1, True),
    ("press workers press workers", "law", 4, True),
    ("press workers press workers law", "", 4, True),
    ("press workers press workers press", "law", 5, False),
    ("press workers law", "law press", 3, True),
    ("press workers law", "law law", 3, False),
    ("press workers press law", "law press", 4, False),
    ("press", "law", None, False),
]


@pytest.mark.parametrize(("motive", "scene", "detective", "blocks"), PLACES)
def test_motives_of_place(motive, scene, detective, blocks):
    town = town_after(*([] if scene is None else [of(scene)]), detective=detective)
    assert blocks_allowed(town, motive) == blocks


@pytest.mark.parametrize(("motive", "trait", "victims", "survivors", "allowed"), SERIES)
def test_motives_of_victims(motive, trait, victims, survivors, allowed):
    assert allows_series(motive, trait, victims, survivors) is allowed


@pytest.mark.parametrize(("victims", "survivors", "figurant", "allowed"), CULTS)
def test_the_cultist(victims, survivors, figurant, allowed):
    assert allows_series("cultist", "group", victims, survivors, figurant) is allowed


def test_the_sadist_spares_the_intimidated():
    town = town_after()
    town.scared = [of(1), of(6)]
    assert blocks_allowed(town, "sadist") == set(BLOCKS) - {1, 6, 12}


def test_the_robber_heeds_only_the_last_scene():
    assert blocks_allowed(town_after(of(1), of(14)), "robber") >= {0, 2, 5}


def test_every_motive_has_examples_above():
    assert {row[0] for row in PLACES + SERIES} | {"cultist", "sadist"} == set(motives.MOTIVES)
    assert len(motives.MOTIVES) == 24


def test_what_fits_names_the_figurants_with_whom_a_cultist_could_have_done_it():
    town = town_after()
    town.motives = ["cultist", "cutthroat", "spy"]
    others = sum(1 << each for each in range(20) if each not in town.members(town.residents[of(5)].group))
    assert motives.fits(town, of(5)) == {"cultist": others, "cutthroat": 0, "spy": motives.ANY_FIGURANT}


def test_no_two_motives_allow_the_same_murders():
    allowed = {motive: set() for motive in motives.MOTIVES}
    for seed in range(12):
        chance, state = random.Random(seed), deal(seed=seed).state
        town = state.town
        for number in range(5):
            town.detective, town.scared = chance.choice(BLOCKS), chance.sample(town.living(), 4)
            for motive, murders in allowed.items():
                victims = (
                    v for v in town.living() if motives.allows(town, motive, v, state.secrets.figurant)
                )
                murders.update((seed, number, victim) for victim in victims)
            kill(town, chance.choice(town.living()))
    assert [(a, b) for a, b in combinations(allowed, 2) if allowed[a] == allowed[b]] == []
