"""The words of `locales/*/when.yaml`. English ones count unless the language redefines them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import product
from typing import Any

import yaml

from telegram_bot.language.catalogs import FALLBACK
from telegram_bot.language.words import fold, words_in
from telegram_bot.paths import shipped

# What the games count. A number before such a word is never part of a time.
_COUNTED = ("rounds", "points", "shots")
_UNITS = {"seconds": "SEC", "minutes": "MIN", "hours": "HOUR"}
_WHOLE_NUMBER = r"(?<![0-9][.:/-])(?<![0-9])([0-9]{1,4})(?![.:]?[0-9])"


@dataclass(frozen=True)
class Glossary:
    """In a spelling, `#` is a whole number; in its meaning, `#1` is the first of them."""

    pattern: re.Pattern[str]
    # By the number of the empty group that ends each spelling: its meaning and the group of its first number.
    meanings: dict[int, tuple[str, int]]

    def meaning(self, match: re.Match[str]) -> str:
        meaning, first = self.meanings[match.lastindex or 0]
        return re.sub(r"#(\d)", lambda number: match[first + int(number[1]) - 1], meaning)


@cache
def data(language: str) -> dict[str, Any]:
    text = (shipped("locales") / language / "when.yaml").read_text(encoding="utf-8")
    sections: dict[str, Any] = yaml.load(text, getattr(yaml, "CBaseLoader", yaml.BaseLoader))
    return sections


def entries(language: str, section: str) -> Iterator[tuple[str, str]]:
    """Each folded spelling with its meaning."""
    for meaning, listed in data(language)[section].items():
        for spelling in listed.split(","):
            yield fold(spelling.strip()), meaning


@cache
def number_words(language: str) -> Glossary:
    return _glossary(dict([*_numbers(FALLBACK), *_numbers(language)]))


@cache
def time_words(language: str) -> Glossary:
    words = words_in(language)
    meanings = {spelling: "COUNT" for name in _COUNTED for spelling in words.spellings(name)}
    meanings |= {spelling: unit for name, unit in _UNITS.items() for spelling in words.spellings(name)}
    return _glossary(meanings | dict([*entries(FALLBACK, "words"), *entries(language, "words")]))


def _numbers(language: str) -> Iterator[tuple[str, str]]:
    simple = list(entries(language, "numbers"))
    yield from simple
    tens = [each for each in simple if re.fullmatch("[2-5]0", each[1])]
    ones = [each for each in simple if re.fullmatch(r"[1-9](-\D+)?", each[1])]
    for (ten, first), (one, second) in product(tens, ones):
        yield fold(data(language)["compound"]).format(tens=ten, ones=one), first[0] + second


def _glossary(meanings: dict[str, str]) -> Glossary:
    choices: list[str] = []
    groups: dict[int, tuple[str, int]] = {}
    group = 0
    for spelling in sorted(meanings, key=len, reverse=True):
        choices.append(f"{_pattern(spelling)}()")
        first, group = group + 1, group + spelling.count("#") + 1
        groups[group] = meanings[spelling], first
    return Glossary(re.compile(rf"(?:(?<![^\W\d])|(?=[0-9]))(?:{'|'.join(choices)})(?![^\W\d])"), groups)


def _pattern(spelling: str) -> str:
    body = re.escape(spelling).replace(r"\#\ ", r"\#\s?").replace(r"\ ", "[ -]").replace(r"\#", _WHOLE_NUMBER)
    return rf"(?<![0-9.:]){body}" if spelling[0].isdigit() else body
