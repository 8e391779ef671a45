"""Icons as masks, and stamping a mask onto a picture like a carved block."""

from functools import cache, lru_cache
from importlib.resources import files

from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageFont, ImageOps

from .figures import FIGURES
from .palette import Colour, mix
from .silhouettes import silhouette
from .things import THINGS
from .vocabulary import glyphs

_EM = 448
_OUTLINE = 6


@cache
def _icon_font() -> ImageFont.FreeTypeFont:
    path = files("fonticon_mdi7") / "fonts" / "materialdesignicons-webfont.ttf"
    return ImageFont.truetype(str(path), _EM, layout_engine=ImageFont.Layout.BASIC)


@lru_cache(maxsize=48)
def icon_shape(name: str, turn: int = 0) -> Image.Image:
    """A large mask of the icon, cropped to its ink. It is shared: do not draw on it."""
    if name in FIGURES:
        shape = silhouette(FIGURES[name], cut_width=0.9)
    elif name in THINGS:
        # Things are printed smaller than people, so their cuts must be wider to show.
        shape = silhouette([(THINGS[name], 0, 1)], cut_width=2.4)
    elif name in glyphs():
        shape = Image.new("L", (_EM + 32, _EM + 32))
        ImageDraw.Draw(shape).text(
            (shape.width / 2, shape.height / 2), glyphs()[name], 255, _icon_font(), "mm"
        )
    else:
        raise ValueError(f"Unknown icon: {name!r}")
    shape = shape.rotate(turn, Image.Resampling.BICUBIC, expand=True)
    return shape.crop(shape.getbbox())


def icon_mask(name: str, size: tuple[int, int], turn: int = 0) -> Image.Image:
    return icon_shape(name, turn).resize(size, Image.Resampling.HAMMING)


def stamp(picture: Image.Image, mask: Image.Image, at: tuple[int, int], fill: Colour, edge: Colour) -> None:
    """Print the mask with an outline that lifts it off any ground, and gouge marks down one side."""
    margin = 2 * _OUTLINE
    padded = ImageOps.expand(mask, margin)
    corner = (at[0] - margin, at[1] - margin)
    outline = padded.filter(ImageFilter.GaussianBlur(_OUTLINE * 0.7)).point(lambda v: (v - 10) * 16)
    picture.paste(edge, corner, outline)
    picture.paste(fill, corner, padded)
    picture.paste(mix(fill, edge, 0.7), corner, _gouges(padded))


def _gouges(mask: Image.Image) -> Image.Image:
    """Short cuts inside the broad parts of a shape; thin parts stay whole."""
    core = mask.filter(ImageFilter.BoxBlur(4)).point(lambda v: (v - 238) * 15)
    depth = max(4, min(mask.size) // 9)
    lit = ImageChops.offset(mask, depth, depth // 3).filter(ImageFilter.BoxBlur(depth // 2))
    cuts = Image.new("L", (mask.width * 2, mask.height * 2))
    pen = ImageDraw.Draw(cuts)
    for y in range(0, cuts.height + cuts.width, 18):
        pen.line((0, y, cuts.width, y - cuts.width * 0.7), 255, 6)
    return ImageChops.multiply(ImageChops.subtract(core, lit), cuts.reduce(2))
