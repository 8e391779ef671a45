"""Which of a grammar's terms a typed word may be: as it stands, inflected, or mistyped."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache

from rapidfuzz import process
from rapidfuzz.distance import OSA

from telegram_bot.language.phrases.notation import ANY_ENDING
from telegram_bot.language.words import fold

# Apostrophes, and the selector that follows an emoji.
_SILENT = dict.fromkeys(map(ord, "'’‘`´ʼ\N{VARIATION SELECTOR-16}"))
_REPEATS = re.compile(r"(.)\1+")
_SHORTEST_STEM = 3
_SHORTEST_PART = 3
_SHORTEST_WITH_LOST_LETTER = 5
_SHORTEST_WITH_WRONG_LETTER = 6
_SHORTEST_WITH_WRONG_START = 7
_SHORTEST_WITH_TWO_EDITS = 10


@dataclass(frozen=True, slots=True)
class Reading:
    terms: frozenset[str] = frozenset()
    mistyped: bool = False


class Spelling:
    def __init__(self, foldings: Mapping[str, str], endings: str) -> None:
        self._foldings = [(fold(letters), fold(folded)) for letters, folded in foldings.items()]
        self.endings = frozenset(self.fold(endings).split())

    def fold(self, text: str) -> str:
        folded = fold(text.translate(_SILENT))
        for letters, replacement in self._foldings:
            folded = folded.replace(letters, replacement)
        return folded

    def stems(self, word: str, shortest: int = _SHORTEST_STEM) -> set[str]:
        return {word, *(word[:cut] for cut in range(shortest, len(word)) if word[cut:] in self.endings)}


def is_slip(typed: str, meant: str) -> bool:
    """The shorter a word, the likelier that an edit makes another real word of it."""
    if len(meant) >= _SHORTEST_WITH_TWO_EDITS and typed[0] == meant[0]:
        return OSA.distance(typed, meant, score_cutoff=2) <= 2
    if OSA.distance(typed, meant, score_cutoff=1) > 1:
        return False
    if typed[0] != meant[0]:
        return len(meant) >= _SHORTEST_WITH_WRONG_START and len(typed) >= len(meant) - 1
    if len(typed) != len(meant):
        return len(meant) >= _SHORTEST_WITH_LOST_LETTER
    return sorted(typed) == sorted(meant) or len(meant) >= _SHORTEST_WITH_WRONG_LETTER


class Vocabulary:
    def __init__(self, spelling: Spelling, terms: Iterable[str]) -> None:
        self._spelling = spelling
        listed = set(terms)
        self._whole = {term for term in listed if not term.endswith(ANY_ENDING)}
        self._beginnings = {term[:-1] for term in listed - self._whole}
        self._by_stem: dict[str, set[str]] = defaultdict(set)
        self._by_letters: dict[str, set[str]] = defaultdict(set)
        for term in self._whole:
            self._by_letters[_REPEATS.sub(r"\1", term)].add(term)
            for stem in spelling.stems(term, _SHORTEST_STEM + 1):
                self._by_stem[stem].add(term)
        self._words = sorted(self._whole)
        self._long_beginnings: dict[int, list[str]] = defaultdict(list)
        for each in sorted(self._beginnings):
            if len(each) >= _SHORTEST_WITH_LOST_LETTER:
                self._long_beginnings[len(each)].append(each)
        self.read = lru_cache(maxsize=4096)(self._read)

    def parts(self, word: str) -> tuple[str, ...]:
        """An unknown word may be a compound of two known ones."""
        if not self.as_written(word) and not self.read(word).terms:
            for cut in range(len(word) - _SHORTEST_PART, _SHORTEST_PART, -1):
                if self.as_written(word[:cut]) and self.as_written(word[cut:]):
                    return word[:cut], word[cut:]
        return (word,)

    def _read(self, word: str) -> Reading:
        if terms := self.as_written(word) or self._drawn_out(word) or self._inflected(word):
            return Reading(frozenset(terms))
        return Reading(frozenset(self._corrections(word)), mistyped=True)

    def as_written(self, word: str) -> set[str]:
        is_listed = word in self._whole
        terms = {
            word[:cut] + ANY_ENDING
            for cut in range(1, len(word) + 1)
            if word[:cut] in self._beginnings and self._may_end(word[:cut], word[cut:], is_listed)
        }
        return terms | {word} if is_listed else terms

    def _may_end(self, stem: str, ending: str, is_listed: bool) -> bool:
        """Many unrelated words begin with the same few letters."""
        if not ending or ending in self._spelling.endings:
            return True
        if len(stem) <= _SHORTEST_STEM:
            return len(ending) <= len(stem) and not is_listed
        return len(ending) <= 2 * (len(stem) - 2)

    def _drawn_out(self, word: str) -> set[str]:
        single = _REPEATS.sub(r"\1", word)
        if single == word:
            return set()
        near = {each for each in self._by_letters.get(single, ()) if len(each) < len(word)}
        return {term for each in near | {single} for term in self.as_written(each)}

    def _inflected(self, word: str) -> set[str]:
        stems = self._spelling.stems(word, _SHORTEST_STEM + 1)
        return {term for stem in stems for term in self._by_stem.get(stem, ())}

    def _corrections(self, word: str) -> Iterator[str]:
        if len(word) < _SHORTEST_STEM or not word.isalpha():
            return
        for meant in _near(word, self._words, 2):
            if is_slip(word, meant):
                yield from self.as_written(meant)
        for length in range((len(word) + 1) // 2, len(word) + 2):
            for typed in {word[: length - 1], word[:length], word[: length + 1]}:
                for meant in _near(typed, self._long_beginnings.get(length, []), 1):
                    # Where a stem's last letter is missing, the word may well be another one.
                    ends_alike = typed[-1] in meant[-2:] and not meant.startswith(typed)
                    if is_slip(typed, meant) and (typed == word or ends_alike):
                        yield meant + ANY_ENDING


def _near(word: str, choices: list[str], edits: int) -> list[str]:
    found = process.extract(word, choices, scorer=OSA.distance, score_cutoff=edits, limit=None)
    return [choice for choice, _, _ in found]
