"""The computer killer's cards and plots: which to keep, when to play them, and on what."""

from collections.abc import Iterator

from rules.city_killer import night
from rules.city_killer.computer.detective_cards import WANTED
from rules.city_killer.computer.evidence import Beliefs, beliefs
from rules.city_killer.computer.foresight import with_resident
from rules.city_killer.computer.killer import FEW_VICTIMS, as_victim
from rules.city_killer.computer.questions import question_gains, surveillance_gain
from rules.city_killer.computer.routes import Planner
from rules.city_killer.computer.trying import after_card
from rules.city_killer.extensions.base import Play
from rules.city_killer.extensions.playing import CARDS
from rules.city_killer.state import Duty, Secrets, Town, Verb
from rules.moves import Action

# The best first.
KEPT = ("panic", "double", "curfew", "gag", "hoax", "omerta", "sabotage", "lure", "eviction", "bomb", "bribe")
WORTH_A_SABOTAGE = ("lineup", "warrant", "profile", "wiretap", "dossier")
# Bystanders who are together less suspect than this are worth more dead than alive.
NO_COVER = 0.02

Picks = tuple[int | str, ...]


def choose(town: Town, secrets: Secrets, options: list[Action]) -> Action | None:
    """None where no card comes into it."""
    known, task = beliefs(town), town.task
    if not known.charges:
        return None
    match task.duty:
        case Duty.KEEP_CARD:
            return min(options, key=lambda each: KEPT.index(str(each.args[0])))
        case Duty.CONCEDE:
            return min(options, key=lambda each: _giveaway(town, secrets, known, each))
        case Duty.AIM:
            best = min(
                _aims(town, task.card, tuple(task.picks)),
                key=lambda each: _harm(town, secrets, known, task.card, each),
            )
            return next(each for each in options if each.args == (best[len(task.picks)],))
    plays = (each for each in options if each.verb == Verb.PLAY)
    passing = Action(Verb.PASS) if Action(Verb.PASS) in options else None
    return next((each for each in plays if _is_time(town, secrets, known, str(each.args[0]))), passing)


def _is_time(town: Town, secrets: Secrets, known: Beliefs, card: str) -> bool:
    """No search comes before a card is shown, or the computer's pace would tell what it holds."""
    match card:
        case "lure":
            return len(night.victims(town, secrets)) < FEW_VICTIMS
        case "bomb":
            return _bomb_pays(town, secrets, known)
        case "sabotage":
            return town.task.card in WORTH_A_SABOTAGE
        case "gag":
            return not night.may_lie(town, secrets, town.task.residents[0])
        case "bribe":
            return bool(town.cards.evidence)
    return True


def _bomb_pays(town: Town, secrets: Secrets, known: Beliefs) -> bool:
    crowds = [town.in_block(town.at[each]) for each in night.victims(town, secrets)]
    harmless = [crowd for crowd in crowds if sum(known.suspects.get(each, 0) for each in crowd) < NO_COVER]
    return 2 * sum(len(crowd) > 1 for crowd in harmless) > len(crowds)


def _aims(town: Town, card: str, picks: Picks) -> Iterator[Picks]:
    """Every way to complete the card's choices."""
    aims = CARDS[card].aims
    if len(picks) == len(aims):
        yield picks
        return
    for action in aims[len(picks)].options(Play(town, picks)):
        yield from _aims(town, card, picks + action.args)


def _harm(town: Town, secrets: Secrets, known: Beliefs, card: str, picks: Picks) -> float:
    """How well things go for the detective after this card."""
    match card, picks:
        case "lure", (int(resident), int(block)):
            moved = with_resident(town, resident, block)
            return as_victim(town, secrets, known, resident) - as_victim(moved, secrets, known, resident)
        case "double", (int(resident),):
            return surveillance_gain(town, known, resident)
        case "bribe", (str(hidden),):
            return WANTED.index(hidden)
    return Planner(after_card(town, card, picks), known, looks_ahead=False).best_route().worth


def _giveaway(town: Town, secrets: Secrets, known: Beliefs, action: Action) -> float:
    if action.verb == Verb.MOTIVE:
        return known.motives.get(str(action.args[0]), 0)
    return max(question_gains(known, action.number()).values()) - night.may_lie(
        town, secrets, action.number()
    )
