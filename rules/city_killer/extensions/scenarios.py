"""The scenarios' special rules. Their maps, motives and stories are content."""

from rules.city_killer import investigation, motives
from rules.city_killer.city import ADJACENT, BLOCKS, CENTRE, CORNERS
from rules.city_killer.extensions import playing
from rules.city_killer.extensions.base import Extension, Play
from rules.city_killer.extensions.special_moves import SPECIAL_MOVES, sick
from rules.city_killer.pieces import Force, Span
from rules.city_killer.state import Duty, Secrets, Side, State, Surveillance, Task, Town, Verb, Window
from rules.moves import Action, Event

FIRST_PATIENTS = 3


class SpecialRule(Extension):
    """`move` is the detective's, once a turn for an action unless it is free. `plot` is the killer's."""

    def __init__(self, move: str = "", plot: str = "", *, is_free: bool = False) -> None:
        self.move, self.plot, self.is_free = move, plot, is_free

    def options(self, town: Town, secrets: Secrets | None) -> list[Action]:
        if not self.move or not (self.is_free or investigation.can_do(town, self.move)):
            return []
        return [Action.of(Verb.PLAY, self.move)] if SPECIAL_MOVES[self.move].is_playable(town, None) else []

    def take(self, state: State, action: Action) -> list[Event]:
        if not self.is_free:
            investigation.spend(state.town, self.move)
        return playing.go_on(state, Task(duty=Duty.AIM, card=self.move))

    def dawn(self, state: State) -> list[Event]:
        if not (self.plot and state.town.fresh_murder):
            return []
        return playing.go_on(
            state, Task(duty=Duty.AIM, side=Side.KILLER, card=self.plot, window=Window.CHOICE)
        )


class Counterfeiters(SpecialRule):
    def set_up(self, state: State) -> None:
        Play(state.town).leave(Force.UNPROVEN, Span.GAME)


class LiveBait(SpecialRule):
    def nightfall(self, state: State) -> list[Event]:
        """Bait that is left alone says as much as a "no" under surveillance."""
        town = state.town
        spared = [
            each
            for each in town.living()
            if town.under(Force.BAIT, each) and each != state.secrets.plan.victim
        ]
        town.surveillance += [
            Surveillance(target=each, answer=False, round=town.round, fits=motives.fits(town, each))
            for each in spared
        ]
        return [Event("bait_refused", None, {"resident": each}) for each in spared]


class Dynamite(SpecialRule):
    def evening(self, state: State) -> list[Event]:
        town, events = state.town, []
        for block in town.blocks(Force.DYNAMITE):
            town.buildings.pop(block, None)
            shaken = [each for each in town.living() if town.at[each] in (block, *ADJACENT[block])]
            shaken = [each for each in shaken if each not in town.scared]
            town.scared += shaken
            events.append(Event("exploded", None, {"block": block}))
            events += [Event("intimidated", None, {"resident": each}) for each in shaken]
        return events


class Poison(SpecialRule):
    def dawn(self, state: State) -> list[Event]:
        town, turn = state.town, state.town.turn
        doses = town.count(Force.POISON)
        turn.moves, turn.actions = max(1, turn.moves - doses), max(1, turn.actions - doses)
        return [Event("poisoned")] if doses else []

    def evening(self, state: State) -> list[Event]:
        return [] if self.move in state.town.turn.used else Play(state.town).leave(Force.POISON, Span.GAME)


class Plague(SpecialRule):
    def set_up(self, state: State) -> None:
        _infect(state.town, state.chance().sample(state.town.living(), FIRST_PATIENTS))

    def evening(self, state: State) -> list[Event]:
        town, ill = state.town, sick(state.town)
        well = [each for each in town.living() if each not in ill]
        exposed = [each for each in well if town.at[each] in {town.at[patient] for patient in ill}]
        others = [each for each in well if each not in exposed]
        return _infect(town, exposed + state.chance().sample(others, min(1, len(others))))


def _infect(town: Town, residents: list[int]) -> list[Event]:
    for each in residents:
        Play(town).leave(Force.SILENT, Span.GAME, resident=each)
    return [Event("infected", None, {"resident": each}) for each in residents]


class Outskirts(SpecialRule):
    def set_up(self, state: State) -> None:
        for block in BLOCKS:
            if block not in (*CENTRE, *CORNERS):
                Play(state.town).leave(Force.TRACE, Span.GAME, block=block)


SPECIAL_RULES = {
    "counterfeiters": Counterfeiters("raid"),
    "live-bait": LiveBait("bait"),
    "brutal-cop": SpecialRule("grilling"),
    "dynamite": Dynamite("defuse", plot="dynamite"),
    "poison": Poison("antidote"),
    "plague": Plague("vaccine"),
    "outskirts": Outskirts("trace", is_free=True),
    "fires": SpecialRule(plot="arson"),
}
