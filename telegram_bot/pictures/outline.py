"""A silhouette as data. Paths are x y pairs: x from the middle, y from the top (0) to the ground (100)."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Outline:
    shapes: tuple[str, ...]
    holes: tuple[str, ...] = ()
    cuts: tuple[str, ...] = ()  # thin lines taken out of the shapes
    strokes: tuple[str, ...] = ()  # thick lines added last
