"""Blckout: dares, points and penalty shots."""

from rules.blckout.game import Blckout

__all__ = ["Blckout"]
