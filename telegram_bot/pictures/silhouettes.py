"""Outlines as masks."""

from collections.abc import Sequence

from PIL import Image, ImageDraw

from .outline import Outline
from .palette import Point

_UNIT = 9
_SHEET = (124 * _UNIT, 112 * _UNIT)


def silhouette(group: Sequence[tuple[Outline, float, float]], cut_width: float) -> Image.Image:
    """Draw outlines from the back to the front, each at its x and its scale."""
    sheet = Image.new("L", _SHEET)
    pen = ImageDraw.Draw(sheet)
    for outline, x, scale in group:
        shapes = [_points(shape, x, scale) for shape in outline.shapes]
        for shape in shapes:  # a gap to whoever stands behind
            pen.line([*shape, shape[0]], 0, 3 * _UNIT, "curve")
        for shape in shapes:
            pen.polygon(shape, 255)
        for hole in outline.holes:
            pen.polygon(_points(hole, x, scale), 0)
        for cut in outline.cuts:
            pen.line(_points(cut, x, scale), 0, round(cut_width * _UNIT), "curve")
        for stroke in outline.strokes:
            pen.line(_points(stroke, x, scale), 255, 4 * _UNIT, "curve")
    return sheet.reduce(2)


def _points(path: str, x: float, scale: float) -> list[Point]:
    numbers = [float(number) for number in path.split()]
    return [
        (_SHEET[0] / 2 + (x + across * scale) * _UNIT, _SHEET[1] - (100 - down) * scale * _UNIT)
        for across, down in zip(numbers[::2], numbers[1::2], strict=True)
    ]
