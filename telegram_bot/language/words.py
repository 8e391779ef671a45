"""Messages in one language. They are HTML, and whatever is put into them is escaped."""

import unicodedata
from collections.abc import Iterable
from functools import cache
from gettext import GNUTranslations
from io import BytesIO

from babel import Locale
from babel.lists import format_list
from babel.messages.catalog import Catalog
from babel.messages.mofile import write_mo
from babel.units import format_unit
from markupsafe import Markup, escape

from telegram_bot.language.catalogs import FALLBACK, languages, read_catalog
from telegram_bot.paths import shipped

_UNITS = (("duration-hour", 3600), ("duration-minute", 60), ("duration-second", 1))


class DeclinedError(Exception):
    """A request that changes nothing and is answered with the message `key`."""

    def __init__(self, key: str, **values: object) -> None:
        super().__init__(key)
        self.key = key
        self.values = values


class Words:
    def __init__(self, language: str) -> None:
        self.language = language
        self._locale = Locale.parse(language)
        merged = Catalog(locale=language)
        for path in sorted((shipped("locales") / language).glob("*.po")):
            for message in read_catalog(path):
                if message.id:
                    merged[message.id] = message
        compiled = BytesIO()
        write_mo(compiled, merged)
        compiled.seek(0)
        self._translations = GNUTranslations(compiled)
        if language != FALLBACK:
            self._translations.add_fallback(words_in(FALLBACK)._translations)

    def __call__(self, key: str, /, **values: object) -> Markup:
        return _fill(key, self._translations.gettext(key), values)

    def count(self, key: str, n: int, /, **values: object) -> Markup:
        return _fill(key, self._translations.ngettext(key, key, abs(n)), {"n": n, **values})

    def plain(self, key: str, /, **values: object) -> str:
        """For buttons, toasts and pictures, which take no HTML."""
        return self(key, **values).striptags()

    def listing(self, items: Iterable[str]) -> Markup:
        return Markup(format_list([escape(item) for item in items], locale=self._locale))

    def duration(self, seconds: float) -> str:
        left = round(seconds)
        parts: list[str] = []
        for unit, size in _UNITS:
            amount, left = divmod(left, size)
            if amount or (size == 1 and not parts):
                parts.append(format_unit(amount, unit, "short", locale=self._locale))
        return " ".join(parts)

    def spellings(self, word: str) -> set[str]:
        """How an option word may be typed: in this language, and always in English."""
        listed = f"{self(f'word.{word}')},{words_in(FALLBACK)(f'word.{word}')}"
        return {fold(spelling.strip()) for spelling in listed.split(",")}


@cache
def words_in(language: str) -> Words:
    return Words(language if language in languages() else FALLBACK)


def fold(text: str) -> str:
    """Without case and diacritics, as people type in a hurry."""
    return "".join(
        each for each in unicodedata.normalize("NFKD", text.casefold()) if not unicodedata.combining(each)
    )


def _fill(key: str, template: str, values: dict[str, object]) -> Markup:
    if template == key:
        raise KeyError(f"no message {key}")
    return Markup(template).format(**values)
