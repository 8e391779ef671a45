"""Games as people name them, one or several in a row: `blckout 30m, stories, killer`."""

import re
from functools import cache

from markupsafe import Markup
from pydantic import BaseModel

from telegram_bot.language.words import DeclinedError, Words, fold
from telegram_bot.screens.registry import PRESENTERS

MOST_GAMES = 6
_LONGEST_PLAN = 300
# A comma between digits is a decimal point.
_SEPARATOR = re.compile(r"(?<![0-9]),|,(?![0-9])|[;+\n]")


class Item(BaseModel):
    """The option words are kept as typed, since what they mean can depend on the games played till then."""

    kind: str
    typed: str = ""
    language: str

    def label(self, words: Words) -> Markup:
        title = words(f"{self.kind}.title")
        return Markup("{} ({})").format(title, self.typed) if self.typed else title


def game_named(text: str, words: Words) -> str | None:
    return _names(words).get(tuple(fold(text).split()))


def read_plan(text: str, words: Words, usage: str) -> list[Item]:
    """Words before a game's name count as its options too. `usage` answers a text that names none."""
    if len(text) > _LONGEST_PLAN:
        raise DeclinedError(usage)
    games: list[tuple[str, list[str]]] = []
    for part in _SEPARATOR.split(text):
        games += _games_in(part.split(), words, usage)
    if not games:
        raise DeclinedError(usage)
    if len(games) > MOST_GAMES:
        raise DeclinedError("plan.too_long", most=MOST_GAMES)
    return [Item(kind=kind, typed=" ".join(typed), language=words.language) for kind, typed in games]


def _games_in(tokens: list[str], words: Words, usage: str) -> list[tuple[str, list[str]]]:
    names, links = _names(words), words.spellings("then")
    games: list[tuple[str, list[str]]] = []
    options: list[str] = []
    while tokens:
        ahead = tuple(fold(token).strip("/:.!") for token in tokens)
        name = max((each for each in names if ahead[: len(each)] == each), key=len, default=None)
        if name:
            options = [] if games else options
            games.append((names[name], options))
        elif ahead[0] not in links:
            name = None
            options.append(tokens[0])
        tokens = tokens[len(name) if name else 1 :]
    if options and not games:
        raise DeclinedError(usage)
    return games


@cache
def _names(words: Words) -> dict[tuple[str, ...], str]:
    return {tuple(name.split()): kind for kind in PRESENTERS for name in words.spellings(f"game.{kind}")}
