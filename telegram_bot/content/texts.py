"""What cards and cases share: ids, and texts in every language."""

from collections.abc import Iterable, Iterator
from typing import Annotated

from pydantic import BaseModel, ConfigDict, StringConstraints

from telegram_bot.content.documents import Where
from telegram_bot.faults import placeholders, text_faults
from telegram_bot.language.catalogs import FALLBACK, languages

Id = Annotated[str, StringConstraints(pattern=r"^[a-z0-9]+(-[a-z0-9]+)*$", max_length=40)]
Text = dict[str, str]
# In place of a language, for a group's own text.
ANY_LANGUAGE = "any"
Finding = tuple[Where, str]


class Entry(BaseModel):
    """Holds the shape only. Limits are checked apart, so that a stored game opens under stricter ones."""

    model_config = ConfigDict(extra="forbid", frozen=True)


def in_language(text: Text, language: str) -> str:
    """A running game's content may be older than the group's language, and a pack may have only one."""
    return next(text[each] for each in (language, ANY_LANGUAGE, FALLBACK, *text) if each in text)


def check_text(
    where: Where, text: Text, longest: int, *, may_have: Iterable[str] = (), must_have: Iterable[str] = ()
) -> Iterator[Finding]:
    yield from ((where, f"{language} is missing") for language in languages() if language not in text)
    for language, words in text.items():
        here = (*where, language)
        if language not in languages():
            yield here, f"is not one of the languages ({', '.join(languages())})"
        if len(words) > longest:
            yield here, f"has {len(words)} characters, and may have {longest}"
        causes = list(text_faults(words, text.get(FALLBACK, words)))
        if not causes:
            found = placeholders(words)
            causes += [f"must have {{{name}}}" for name in must_have if name not in found]
            causes += [f"cannot have {{{name}}}" for name in sorted(found - {*may_have, *must_have})]
        yield from ((here, cause) for cause in causes)


def check_unique(where: Where, ids: Iterable[str]) -> Iterator[Finding]:
    seen = set()
    for index, each in enumerate(ids):
        if each in seen:
            yield (*where, index), f"{each} stands twice"
        seen.add(each)
