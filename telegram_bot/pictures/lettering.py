"""The typeface, and fitting text into a given width."""

import re
import unicodedata
from dataclasses import dataclass
from functools import lru_cache
from importlib.resources import files
from math import ceil

from anyascii import anyascii
from PIL import Image, ImageDraw, ImageFont

from .palette import Colour, Point

MEDIUM = 500
BOLD = 700
_LONGEST_LINE = 150
_LINE_HEIGHT = 1.14
_CAPITAL_HEIGHT = 0.81
_UNBROKEN = re.compile(r"[^ \-«»„“”'\"]{4}")
_SYLLABLE_END = re.compile(r"[aeiouyäöüăâîаеёиоуыэюя](?=.[aeiouyäöüăâîаеёиоуыэюя])", re.IGNORECASE)


@lru_cache(maxsize=96)
def font(size: int, weight: int = MEDIUM) -> ImageFont.FreeTypeFont:
    path = files("fontpkg_oswald") / "files" / "Oswald[wght].ttf"
    # The basic engine needs no system library, so text measures the same everywhere.
    face = ImageFont.truetype(str(path), size, layout_engine=ImageFont.Layout.BASIC)
    face.set_variation_by_axes([weight])
    return face


@dataclass(frozen=True)
class Text:
    lines: tuple[str, ...]
    size: int
    weight: int = MEDIUM

    @property
    def width(self) -> int:
        return ceil(max(font(self.size, self.weight).getlength(line) for line in self.lines))

    @property
    def height(self) -> int:
        return ceil(len(self.lines) * self.size * _LINE_HEIGHT)

    def draw(self, picture: Image.Image, at: Point, colour: Colour, *, centred: bool = True) -> None:
        """Write around the point `at`, or from it to the right."""
        pen, face = ImageDraw.Draw(picture), font(self.size, self.weight)
        for index, line in enumerate(self.lines):
            offset = (index - (len(self.lines) - 1) / 2) * _LINE_HEIGHT + _CAPITAL_HEIGHT / 2
            pen.text((at[0], at[1] + offset * self.size), line, colour, face, "ms" if centred else "ls")


@lru_cache(maxsize=4096)
def _has_glyph(letter: str) -> bool:
    """The typeface draws the same box for all that it lacks."""
    drawn, box = (font(24).getmask(each) for each in (letter, "\uffff"))
    return bytes(drawn) != bytes(box)


def legible(words: str) -> str:
    """Other scripts go into Latin letters. Emoji are left out, unless there is nothing else."""
    whole = " ".join(unicodedata.normalize("NFC", words).split())
    kept = "".join(map(_legible_letter, whole))
    return " ".join((kept if kept.strip() else re.sub("[:_]", " ", anyascii(whole[:2]))).split())


def _legible_letter(letter: str) -> str:
    kind = unicodedata.category(letter)
    if kind[0] == "C" or (kind[0] == "M" and unicodedata.combining(letter)):
        return ""
    if _has_glyph(letter):
        return letter
    return "" if kind in ("So", "Sk", "Me") else anyascii(letter)


def one_line(words: str, size: int, weight: int = MEDIUM) -> Text:
    return Text((legible(words),), size, weight)


def clipped(words: str, width: int, largest: int, smallest: int, weight: int = MEDIUM) -> Text:
    """One line that shrinks to fit the width, and past the smallest size loses its end."""
    line = legible(words)[:_LONGEST_LINE]
    for size in range(largest, smallest - 1, -2):
        if (text := Text((line,), size, weight)).width <= width:
            return text
    shorter = (Text((line[:end].rstrip() + "…",), smallest, weight) for end in range(len(line), -1, -1))
    return next(text for text in shorter if text.width <= width)


def two_lines(words: str, size: int, weight: int = MEDIUM, *, split_words: bool = False) -> Text:
    """The narrowest setting on at most two lines."""
    whole = one_line(words, size, weight)
    line = whole.lines[0]
    breaks = [(line[: gap.end()].rstrip(), line[gap.end() :]) for gap in re.finditer(r"[ -](?=.)", line)]
    if split_words:
        inside = [cut for cut in range(2, len(line) - 1) if _UNBROKEN.match(line, cut - 2)]
        syllables = [end.end() for end in _SYLLABLE_END.finditer(line) if end.end() in inside]
        central = [cut for cut in syllables if abs(cut - len(line) / 2) <= 2]
        breaks += [(line[:cut] + "-", line[cut:]) for cut in central or inside]
    return min([whole, *(Text(lines, size, weight) for lines in breaks)], key=lambda text: text.width)


def _two_phrases(words: str, size: int, weight: int) -> Text:
    """Broken after a comma, where there is one."""
    whole = one_line(words, size, weight)
    line = whole.lines[0]
    breaks = [(line[: comma.start() + 1], line[comma.end() :]) for comma in re.finditer(", ", line)]
    return min([whole, *(Text(lines, size, weight) for lines in breaks)], key=lambda text: text.width)


def fit(words: str, width: int, height: int, largest: int, weight: int = MEDIUM) -> Text:
    """The largest setting of the words, on one line or two, that stays inside a box."""
    for size in range(largest, 8, -2):
        for setting in (one_line, _two_phrases, two_lines):
            text = setting(words, size, weight)
            if text.width <= width and text.height <= height:
                return text
    raise ValueError(f"Too long for the picture: {words!r}")
