"""One game, as a Gymnasium environment."""

from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

from ..native import lib
from ..world import World
from ._games import Flags, Games
from ._render import METADATA, checked_mode, draw
from .layout import Floats


class TraderEnv(gymnasium.Env[Floats, np.int64]):
    """A merchant who buys, sells, travels or waits, and is rewarded with the credits gained.

    The options are `preset`, `rules` and `settings` as for a `World`, and `galaxy`, `days`,
    `max_decisions`, `destinations`, `lot` and `wait_seconds`.
    """

    metadata = METADATA

    def __init__(self, render_mode: str | None = None, **options: Any) -> None:
        self.render_mode = checked_mode(render_mode)
        self._games = Games(1, 1, lib.ORR_AUTORESET_DISABLED, **options)
        self.rules, self.layout = self._games.rules, self._games.layout
        self.observation_space = self._games.observation_space
        self.action_space = self._games.action_space

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Floats, dict[str, Any]]:
        """Begins an episode at home, or on a copy of the option `world` as it stands."""
        super().reset(seed=seed)
        self._games.reset([seed], np.array([True]), self.np_random)
        if options and "world" in options:
            self._games.adopt(0, options["world"])
        return self._games.now.observations[0].copy(), self._info()

    def step(self, action: int | np.int64) -> tuple[Floats, float, bool, bool, dict[str, Any]]:
        self._games.step(np.array([action]))
        now = self._games.now
        outcome = now.rewards.item(), now.terminated.item(), now.truncated.item()
        return now.observations[0].copy(), *outcome, self._info()

    def _info(self) -> dict[str, Any]:
        rows = self._games.now.info()
        return {key: row[0] if row.ndim > 1 else row.item() for key, row in rows.items()}

    def render(self) -> Any:
        return draw(self._games, 0) if self.render_mode else None

    def action_masks(self) -> Flags:
        """Returns which actions can be taken now."""
        return np.array(self._games.now.masks[0], np.bool_)

    def world(self) -> World:
        """Returns a copy of the world, hidden state and all."""
        return self._games.world(0)

    def destinations(self) -> NDArray[np.void]:
        """Returns the `port` and `system` that each journey on offer leads to."""
        return self._games.destinations(0)
