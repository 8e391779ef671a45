"""The computer detective's cards and special moves: which to buy, when to play them, and on what."""

from collections.abc import Callable

from rules.city_killer.computer.evidence import Beliefs, beliefs
from rules.city_killer.computer.questions import entropy, question_gains, surest_question, surveillance_gain
from rules.city_killer.computer.routes import Planner
from rules.city_killer.computer.trying import after_card
from rules.city_killer.extensions.intuition import DECK
from rules.city_killer.state import Duty, Town, Verb
from rules.moves import Action

# The best first.
WANTED = (
    "lineup", "warrant", "profile", "wiretap", "dossier", "shortcut", "comfort", "veto", DECK,
    "summons", "bodyguard", "cordon",
)  # fmt: skip
WORTH_A_VETO = ("panic", "bomb", "omerta", "curfew", "hoax", "double", "gag")
# In bits: a card that adds less to the turn is kept for a better one.
WORTH_A_CARD = 0.05


def choose(town: Town, options: list[Action]) -> Action | None:
    """None where no card comes into it."""
    known = beliefs(town)
    if not known.charges:
        return None
    match town.task.duty:
        case Duty.INVESTIGATE if not town.turn.witnesses:
            return _in_the_turn(town, known, options)
        case Duty.REACT:
            return Action.of(Verb.PLAY, "veto") if town.task.card in WORTH_A_VETO else Action(Verb.PASS)
        case Duty.KEEP_TOKEN:
            return min(options, key=lambda each: sum(held in each.args for held in town.cards.evidence))
        case Duty.AIM:
            worth = _AIMS.get(town.task.card, _for_the_route)
            return max(options, key=lambda each: worth(town, known, each))
    return None


def _in_the_turn(town: Town, known: Beliefs, options: list[Action]) -> Action | None:
    held, offers = town.cards.held, [str(each.args[0]) for each in options if each.verb == Verb.BUY]
    if held and (play := Action.of(Verb.PLAY, held)) in options and (offers or _is_time(town, known, held)):
        return play
    if offers and (held is None or min(map(WANTED.index, offers)) < WANTED.index(held)):
        return Action.of(Verb.BUY, min(offers, key=WANTED.index))
    trace = Action.of(Verb.PLAY, "trace")
    return trace if trace in options and entropy(known.motives.values()) > 0 else None


def _is_time(town: Town, known: Beliefs, card: str) -> bool:
    match card:
        case "shortcut":
            return _route(after_card(town, card, []), known) > _route(town, known) + WORTH_A_CARD
        case "comfort":
            best = max(_route(after_card(town, card, [each]), known) for each in town.scared)
            return best > _route(town, known) + WORTH_A_CARD
        case "wiretap":
            return town.watched is None
        case "profile":
            return len(known.motives) > 1
    return True


def _route(town: Town, known: Beliefs) -> float:
    return Planner(town, known, looks_ahead=False).best_route().worth


def _for_the_route(town: Town, known: Beliefs, action: Action) -> float:
    return _route(after_card(town, town.task.card, action.args), known)


def _lineup(town: Town, known: Beliefs, action: Action) -> float:
    if action.verb == Verb.RESIDENT:
        return max(question_gains(known, action.number()).values())
    return question_gains(known, int(town.task.picks[-1]))[str(action.args[0])]


def _true_answer(town: Town, known: Beliefs, action: Action) -> float:
    """Whoever is grilled takes their whole group out of the game, so a small one is best."""
    if action.verb == Verb.RESIDENT:
        return -len(town.talkers(town.members(town.residents[action.number()].group)))
    return action.args[0] == surest_question(known)[1]


def _likeliest_motive(town: Town, known: Beliefs, action: Action) -> float:
    return known.motives.get(str(action.args[0]), 0)


def _honest_witnesses(town: Town, known: Beliefs, action: Action) -> float:
    """In a block, or of a group or an age."""
    (target,) = action.args
    return sum(
        max(question_gains(known, each).values())
        for each in town.talkers(town.living())
        if target in (town.at[each], town.residents[each].group, town.residents[each].age)
    )


def _surveillance(town: Town, known: Beliefs, action: Action) -> float:
    return surveillance_gain(town, known, action.number())


_AIMS: dict[str, Callable[[Town, Beliefs, Action], float]] = {
    "lineup": _lineup,
    "grilling": _true_answer,
    "defuse": _true_answer,
    "profile": _likeliest_motive,
    "trace": _likeliest_motive,
    "summons": _honest_witnesses,
    "cordon": _honest_witnesses,
    "bodyguard": _honest_witnesses,
    "wiretap": _surveillance,
    "bait": _surveillance,
    "raid": lambda town, known, action: known.as_allies(str(action.args[0])),
}
