"""The words that a scene may use. Cheap to import: it loads neither Pillow nor a font."""

from functools import cache

from .figures import FIGURES
from .things import THINGS

INDOORS = (
    "room", "bedroom", "kitchen", "bathroom", "office", "shop", "workshop", "cellar",
    "hall", "church", "stage", "ward", "carriage", "cabin", "barn", "cave",
)  # fmt: skip
OUTDOORS = (
    "street", "road", "rooftop", "garden", "field", "forest", "mountain",
    "snow", "desert", "shore", "deck", "graveyard", "fair", "platform",
)  # fmt: skip
SETTINGS = INDOORS + OUTDOORS
# How many objects each place holds.
PLACES = {"floor": 4, "table": 3, "high": 3}
SIZES = ("small", "normal", "large")


@cache
def glyphs() -> dict[str, str]:
    """The icon font's character for every Material Design Icons name."""
    from fonticon_mdi7 import MDI7  # type: ignore[import-untyped]

    # An attribute looks like `import_ = "mdi7.<character>"`.
    return {
        name.strip("_").replace("_", "-"): value[-1]
        for name, value in vars(MDI7).items()
        if not name.startswith("__")
    }


def has_icon(name: str) -> bool:
    return name in FIGURES or name in THINGS or name in glyphs()
