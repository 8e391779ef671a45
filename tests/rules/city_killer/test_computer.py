import copy
import random
import sys
from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import product

import pytest

from rules.city_killer import CityKiller, computer, night, steps, turns
from rules.city_killer.city import GROUPS, TRAITS, Resident
from rules.city_killer.computer import beliefs, choose
from rules.city_killer.computer.foresight import can_finish
from rules.city_killer.motives import MOTIVES
from rules.city_killer.state import NOBODY, Duty, Ending, Level, Setup, Side, Verb
from rules.city_killer.view import view_for
from rules.game import Entrant
from rules.moves import Action

RESIDENTS = [
    Resident(f"r{index}", GROUPS[(index + index // len(GROUPS)) % len(GROUPS)], *traits)
    for index, traits in enumerate(product(*TRAITS.values()))
]


def deal(seed, **settings):
    return CityKiller().set_up(Setup(residents=RESIDENTS, **settings), [Entrant(1)], seed)[0]


def pick(state, level, seed=0):
    return choose(view_for(state, state.town.task.side), level, random.Random(seed))


def play(state, detective=Level.NORMAL, killer=Level.NORMAL):
    """Yields the same state before each move, and fails on a move that is not legal."""
    while not state.town.ending:
        yield state
        action = pick(state, killer if state.town.task.side is Side.KILLER else detective, state.ticks)
        assert action in steps.options(state.town, state.secrets)
        turns.take(state, action)


def finished(state, detective=Level.NORMAL, killer=Level.NORMAL):
    for _ in play(state, detective, killer):
        pass
    return state


def first(duty, seed=0, **settings):
    return next(state for state in play(deal(seed, **settings)) if state.town.task.duty is duty)


@cache
def catches(detective, killer):
    return sum(finished(deal(seed), detective, killer).town.ending is Ending.CAUGHT for seed in range(12))


@pytest.mark.parametrize("motive", MOTIVES)
def test_beliefs_never_rule_out_the_truth(motive):
    seed = list(MOTIVES).index(motive)
    state = deal(seed, motives=list({motive: 0, "cultist": 0, "spy": 0, "sadist": 0}))
    secrets = state.secrets
    secrets.motive = motive
    for _ in play(state, killer=list(Level)[seed % len(Level)]):
        known = beliefs(state.town)
        assert known.allows(secrets.killer, motive, secrets.allies or secrets.tokens[0], secrets.figurant)
        assert known.charges[secrets.killer, motive] > 0
        assert sum(known.charges.values()) == pytest.approx(1)


@pytest.mark.parametrize(("seed", "figurant"), [(1, True), (2, True), (3, False)])
def test_beliefs_allow_exactly_the_combinations_that_fit(seed, figurant):
    town = first(Duty.ACCUSE, seed, figurant=figurant, motives=["cultist", "spy", "maniac", "robber"]).town
    figurants = range(len(town.at)) if figurant else [None]

    def fits(killer, motive, allies, figurant):
        def allowed(record):
            return bool(record.fits[motive] >> (figurant or 0) & 1)

        return (
            killer != figurant
            and allies not in town.cleared
            and all(allowed(each) and each.victim != killer for each in town.murders)
            and all(each.answer == (allowed(each) and each.target != killer) for each in town.surveillance)
            and all(
                each.answer == town.residents[killer].answers(each.question)
                or each.witness in (killer, figurant)
                or town.residents[each.witness].group == allies
                for each in town.testimony
            )
        )

    known = beliefs(town)
    for combination in product(range(len(town.at)), town.motives, GROUPS, figurants):
        assert known.allows(*combination) == fits(*combination), combination


@pytest.mark.parametrize("level", Level)
def test_it_takes_over_anywhere_in_a_game_of_random_moves(level):
    for state in play(deal(5), Level.RANDOM, Level.RANDOM):
        before = state.model_dump()
        action = pick(state, level)
        assert action in steps.options(state.town, state.secrets)
        assert action == pick(state, level)
        assert state.model_dump() == before


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize("spares", [False, True])
def test_it_finishes_a_half_made_plan(level, spares):
    state = first(Duty.NIGHT)
    victim = NOBODY if spares else night.victims(state.town, state.secrets)[0]
    turns.take(state, Action.of(Verb.VICTIM, victim))
    for verb in (Verb.SCARE, Verb.SCARE, Verb.STRIKE):
        action = pick(state, level)
        assert action.verb == verb
        turns.take(state, action)
    assert [each.victim for each in state.town.murders] == ([] if spares else [victim])


@pytest.mark.parametrize("level", Level)
def test_it_spares_the_city_only_when_forced(level):
    state, nobody = first(Duty.NIGHT, motives=["spy"]), Action.of(Verb.VICTIM, NOBODY)
    assert all(pick(state, level, seed) != nobody for seed in range(20))
    state.town.buildings = {}
    assert pick(state, level) == nobody


def test_the_killer_keeps_a_way_to_the_fifth_murder():
    state = first(Duty.NIGHT, motives=["maniac"])
    town, secrets = state.town, state.secrets
    women = night.victims(town, secrets)[:2]
    town.residents = [
        each._replace(sex="female" if index in women else "male") for index, each in enumerate(town.residents)
    ]
    assert not can_finish(town, secrets, women[0])
    for level, seed in product((Level.EASY, Level.NORMAL, Level.HARD), range(10)):
        assert pick(state, level, seed).number() not in women


def test_the_detective_ignores_secrets_that_it_is_shown():
    for state in play(deal(7), Level.HARD):
        if state.town.task.side is Side.DETECTIVE:
            shown = replace(view_for(state, Side.DETECTIVE), secrets=state.secrets)
            assert choose(shown, Level.HARD, random.Random(0)) == pick(state, Level.HARD)


def calls_made(state, level):
    calls = Counter()

    def count(frame, event, _):
        calls[frame.f_code] += event == "call"

    pick(state, level)  # Fills the caches, which hold only what is public.
    previous = sys.getprofile()
    sys.setprofile(count)
    try:
        pick(state, level)
    finally:
        sys.setprofile(previous)
    return {code: times for code, times in calls.items() if code.co_filename.startswith(computer.__path__[0])}


@pytest.mark.parametrize("level", Level)
def test_an_answer_is_the_same_work_whether_or_not_it_may_be_a_lie(level):
    honest = next(
        state
        for state in play(deal(0))
        if state.town.task.question and len(steps.options(state.town, state.secrets)) == 1
    )
    lying = copy.deepcopy(honest)
    lying.secrets.figurant = lying.town.task.residents[0]
    assert len(steps.options(lying.town, lying.secrets)) == 2
    assert calls_made(honest, level) == calls_made(lying, level) != {}


@pytest.mark.parametrize("level", [Level.RANDOM, Level.EASY])
@pytest.mark.parametrize("duty", [Duty.EVACUATE, Duty.SHIFT])
def test_it_places_residents_for_a_human_as_well_as_normal_does(level, duty):
    state = first(duty)
    state.town.task.by_computer = True
    assert all(pick(state, level, seed) == pick(state, Level.NORMAL, seed) for seed in range(10))


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize("duty", [Duty.NIGHT, Duty.EVACUATE, Duty.INVESTIGATE, Duty.ANSWER, Duty.SHIFT])
def test_unknown_actions_get_a_legal_choice(level, duty, monkeypatch):
    state, cards = first(duty), [Action("dance"), Action.of("sing", "blues")]
    monkeypatch.setattr(steps, "options", lambda *_: cards)
    assert pick(state, level) in cards


def test_evidence_that_nothing_explains_does_not_stop_the_game():
    state = first(Duty.INVESTIGATE)
    state.town.murders[0].fits = dict.fromkeys(state.town.motives, 0)
    assert not beliefs(state.town).charges
    assert finished(state, Level.HARD, Level.HARD).town.ending


def test_skill_wins_games():
    assert catches(Level.RANDOM, Level.RANDOM) < catches(Level.NORMAL, Level.RANDOM)
    assert catches(Level.NORMAL, Level.NORMAL) < catches(Level.NORMAL, Level.RANDOM)
