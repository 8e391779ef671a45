"""Reads an unknown word as a slip of the finger, where that is likelier than another real word."""

from collections import defaultdict
from collections.abc import Iterable

from rapidfuzz import process
from rapidfuzz.distance import OSA, Prefix

from telegram_bot.matcher.language import Language

SHORTEST_TYPO = 4
_SHORTEST_WITH_WRONG_KEY = 5
_SHORTEST_WITH_LOST_LETTER = 6
_SHORTEST_WITH_ANY_EDIT = 9


def _edges(word: str) -> tuple[tuple[str, str], ...]:
    """One edit leaves the second letter or the last one alone, which narrows the search."""
    return (word[:2], ""), (word[:1], word[-1:])


class Corrector:
    def __init__(self, language: Language, terms: Iterable[str]) -> None:
        self._slips = language.slips
        self._forms: dict[tuple[str, str, int], list[str]] = defaultdict(list)
        for form in {form for term in terms for form in language.forms(term)}:
            for start, end in _edges(form):
                self._forms[start, end, len(form)].append(form)

    def corrections(self, typed: str) -> list[str]:
        """The words one edit away. The first letter is taken to be right."""
        return [
            form
            for length in range(max(len(typed) - 1, SHORTEST_TYPO), len(typed) + 2)
            for start, end in _edges(typed)
            if (forms := self._forms.get((start, end, length)))
            for form, _, _ in process.extract(typed, forms, scorer=OSA.distance, score_cutoff=1, limit=None)
            if self._is_slip(typed, form)
        ]

    def _is_slip(self, typed: str, meant: str) -> bool:
        if len(meant) >= _SHORTEST_WITH_ANY_EDIT:
            return True
        at = Prefix.similarity(typed, meant)
        if len(typed) < len(meant):
            return len(meant) >= _SHORTEST_WITH_LOST_LETTER or meant[at] == meant[at - 1]
        roomy = len(meant) >= _SHORTEST_WITH_WRONG_KEY
        if len(typed) > len(meant):
            beside = typed[at - 1] + typed[at + 1 : at + 2]
            return typed[at] in beside or (roomy and any(typed[at] + key in self._slips for key in beside))
        swapped = typed[at + 1 :] != meant[at + 1 :]
        return swapped or (roomy and typed[at : at + 1] + meant[at : at + 1] in self._slips)
