"""Draws a picture from its stored description."""

from typing import Any

from pydantic import TypeAdapter

from .city import City, draw_city
from .model import Scene
from .recap import Recap
from .recap_page import draw_recap
from .scene import draw_scene
from .track import Track, draw_track


def draw(kind: str, spec: dict[str, Any]) -> bytes:
    if kind == "scene":
        return draw_scene(TypeAdapter(Scene).validate_python(spec))
    if kind == "recap":
        return draw_recap(Recap.model_validate(spec))
    if kind == "city":
        return draw_city(TypeAdapter(City).validate_python(spec))
    return draw_track(TypeAdapter(Track).validate_python(spec))
