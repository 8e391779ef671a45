"""What the host needs of a game besides its rules: options, content and screens."""

import random
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, Literal

from markupsafe import Markup

from rules.game import Game, Model, ViewT
from rules.moves import Action, Event, Move
from telegram_bot.content.own import Pack
from telegram_bot.language.words import Words
from telegram_bot.screens.screen import Button, Screen
from telegram_bot.screens.stage import ContentT, Stage

Options = dict[str, Any]
# The host adds this option to a game whose rounds wait for `Order.BELL`: the seconds between bells.
SLOW = "slow"


@dataclass(frozen=True)
class Setting:
    """A group's choice. Its button steps through `steps`; a command can set any value up to `most`."""

    name: str
    unit: Literal["seconds", "shots", "switch"]
    default: int
    steps: tuple[int, ...] = (1, 0)
    off: int = 0
    most: int = 1


class Presenter(ABC, Generic[ContentT, ViewT]):
    """Its messages are `<game>.title`, `.pitch`, `.rules` and `.usage`, and whatever its screens use."""

    game: Game[Any, Any, ViewT]
    content_type: type[ContentT]
    settings: ClassVar[tuple[Setting, ...]] = ()
    # What one can join as, such as sober, and the mark beside such a name.
    traits: ClassVar[dict[str, str]] = {}
    # Traits that need a private chat with the bot, and can be taken in the lobby only.
    secret_roles: ClassVar[tuple[str, ...]] = ()
    can_be_slow: ClassVar[bool] = False
    # Verbs that count also in reply to an earlier board.
    lasting_verbs: ClassVar[tuple[str, ...]] = ()
    # Commands of its own that need no running game.
    commands: ClassVar[dict[str, Callable[[str, Words], Screen]]] = {}

    @property
    def name(self) -> str:
        return self.game.name

    @abstractmethod
    def content(self) -> ContentT:
        """What a game that begins now is played with."""

    def with_packs(self, content: ContentT, packs: Sequence[Pack], language: str) -> ContentT:
        """With what it can use of a group's own packs."""
        return content

    def default_options(self, played: Sequence[str]) -> Options:
        """`played` has the group's items from `played` and `outcome`, oldest first."""
        return {}

    def rematch_options(self, options: Options, played: Sequence[str]) -> Options:
        """For the game after one with these `options`."""
        return options

    @abstractmethod
    def read_options(self, text: str, words: Words, current: Options) -> Options:
        """What the words make of the `current` options. Raises `DeclinedError`."""

    @abstractmethod
    def option_choices(self, options: Options, words: Words) -> list[tuple[str, str]]:
        """The lobby's option buttons: a label, and the English option words that a tap sets."""

    @abstractmethod
    def lobby_note(self, options: Options, words: Words) -> Markup:
        """What those who join should know."""

    @abstractmethod
    def join_buttons(self, game_id: int, words: Words) -> list[Button]: ...

    @abstractmethod
    def setup(
        self,
        options: Options,
        settings: Mapping[str, int],
        content: ContentT,
        played: Sequence[str],
        chance: random.Random,
    ) -> Model: ...

    @abstractmethod
    def page(self, view: ViewT) -> str:
        """Changes when the game needs a new message. A game with a result is on `LAST_PAGE`."""

    @abstractmethod
    def board(self, view: ViewT, stage: Stage[ContentT]) -> Screen: ...

    @abstractmethod
    def score(self, view: ViewT, stage: Stage[ContentT]) -> Markup: ...

    def backdrop(self, view: ViewT, stage: Stage[ContentT]) -> Screen | None:
        """A message that goes before the board, such as a picture. It names its own page."""
        return None

    def is_passing(self, view: ViewT) -> bool:
        """The computer moves on at once, so this board is not worth a message."""
        return False

    def private_seats(self, view: ViewT) -> list[int]:
        """Who has a board in a private chat. They share it, and can write to each other."""
        return []

    def private_board(self, view: ViewT, stage: Stage[ContentT]) -> Screen:
        """From such a seat's own view. It names its own page."""
        raise NotImplementedError

    def toast(self, action: Action, view: ViewT, stage: Stage[ContentT]) -> Markup | None:
        """The answer to a tap that was taken. `view` is the one after it."""
        return None

    def free_text(self, text: str, view: ViewT) -> Action | None:
        """What a reply to the bot means now. None for table talk."""
        return None

    def think(self, timer: str, view: ViewT, stage: Stage[ContentT]) -> Callable[[], Move] | None:
        """Slow work that answers a timer. It runs outside any transaction."""
        return None

    def played(self, event: Event) -> str | None:
        """The piece of content that the group knows from this event on."""
        return None

    def outcome(self, view: ViewT) -> str | None:
        """What the group remembers of a finished game. Unlike a piece of content, it can repeat."""
        return None

    def feats(self, view: ViewT, seat: int) -> dict[str, int]:
        """A seat's figures from a finished game, for statistics. With none, the game does not count."""
        return {}

    def spoken(self, view: ViewT, stage: Stage[ContentT]) -> str | None:
        """What the host reads aloud when this page is new. Plain text."""
        return None
