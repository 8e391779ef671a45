"""A greyscale drawing surface, 100 units wide, with a second layer for light."""

from collections.abc import Iterator, Sequence
from math import cos, radians, sin
from random import Random

from PIL import Image, ImageDraw

from .palette import Point

_OVERSAMPLING = 2  # Pillow's shapes have jagged edges


def steps(start: float, stop: float, step: float) -> Iterator[float]:
    """Like range(), for fractions, and including the end."""
    return (start + index * step for index in range(int((stop - start) / step + 1e-6) + 1))


def pairs(*numbers: float) -> list[Point]:
    return list(zip(numbers[::2], numbers[1::2], strict=True))


def arc(x: float, y: float, across: float, up: float, start: float = 0, stop: float = 180) -> list[Point]:
    """Points on an ellipse; the upper half from right to left unless told otherwise."""
    angles = (radians(angle) for angle in steps(start, stop, (stop - start) / 32))
    return [(x + across * cos(angle), y - up * sin(angle)) for angle in angles]


class Layer:
    """Tones run from 0 (ink) to 255 (paper)."""

    def __init__(self, size: tuple[int, int], tone: int) -> None:
        self._image = Image.new("L", (size[0] * _OVERSAMPLING, size[1] * _OVERSAMPLING), tone)
        self._pen = ImageDraw.Draw(self._image)
        self._unit = self._image.width / 100

    def _pixels(self, points: Sequence[Point]) -> list[Point]:
        return [(x * self._unit, y * self._unit) for x, y in points]

    def shape(self, points: Sequence[Point], tone: float) -> None:
        self._pen.polygon(self._pixels(points), round(tone))

    def line(self, points: Sequence[Point], tone: float, width: float = 0.3) -> None:
        self._pen.line(self._pixels(points), round(tone), max(1, round(width * self._unit)), "curve")

    def box(self, left: float, top: float, right: float, bottom: float, tone: float) -> None:
        self.shape(pairs(left, top, right, top, right, bottom, left, bottom), tone)

    def oval(self, x: float, y: float, across: float, up: float, tone: float) -> None:
        self._pen.ellipse(self._pixels(pairs(x - across, y - up, x + across, y + up)), round(tone))

    def fade(self, top: float, bottom: float, start: float, end: float) -> None:
        """Fill the whole width with a vertical gradient."""
        for y in steps(top, bottom, 0.5):
            self.box(0, y, 100, y + 0.5, start + (end - start) * (y - top) / (bottom - top))

    def gouge(self, start: Point, end: Point, tone: float, width: float = 0.5) -> None:
        """A stroke that is pointed at both ends."""
        (x0, y0), (x1, y1) = start, end
        share = width / 2 / (abs(complex(x1 - x0, y1 - y0)) or 1)
        dx, dy, x, y = (y0 - y1) * share, (x1 - x0) * share, x0 * 0.6 + x1 * 0.4, y0 * 0.6 + y1 * 0.4
        self.shape([start, (x + dx, y + dy), end, (x - dx, y - dy)], tone)

    def image(self) -> Image.Image:
        return self._image.reduce(_OVERSAMPLING)


class Sketch(Layer):
    """Drawn in daylight tones. Night darkens them, except where `light` falls."""

    def __init__(self, size: tuple[int, int], seed: str, *, night: bool = False) -> None:
        super().__init__(size, 255)
        self.night = night
        self.light = Layer(size, 0)
        self.between = Random(seed).uniform

    def lit(self) -> Image.Image:
        tones = self.image()
        if not self.night:
            return Image.composite(tones.point(lambda v: v * 1.25 + 70), tones, self.light.image())
        dark = tones.point(lambda v: 128 * (v / 255) ** 1.5)
        return Image.composite(tones.point(lambda v: v * 1.15 + 30), dark, self.light.image())
