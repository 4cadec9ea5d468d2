"""Many games, stepped by one call into the library."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from ..errors import error_for
from ..native import lib
from ..world import World
from ._games import Flags, Games, Results
from ._render import METADATA, checked_mode, draw
from .layout import Floats


def _info(results: Results, rows: Flags) -> dict[str, Any]:
    """Each key comes with one that starts with _, and says which rows hold a value."""
    info = results.info()
    return info | {f"_{key}": rows.copy() for key in info}


class TraderVectorEnv(VectorEnv[Floats, ArrayLike, NDArray[Any]]):
    """`num_envs` of `TraderEnv`, with its options. Results don't depend on `threads`."""

    metadata = METADATA | {"autoreset_mode": AutoresetMode.NEXT_STEP}

    def __init__(
        self,
        num_envs: int = 1,
        threads: int = 1,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        render_mode: str | None = None,
        **options: Any,
    ) -> None:
        self.autoreset_mode = AutoresetMode(autoreset_mode)
        self.metadata = METADATA | {"autoreset_mode": self.autoreset_mode}
        self.render_mode = checked_mode(render_mode)
        autoreset = getattr(lib, f"ORR_AUTORESET_{self.autoreset_mode.name}")
        self._games = Games(num_envs, threads, autoreset, **options)
        self._everyone = np.ones(num_envs, np.bool_)
        self.num_envs, self.rules, self.layout = num_envs, self._games.rules, self._games.layout
        self.single_observation_space = self._games.observation_space
        self.single_action_space = self._games.action_space
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)

    def reset(
        self,
        *,
        seed: int | Sequence[int | None] | None = None,
        options: dict[str, Any] | None = None,
    ) -> tuple[Floats, dict[str, Any]]:
        """Begins new episodes in all, or in those of the option `reset_mask`.

        One seed gives the environments that seed and those after it.
        """
        chosen = np.asarray((options or {}).get("reset_mask", self._everyone), np.bool_)
        seeds: Sequence[int | None] = [None] * self.num_envs
        if isinstance(seed, int | np.integer):
            super().reset(seed=int(seed))
            seeds = range(int(seed), int(seed) + self.num_envs)
        elif seed is not None:
            seeds = seed
        if len(seeds) != self.num_envs or chosen.shape != (self.num_envs,):
            message = f"seeds and a reset_mask must each be a list of {self.num_envs}"
            raise error_for("invalid_argument", message)
        self._games.reset(seeds, chosen, self.np_random)
        return self._games.now.observations.copy(), _info(self._games.now, chosen)

    def step(
        self, actions: ArrayLike
    ) -> tuple[Floats, NDArray[np.float64], Flags, Flags, dict[str, Any]]:
        self._games.step(actions)
        now = self._games.now
        info = _info(now, self._everyone)
        if self.autoreset_mode is AutoresetMode.SAME_STEP:
            self._add_endings(info, now.terminated | now.truncated)
        outcome = now.rewards.copy(), now.terminated.copy(), now.truncated.copy()
        return now.observations.copy(), *outcome, info

    def _add_endings(self, info: dict[str, Any], ended: Flags) -> None:
        if not ended.any():
            return
        endings = self._games.endings
        last = np.full(self.num_envs, None)
        for index in np.flatnonzero(ended):
            last[index] = endings.observations[index].copy()
        info["refused"] &= ~ended  # the rest of `info` is the new episode's
        info |= {"final_obs": last, "final_info": _info(endings, ended)}
        info |= {"_final_obs": ended, "_final_info": ended.copy()}

    def render(self) -> Any:
        if not self.render_mode:
            return None
        return tuple(draw(self._games, index) for index in range(self.num_envs))

    def action_masks(self) -> Flags:
        """Returns which actions can be taken now, with a row for each environment."""
        return self._games.now.masks.astype(np.bool_)

    def world(self, index: int) -> World:
        """Returns a copy of one environment's world, hidden state and all."""
        return self._games.world(index)

    def destinations(self, index: int) -> NDArray[np.void]:
        """Returns the `port` and `system` that each journey on offer to it leads to."""
        return self._games.destinations(index)
