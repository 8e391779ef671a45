"""City Killer's map."""

from .model import Block, City, Panel, Person
from .page import draw_city

__all__ = ["Block", "City", "Panel", "Person", "draw_city"]
