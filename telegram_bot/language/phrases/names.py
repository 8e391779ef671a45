"""Words that no grammar can list: the players' names, and the words of a game's content."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice, product

from telegram_bot.language.phrases.grammar import Grammar
from telegram_bot.language.phrases.spelling import is_slip
from telegram_bot.language.phrases.spotting import Spot
from telegram_bot.language.phrases.tokens import Token

_WORD = re.compile(r"[^\W_]+")
_SHORTEST_KEYWORD = 3
_SHORTEST_PART = 4
_SHORTEST_SHARED_ROOT = 6
_MOST_SPELLINGS = 16


@dataclass(frozen=True, slots=True)
class Name:
    """Said in full, it competes with the grammar's patterns. A single word of it gives way to them."""

    concept: str
    text: str
    # Its words are ordinary ones, which may be derived from or compounded.
    prose: bool = False


def in_full(names: Iterable[Name], tokens: Sequence[Token], grammar: Grammar) -> Iterator[Spot]:
    for name in names:
        words = _words(name.text, grammar)
        for start in range(len(tokens) - len(words) + 1 if words else 0):
            here = tokens[start : start + len(words)]
            if len(words) == 1 and here[0].text in grammar.fillers:
                continue
            if all(_is_form(token.text, word, grammar) for token, word in zip(here, words, strict=True)):
                yield Spot(name.concept, tuple(range(start, start + len(words))))


def in_part(names: Sequence[Name], place: int, token: Token, grammar: Grammar) -> list[Spot]:
    """A word that several names share is spotted for each of them."""
    if len(token.text) < _SHORTEST_KEYWORD and token.terms:
        return []
    for is_like, mistyped in ((_is_same, False), (_is_form, False), (_is_kin, False), (_is_near, True)):
        found = {
            name.concept
            for name in names
            if (name.prose or is_like is not _is_kin)
            and any(is_like(token.text, word, grammar) for word in _keywords(name.text, grammar))
        }
        if found:
            return [Spot(concept, (place,), mistyped=mistyped) for concept in sorted(found)]
    return []


@lru_cache(maxsize=2048)
def _words(text: str, grammar: Grammar) -> tuple[str, ...]:
    return tuple(_WORD.findall(grammar.spelling.fold(text)))


@lru_cache(maxsize=2048)
def _keywords(text: str, grammar: Grammar) -> tuple[str, ...]:
    return tuple(word for word in _words(text, grammar) if word not in grammar.fillers)


@lru_cache(maxsize=8192)
def _stems(word: str, grammar: Grammar) -> frozenset[str]:
    """Also in Latin letters, since a name may be written in one script and said in another."""
    stems = grammar.spelling.stems(word)
    if grammar.latin.keys() & set(word):
        for stem in list(stems):
            spellings = product(*(grammar.latin.get(letter, [letter]) or [""] for letter in stem))
            stems.update(map("".join, islice(spellings, _MOST_SPELLINGS)))
    elif grammar.latin and len(word) > _SHORTEST_KEYWORD:
        stems.add(word.rstrip("aeiouy") or word)
    return frozenset(stems)


def _is_same(typed: str, word: str, grammar: Grammar) -> bool:
    return typed == word


def _is_form(typed: str, word: str, grammar: Grammar) -> bool:
    return not _stems(typed, grammar).isdisjoint(_stems(word, grammar))


def _is_kin(typed: str, word: str, grammar: Grammar) -> bool:
    """One is a part of the other, or both begin alike."""
    if len(typed) > _SHORTEST_SHARED_ROOT and typed[:_SHORTEST_SHARED_ROOT] == word[:_SHORTEST_SHARED_ROOT]:
        return True
    short, long = sorted((typed, word), key=len)
    parts = (stem for stem in _stems(short, grammar) if len(stem) >= _SHORTEST_PART)
    return any(long.startswith(part) or (len(part) > _SHORTEST_PART and part in long) for part in parts)


def _is_near(typed: str, word: str, grammar: Grammar) -> bool:
    return abs(len(typed) - len(word)) < 5 and any(
        is_slip(stem, meant) for stem in _stems(typed, grammar) for meant in _stems(word, grammar)
    )
