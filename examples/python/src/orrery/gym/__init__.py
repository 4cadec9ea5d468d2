"""A merchant's game for Gymnasium. Importing this registers "orrery/Trader-v0"."""

import gymnasium

from .env import TraderEnv
from .layout import Layout
from .vector import TraderVectorEnv

__all__ = ["Layout", "TraderEnv", "TraderVectorEnv"]

gymnasium.register(
    "orrery/Trader-v0",
    entry_point="orrery.gym:TraderEnv",
    vector_entry_point="orrery.gym:TraderVectorEnv",
)
