"""A phrase as concepts in clauses, and how seriously each clause is meant."""

import unicodedata
from collections.abc import Iterable, Sequence
from enum import IntEnum

from telegram_bot.language.phrases import names as naming
from telegram_bot.language.phrases.grammar import Grammar
from telegram_bot.language.phrases.names import Name
from telegram_bot.language.phrases.spotting import Spot, longest, matches
from telegram_bot.language.phrases.tokens import split

NOT, QUESTION, REQUEST = "not", "question", "request"
# Not meant for now, or not for sure. A condition or an alternative holds for its whole sentence.
ASIDE, WHEN, IF, OR = "aside", "when", "if", "or"
SOMEBODY, PLAYER, NUMBER = "somebody", "player.", "number"
HEDGES = (NOT, QUESTION, ASIDE, WHEN, IF, OR, SOMEBODY, PLAYER)
_MOST_UNKNOWN = 4


class Certainty(IntEnum):
    NONE = 0
    # Worth a button.
    POSSIBLE = 1
    # Meant, unless the phrase has something plainer, or was only overheard.
    LIKELY = 2
    PLAIN = 3


class Utterance:
    """Concepts without a dot always count; of the others, those that begin with one of `topics`."""

    def __init__(self, text: str, grammar: Grammar, topics: tuple[str, ...], names: Sequence[Name]) -> None:
        self.text = unicodedata.normalize("NFC", text)
        self.tokens = split(text, grammar)
        self._grammar = grammar
        self._names = names
        found = [
            *matches(self.tokens, grammar, lambda concept: "." not in concept or concept.startswith(topics)),
            *naming.in_full(names, self.tokens, grammar),
        ]
        self._parts_of_names: dict[int, list[Spot]] = {}
        self._dropped: set[Spot] = set()
        self._settle(found)
        while unfounded := set(filter(self._is_unfounded, self.spots)):
            self._dropped |= unfounded
            self._settle([spot for spot in found if spot not in self._dropped])

    def all(self, *concepts: str) -> list[Spot]:
        return [spot for spot in self.spots if spot.is_a(*concepts)]

    def meant(self, *concepts: str, despite: Sequence[str] = ()) -> list[Spot]:
        """Those that no hedge takes back."""
        hedges = [hedge for hedge in HEDGES if hedge not in despite]
        return [spot for spot in self.all(*concepts) if not self.is_hedged(spot, *hedges)]

    def is_hedged(self, spot: Spot, *hedges: str) -> bool:
        clause, sentence = self.clause(spot), self.tokens[spot.start].sentence
        if QUESTION in hedges and self._ends_in_question_mark(spot) and not self.beside(spot, REQUEST):
            return True
        own = {each.words for each in self.spots if each.concept == spot.concept}
        return any(
            self.clause(hedge) == clause
            or (self.tokens[hedge.start].sentence == sentence and self._reaches_far(hedge))
            for hedge in self.all(*hedges)
            if hedge.words not in own
        )

    def clause(self, spot: Spot) -> int:
        return self._clauses[spot.start]

    def beside(self, spot: Spot, *concepts: str) -> list[Spot]:
        return [each for each in self.all(*concepts) if self.clause(each) == self.clause(spot)]

    def is_also(self, spot: Spot, *concepts: str) -> bool:
        return any(each.words == spot.words for each in self.all(*concepts))

    def unknown_beside(self, *spots: Spot) -> int:
        clauses = set(map(self.clause, spots))
        return sum(self._clauses[word] in clauses for word in self.unknown)

    def certainty(self, *spots: Spot) -> Certainty:
        """For words that say what to do. They outweigh about as many unknown ones."""
        known = len({word for spot in spots for word in spot.words})
        if self.unknown_beside(*spots) > min(known + 1, _MOST_UNKNOWN):
            return Certainty.POSSIBLE
        return Certainty.LIKELY if all(spot.weak for spot in spots) else Certainty.PLAIN

    def bare_certainty(self, *spots: Spot) -> Certainty:
        """For a mere mention, which is an answer only if nothing else is said about it."""
        unknown = self.unknown_beside(*spots)
        return Certainty.LIKELY if not unknown else Certainty.POSSIBLE if unknown < 3 else Certainty.NONE

    def without(self, spots: Iterable[Spot]) -> str:
        """The rest, as it was said."""
        text = self.text
        for word in {word for spot in spots for word in spot.words}:
            token = self.tokens[word]
            text = text[: token.start] + " " * (token.end - token.start) + text[token.end :]
        return " ".join(text.split()).strip(" ,.:;!?")

    def _settle(self, found: list[Spot]) -> None:
        numbers = {place for place, token in enumerate(self.tokens) if token.number is not None}
        negators = {spot.start for spot in found if spot.concept == NOT and len(spot.words) == 1}
        self.spots = longest(found, numbers, negators)
        extras: list[Spot] = []
        taken = {word for spot in self.spots if not spot.mistyped for word in spot.words}
        for place, token in enumerate(self.tokens):
            if place in taken or token.text in self._grammar.fillers:
                continue
            if token.number is not None:
                extra = [Spot(NUMBER, (place,), (token.number,), mistyped=token.mistyped)]
            else:
                if place not in self._parts_of_names:
                    self._parts_of_names[place] = naming.in_part(self._names, place, token, self._grammar)
                extra = self._parts_of_names[place]
            extras += [spot for spot in extra if spot not in self._dropped]
        self.spots = longest([*self.spots, *extras], numbers, negators)
        taken = {word for spot in self.spots for word in spot.words}
        free = [place for place in range(len(self.tokens)) if place not in taken]
        self.unknown = [place for place in free if self._grammar.fillers.isdisjoint(self.tokens[place].terms)]
        inside = {word for spot in self.spots for word in spot.words[1:]}
        self._clauses, turns = [], 0
        for place, token in enumerate(self.tokens):
            turns += token.text in self._grammar.turns and place not in inside
            self._clauses.append(token.stretch + turns)

    def _is_unfounded(self, spot: Spot) -> bool:
        """Among unknown words, a common word or an odd spelling is likelier to be table talk."""
        near = self.unknown_beside(spot)
        if spot.weak:
            return near > 0 or len(self.unknown) > len(spot.words) + 1
        company = {
            word for each in self.spots if self.clause(each) == self.clause(spot) for word in each.words
        }
        return spot.mistyped and spot.concept != NOT and near >= len(company)

    def _ends_in_question_mark(self, spot: Spot) -> bool:
        stretch = self.tokens[spot.start].stretch
        return any(token.before_question_mark for token in self.tokens if token.stretch == stretch)

    def _reaches_far(self, hedge: Spot) -> bool:
        """So does an aside that has a clause to itself: "the second one, maybe"."""
        if hedge.is_a(IF, OR):
            return True
        company = [each for each in self.spots if self.clause(each) == self.clause(hedge)]
        alone = all(each.is_a(*HEDGES) for each in company) and not self.unknown_beside(hedge)
        return hedge.is_a(ASIDE, WHEN) and alone
