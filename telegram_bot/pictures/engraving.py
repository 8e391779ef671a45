"""Turning smooth tones into the swelling and thinning lines of a woodcut."""

from functools import lru_cache
from math import sin
from random import Random

from PIL import Image, ImageChops

_PITCH = 11  # pixels from line to line: finer lines shimmer when a phone scales the picture down
_STRENGTH = 0.52


@lru_cache(maxsize=4)
def _screen(size: tuple[int, int], slope: float) -> Image.Image:
    """For every pixel, the tone above which the knife takes it away."""
    width, height = size
    reach = round(abs(slope) * width) + 4 * _PITCH
    ramp = bytes(round(abs(y % _PITCH / _PITCH * 2 - 1) * 255) for y in range(height + 2 * reach))
    stripes = Image.frombytes("L", (1, len(ramp)), ramp).resize((2, len(ramp)))

    def source(x: int, y: int) -> tuple[float, float]:
        return 1, reach + y + slope * x + 5 * sin(x / 83 + y / 140) + 3 * sin(x / 47 - y / 95)

    cell = 40
    mesh = [
        (
            (x, y, x + cell, y + cell),
            (*source(x, y), *source(x, y + cell), *source(x + cell, y + cell), *source(x + cell, y)),
        )
        for x in range(0, width, cell)
        for y in range(0, height, cell)
    ]
    whole_cells = (width + -width % cell, height + -height % cell)
    lines = stripes.transform(whole_cells, Image.Transform.MESH, mesh, Image.Resampling.BILINEAR)
    coarse = (width // 30, height // 7)
    grain = Image.frombytes("L", coarse, Random(0).randbytes(coarse[0] * coarse[1]))
    uneven = Image.blend(lines.crop((0, 0, *size)), grain.resize(size, Image.Resampling.BICUBIC), 0.24)
    return uneven.point(lambda v: 18 + v * 0.86)


def engrave(tones: Image.Image, slope: float = 0) -> Image.Image:
    """Cut a greyscale image into lines. Some flat tone stays, so that small shapes keep their edges."""
    cut = ImageChops.subtract(tones, _screen(tones.size, slope), 1, 128).point(lambda v: (v - 128) * 6 + 128)
    return Image.blend(tones, cut, _STRENGTH)
