"""The inks that all pictures share, and the file format that they go out in."""

from functools import cache
from io import BytesIO

from PIL import Image, ImageOps

Colour = tuple[int, int, int]
Point = tuple[float, float]

INK: Colour = (12, 12, 12)
PAPER: Colour = (248, 246, 240)
RED: Colour = (220, 24, 32)


def mix(start: Colour, end: Colour, share: float) -> Colour:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(start, end, strict=True))
    return red, green, blue


def grey(lightness: float) -> Colour:
    return mix(INK, PAPER, lightness)


def printed(tones: Image.Image) -> Image.Image:
    """A greyscale image as ink on paper."""
    return ImageOps.colorize(tones, INK, PAPER)


@cache
def _inks() -> Image.Image:
    colours = [grey(step / 15) for step in range(16)]
    colours += [mix(RED, other, step / 5) for other in (INK, PAPER) for step in range(5)]
    inks = Image.new("P", (1, 1))
    inks.putpalette([channel for colour in colours for channel in colour])
    return inks


def to_png(picture: Image.Image) -> bytes:
    """With so few colours, hatching is smaller as PNG than as JPEG, and stays sharp."""
    file = BytesIO()
    picture.quantize(palette=_inks(), dither=Image.Dither.NONE).save(file, "PNG", compress_level=4)
    return file.getvalue()
