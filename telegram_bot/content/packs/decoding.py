"""Bytes to text. A Windows code page is taken only if no other gives a different, plausible text."""

import codecs
import re
from collections.abc import Iterator
from contextlib import suppress

from telegram_bot.content.packs.model import FlawError, Place

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
_BINARY = re.compile(r"[\x00-\x08\x0e-\x1f]")
# "ß…" in a code page is also valid UTF-8, for a letter of this block.
_ACCIDENTAL_UTF8 = re.compile(r"[A-Za-z][\u07c0-\u07ff]")
# A code page saves the letters that it lacks as question marks.
_LOST_WORDS = re.compile(r"(?<![\w?!])\?{2,},? \?{2,}|[ ,;\t]\?[a-z]")
_LOST_LETTER = re.compile(r"\?[a-zăâî](?!\w*=)")

_SIGNS = "„“”‘’«»–—…•·°€§©®™±\xa0\xad"
_LATIN = "äöüßâîéáíóúçëôÄÖÜÂÎÉÁÇ‚‹›´×÷" + _SIGNS
# Where 1250 and 1252 differ, a character counts only in the company that it keeps in our languages and
# their loanwords: è is crème's, but not the Czech č of the same byte.
_PLAUSIBLE = {
    "cp1250": rf"[{_LATIN}]|[ăĂ](?![oeOE])|[ţŢ]|(?<!\d)(?<!\b[Nn])(?<!\d )[şŞ]|[şŞ](?=[a-zăâî])",
    "cp1252": rf"[{_LATIN}àÀ]|(?<=[b-df-hj-np-tv-zB-DF-HJ-NP-TV-Z])è(?![aeiouíá])|(?<=i)è(?=re)|ê(?=[pt])"
    r"|(?<=[aeiou])ñ(?=[aeiou])|ã(?=[oe])|(?<=a)ï|(?<=br)û|œ(?=u)|£(?![^\W\d])|[¿¡](?=[A-Z])"
    r"|(?<![^\W\d])[¼½¾]|(?<=[\dm])[²³](?!\w)|(?<=\d)º|(?<=\d )º(?=[CF]\b)|(?<=\b[Nn])º(?![^\W\d])",
    "cp1251": rf"[а-яА-ЯёЁ№{_SIGNS}]",
}
# What DOS and Mac code pages look like when read as Windows ones: signs and capitals inside words.
_MISPLACED = re.compile(r"(?<=[^\W\d])[„“”‚‹›«»•°€§©®™±÷](?=[^\W\d])|(?<=[a-z])[ÄÖÜÂÎÉÁÇÀĂŞŢ]")
_LATIN_RUN = re.compile(r"[À-ž]{5}")
_MIXED_WORD = re.compile(r"[A-Za-z][а-яА-ЯёЁ]|[а-яА-ЯёЁ][A-Za-z]")
_CYRILLIC_WORD = re.compile(r"\b[а-яА-ЯёЁ]{2,}\b")
_INNER_CAPITAL = re.compile(r"[а-яё][А-ЯЁ]")
_CYRILLIC_VOWELS = re.compile(r"[аеёиоуыэюя]", re.IGNORECASE)


def decode(data: bytes) -> str:
    """With `\\n` for every line end."""
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), None) or _wide_encoding(data)
    if encoding:
        try:
            return _tidy(data.decode(encoding))
        except UnicodeDecodeError as error:
            before = _tidy(data[: error.start].decode(encoding, "replace"))
            raise FlawError("encoding", _place(before, len(before))) from None
    with suppress(UnicodeDecodeError):
        text = _tidy(data.decode())
        if not _ACCIDENTAL_UTF8.search(text):
            return _refuse_losses(text, _LOST_WORDS) if text.isascii() else text
    return _refuse_losses(_from_code_page(data), _LOST_WORDS, _LOST_LETTER)


def is_garbled(text: str) -> bool:
    """UTF-8 that some program has already read as a code page, as in "Ã¼ber"."""
    for encoding in _PLAUSIBLE:
        with suppress(UnicodeError):
            repaired = text.encode(encoding).decode()
            if repaired != text and re.search(r"[À-țА-я–-…]", repaired):
                return True
    return "\ufffd" in text


def _wide_encoding(data: bytes) -> str | None:
    """In UTF-16, separators and line ends have a zero byte on one side, whatever the language."""
    even, odd = data[::2].count(0), data[1::2].count(0)
    return None if even == odd else "utf-16-le" if odd > even else "utf-16-be"


def _tidy(text: str) -> str:
    text = re.sub(r"\r{1,2}\n|\r", "\n", text)
    text = text.lstrip("\ufeff").rstrip("\x1a\x00")
    if _BINARY.search(text):
        raise FlawError("format")
    return text


def _from_code_page(data: bytes) -> str:
    readings = {encoding: _tidy(data.decode(encoding, "replace")) for encoding in _PLAUSIBLE}
    doubts = {encoding: min(_doubts(text, encoding), default=None) for encoding, text in readings.items()}
    plausible = {readings[encoding] for encoding, doubt in doubts.items() if doubt is None}
    if len(plausible) == 1:
        return plausible.pop()
    if plausible:
        offset = next(at for at, letters in enumerate(zip(*plausible, strict=True)) if len(set(letters)) > 1)
    else:
        offset = max(doubt or 0 for doubt in doubts.values())
    raise FlawError("encoding", _place(readings["cp1252"], offset))


def _doubts(text: str, encoding: str) -> Iterator[int]:
    """Offsets at which this reading stops looking like one of our languages."""
    stranger = re.compile(rf"(?=[^\x00-\x7f])(?!{_PLAUSIBLE[encoding]})")
    yield from (found.start() for each in (stranger, _MISPLACED, _LATIN_RUN) if (found := each.search(text)))
    if encoding == "cp1251":
        yield from _cyrillic_doubts(text)


def _cyrillic_doubts(text: str) -> Iterator[int]:
    offset = 0
    for line in text.split("\n"):
        # "SMSку" occurs among Russian words; "Kьche" on its own is German.
        if (mixed := _MIXED_WORD.search(line)) and not _CYRILLIC_WORD.search(line):
            yield offset + mixed.start()
            break
        offset += len(line) + 1
    # KOI8-R and the Mac's Cyrillic use the same bytes for other letters.
    words = list(_CYRILLIC_WORD.finditer(text))
    odd = [word for word in words if _INNER_CAPITAL.search(word[0]) or _lacks_vowels(word[0])]
    if len(odd) * 20 > len(words):
        yield odd[0].start()


def _lacks_vowels(word: str) -> bool:
    return len(word) > 4 and not _CYRILLIC_VOWELS.search(word)


def _refuse_losses(text: str, *signs: re.Pattern[str]) -> str:
    for sign in signs:
        if found := sign.search(text):
            raise FlawError("lost_letters", _place(text, found.start()))
    return text


def _place(text: str, offset: int) -> Place:
    return Place(text.count("\n", 0, offset) + 1)
