"""The two shapes in which rules are added: an extension with its hooks, and a card."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from rules.city_killer.pieces import Clue, Effect, Force, Span, Subject
from rules.city_killer.state import Duty, Secrets, Side, State, Town, Verb
from rules.moves import Action, Event


class Extension:
    def set_up(self, state: State) -> None:
        """After the deal."""

    def nightfall(self, state: State) -> list[Event]:
        """The killer's plan is final, and about to be carried out."""
        return []

    def dawn(self, state: State) -> list[Event]:
        """After the night, before the scene is cleared."""
        return []

    def evening(self, state: State) -> list[Event]:
        """After the detective's turn, before the groups move."""
        return []

    def options(self, town: Town, secrets: Secrets | None) -> list[Action]:
        """Beside the open task's own."""
        return []

    def take(self, state: State, action: Action) -> list[Event]:
        """Carries out one of its `options`."""
        raise NotImplementedError


@dataclass(frozen=True)
class Play:
    """A card being played, with what has been picked for it so far. Only the killer sees `secrets`."""

    town: Town
    picks: Sequence[int | str] = ()
    secrets: Secrets | None = None

    def number(self, position: int = -1) -> int:
        return int(self.picks[position])

    def word(self, position: int = -1) -> str:
        return str(self.picks[position])

    def leave(
        self,
        force: Force,
        until: Span,
        resident: int | None = None,
        block: int | None = None,
        value: str = "",
    ) -> list[Event]:
        self.town.effects.append(
            Effect(force=force, until=until, resident=resident, block=block, value=value)
        )
        return []

    def reveal(self, about: Subject, value: str) -> list[Event]:
        assert self.secrets
        clue = Clue(about=about, value=value, holds=self.town.is_so(about, value, self.secrets))
        self.town.clues.append(clue)
        return [Event("clue", None, {"about": about.value, "value": value, "holds": int(clue.holds)})]


@dataclass(frozen=True)
class Aim:
    """One choice that a card asks for. `asks` names its prompt."""

    asks: str
    options: Callable[[Play], list[Action]]
    # The killer makes this choice, though the card is the detective's.
    conceded: bool = False


def aim(verb: Verb, targets: Callable[[Play], Iterable[int | str]], asks: str = "") -> Aim:
    return Aim(asks or verb.value, lambda play: offer(verb, targets(play)))


def offer(verb: Verb, targets: Iterable[int | str]) -> list[Action]:
    return [Action.of(verb, each) for each in dict.fromkeys(targets)]


@dataclass(frozen=True)
class Card:
    """An Intuition card, or a scenario's special move. It is played while the task `moment` is open."""

    side: Side
    moment: Duty
    effect: Callable[[Play], list[Event]]
    aims: tuple[Aim, ...] = ()
    condition: Callable[[Play], bool] = lambda play: True
    copies: int = 1
    # Marked "!": the other side gets an evidence token or a card.
    costly: bool = False

    def is_playable(self, town: Town, secrets: Secrets | None) -> bool:
        play = Play(town, (), secrets)
        return (
            (town.task.side, town.task.duty) == (self.side, self.moment)
            and self.condition(play)
            and (not self.aims or bool(self.aims[0].options(play)))
        )


def cancel(play: Play) -> list[Event]:
    """Takes the reaction's window off the queue, and the card that waits behind it."""
    cancelled = play.town.tasks[1].card
    del play.town.tasks[:2]
    return [Event("cancelled", None, {"card": cancelled})]
