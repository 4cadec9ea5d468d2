"""Orrery, a headless space-simulation engine.

>>> world = orrery.World("vega", preset="trader")
>>> world.step(days=100)
>>> world.inspect.economy()["price_dispersion"]
"""

from .errors import InvalidInput, NotFound, OrreryError, OutOfMemory, Refused
from .native import lib, text_of
from .rules import Rules, presets
from .world import Inspector, Player, World

__all__ = [
    "Inspector",
    "InvalidInput",
    "NotFound",
    "OrreryError",
    "OutOfMemory",
    "Player",
    "Refused",
    "Rules",
    "World",
    "presets",
]
__version__ = text_of(lib.orr_release())
