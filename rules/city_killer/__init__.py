"""City Killer: a hidden killer against the detectives."""

from rules.city_killer.game import CityKiller

__all__ = ["CityKiller"]
