"""Finds the dictionary forms that an inflected word may belong to, by tables of endings.

A stemmer would do less: it knows no irregular forms, needs the diacritics that players leave out, and
gives a dancer and a dance one stem.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping

from telegram_bot.matcher.wordlists import ANY_ENDING, EXACT

_NO_ENDING = "-"
_WHOLE_WORD = "^"
_SHORTEST_STEM = 2
_SHORTEST_ROOT = 4
"""An ending of this length is a word's root, and needs no stem before it."""
_UNCHANGED = frozenset({""})


class Inflector:
    def __init__(self, tables: Iterable[tuple[str, str]], invariable: frozenset[str]) -> None:
        self._invariable = invariable
        self._endings: dict[str, frozenset[str]] = {}
        for cited, forms in tables:
            endings = frozenset(form.replace(_NO_ENDING, "") for form in forms.split())
            for ending in cited.split():
                key = ending.replace(_NO_ENDING, "")
                self._endings[key] = self._endings.get(key, frozenset()) | endings

    def paradigms(self, term: str) -> Iterator[tuple[str, frozenset[str]]]:
        """Each stem of a term, with the endings that it takes."""
        yield term.strip(EXACT + ANY_ENDING), _UNCHANGED
        if term.startswith(EXACT) or term.endswith(ANY_ENDING) or term in self._invariable:
            return
        if forms := self._endings.get(EXACT + term):
            yield "", forms
            return
        if forms := self._endings.get(_WHOLE_WORD + term):
            yield "", forms
        for cut in range(len(term) + 1):
            endings = self._endings.get(term[cut:])
            if endings and (cut >= _SHORTEST_STEM or len(term) - cut >= _SHORTEST_ROOT):
                yield term[:cut], endings

    def forms(self, term: str) -> set[str]:
        return {stem + ending for stem, endings in self.paradigms(term) for ending in endings}


class WordIndex:
    def __init__(self, inflector: Inflector, spellings: Mapping[str, str]) -> None:
        self._stems: dict[str, list[tuple[str, frozenset[str] | None]]] = defaultdict(list)
        for term, spelling in spellings.items():
            if term.endswith(ANY_ENDING):
                self._stems[spelling[:-1]].append((term, None))
                continue
            for stem, endings in inflector.paradigms(spelling):
                if stem:
                    self._stems[stem].append((term, endings))
                else:
                    for form in endings:
                        self._stems[form].append((term, _UNCHANGED))

    def terms(self, word: str) -> set[str]:
        stems = self._stems
        return {
            term
            for cut in range(1, len(word) + 1)
            if word[:cut] in stems
            for term, endings in stems[word[:cut]]
            if endings is None or word[cut:] in endings
        }
