"""Orrery, a headless space-simulation engine.

>>> world = orrery.World("vega", preset="trader")
>>> world.step(days=100)
>>> world.summary()["price_dispersion"]
"""

from .errors import InvalidInput, NotFound, OrreryError, OutOfMemory, Refused
from .estimates import estimate
from .files import read_csv
from .native import lib, text_of
from .profile import Profile
from .rules import Rules, presets
from .sweeps import sweep
from .timelines import series
from .world import Inspector, Player, World

__all__ = [
    "Inspector",
    "InvalidInput",
    "NotFound",
    "OrreryError",
    "OutOfMemory",
    "Player",
    "Profile",
    "Refused",
    "Rules",
    "World",
    "estimate",
    "presets",
    "read_csv",
    "series",
    "sweep",
]
__version__ = text_of(lib.orr_release())
