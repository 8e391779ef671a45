"""What a game's screens know besides its view: who sits where, and in which language."""

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from markupsafe import Markup
from pydantic import BaseModel

from rules.moves import Action, Event
from telegram_bot.content.texts import Text, in_language
from telegram_bot.language.words import Words
from telegram_bot.screens.presses import MENU, Press
from telegram_bot.screens.screen import Button, Style, shortened

ContentT = TypeVar("ContentT", bound=BaseModel)
_TURNS_TEXT_ROUND = {"R", "AL", "RLE", "RLO", "RLI", "LRE", "LRO", "LRI", "FSI"}
_LATEST_NEWS = 8
# The user of a seat whose owner has had their data erased.
FORGOTTEN = 0


class Seat(BaseModel):
    """A player. A guest plays on the phone of `user`."""

    # Stays the same when others leave a lobby.
    key: int
    user: int
    name: str
    username: str | None = None
    guest: bool = False
    traits: list[str] = []

    @property
    def shown(self) -> str:
        return isolated(self.name)

    @property
    def mention(self) -> Markup:
        return Markup.escape(self.shown) if self.is_forgotten else mention(self.user, self.name)

    @property
    def is_forgotten(self) -> bool:
        return self.user == FORGOTTEN


def mention(user: int, name: str) -> Markup:
    return Markup('<a href="tg://user?id={}">{}</a>').format(user, isolated(name))


def short_name(name: str, longest: int) -> str:
    """Its end stays, since that tells namesakes apart."""
    return isolated(name if len(name) <= longest else shortened(name, longest - 4) + name[-4:])


def isolated(name: str) -> str:
    """Keeps a right-to-left name from turning the rest of its line round."""
    if any(unicodedata.bidirectional(letter) in _TURNS_TEXT_ROUND for letter in name):
        return f"\N{FIRST STRONG ISOLATE}{name}\N{POP DIRECTIONAL ISOLATE}"
    return name


@dataclass(frozen=True)
class Stage(Generic[ContentT]):
    game_id: int
    step: int
    words: Words
    seats: list[Seat]
    content: ContentT
    news: list[Event]
    seconds_left: dict[str, float]
    # The arguments of the menu button that was tapped last, since the last move.
    menu: tuple[int | str, ...] = ()
    # Seats that need a private chat with the bot and have none.
    unreachable: frozenset[int] = frozenset()
    # In a slow game, when the next round is due, such as "Sat 20:00".
    next_round: Markup | None = None
    # Once the game is over: what the group has played of this game, this one's outcome last.
    played: Sequence[str] = ()

    def name(self, seat: int) -> str:
        return self.seats[seat].shown

    def text(self, text: Text) -> str:
        return in_language(text, self.words.language)

    def button(self, label: str, verb: str, *args: int | str, style: Style | None = None) -> Button:
        return Press(self.game_id, self.step, Action(verb, args)).button(label, style)

    def menu_button(self, label: str, *menu: int | str) -> Button:
        return self.button(label, MENU, *menu)

    def latest_news(self) -> list[Event]:
        return self.news[-_LATEST_NEWS:]

    def plain_news(self, event: Event) -> Markup:
        """For an event whose message needs only its seat's name and its seconds."""
        return self.words(
            f"news.{event.kind}",
            name="" if event.seat is None else self.name(event.seat),
            time=self.words.duration(int(event.facts.get("seconds", 0))),
        )
