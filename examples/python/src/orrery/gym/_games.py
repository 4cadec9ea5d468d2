"""An `orr_gym` and its arrays, which the single and the vector environment are both made of."""

import threading
from collections.abc import Mapping, Sequence
from typing import Any, NoReturn

import numpy as np
from gymnasium import spaces
from numpy.typing import ArrayLike, NDArray

from .._fields import checked_count
from .._recipe import Overlays
from ..errors import error_for
from ..native import call, create, ffi, lib, sized, to_text
from ..rules import Rules, resolve
from ..world import World
from .layout import Layout

Flags = NDArray[np.bool_]


class Results:
    """The arrays that the library writes to, with a row for each game."""

    def __init__(self, shape: Any) -> None:
        count = shape.count
        self.observations = np.zeros((count, shape.features), np.float32)
        self.masks = np.zeros((count, shape.actions), np.int8)  # as `Discrete.sample` takes it
        self.rewards = np.zeros(count, np.float64)
        self.terminated = np.zeros(count, np.bool_)
        self.truncated = np.zeros(count, np.bool_)
        self.refused = np.zeros(count, np.bool_)
        self.credits = np.zeros(count, np.int64)
        self.ticks = np.zeros(count, np.int64)
        pointers = {
            name: ffi.cast("void *", array.ctypes.data) for name, array in vars(self).items()
        }
        sizes = {"count": count, "features": shape.features, "actions": shape.actions}
        self.buffers = sized("orr_gym_buffers", **sizes, **pointers)

    def info(self) -> dict[str, NDArray[Any]]:
        return {
            "action_mask": self.masks.copy(),
            "refused": self.refused.copy(),
            "credits": self.credits.copy(),
            "tick": self.ticks.copy(),
        }


def _positive(name: str, value: float) -> float:
    """The library would take 0 for its default."""
    if not value > 0:
        raise error_for("invalid_argument", f"{name} must be above 0: {value}")
    return value


class Games:
    """C calls release the GIL, so threads that share the games take turns."""

    def __init__(
        self,
        count: int,
        threads: int,
        autoreset: int,
        *,
        preset: str | None = None,
        rules: Rules | Overlays = (),
        settings: Mapping[str, Any] | None = None,
        galaxy: str | int | None = None,
        days: float = 20,
        max_decisions: int = 1000,
        destinations: int = 16,
        lot: int | None = None,
        wait_seconds: float = 15,
    ) -> None:
        if preset is None and not isinstance(rules, Rules):
            preset = "trader"
        self.rules = resolve(preset, rules, settings)
        desc = sized(
            "orr_gym_desc",
            count=checked_count("num_envs", count),
            threads=checked_count("threads", threads),
            autoreset=autoreset,
            destinations=checked_count("destinations", destinations),
            lot=0 if lot is None else checked_count("lot", lot),
            max_decisions=checked_count("max_decisions", max_decisions),
            days=_positive("days", days),
            wait_seconds=_positive("wait_seconds", wait_seconds),
            galaxy=(_kept := to_text(None if galaxy is None else str(galaxy))),
            rules=self.rules.handle,
        )
        self._handle = create("orr_gym", lib.orr_gym_create, desc)
        self._lock = threading.Lock()
        self._seeded = np.zeros(count, np.bool_)
        shape = sized("orr_gym_shape")
        self._call(lib.orr_gym_measure, shape)
        self.count = count
        self.now, self.endings = Results(shape), Results(shape)
        self.layout = Layout(shape.goods, shape.destinations)
        self.observation_space = spaces.Box(0, lib.ORR_GYM_FEATURE_CAP, (shape.features,))
        self.action_space: spaces.Discrete[np.int64] = spaces.Discrete(shape.actions)

    def __reduce__(self) -> NoReturn:
        raise TypeError("an environment can't be pickled or copied, but its world() can")

    def _call(self, function: Any, *arguments: Any) -> None:
        with self._lock:
            call(function, self._handle, *arguments)

    def reset(self, seeds: Sequence[int | None], chosen: Flags, dice: np.random.Generator) -> None:
        """A game that is given no seed goes on to its next episode, or draws its first seed."""
        numbers = np.array(
            [checked_count("a seed", seed or 0, 0, 2**64 - 1) for seed in seeds], np.uint64
        )
        given = np.array([seed is not None for seed in seeds])
        drawn = chosen & ~given & ~self._seeded
        numbers[drawn] = dice.integers(2**63, size=drawn.sum())
        seeded = chosen & given | drawn
        for rows, their_seeds in (
            (seeded, ffi.from_buffer("uint64_t[]", numbers)),
            (chosen & ~seeded, ffi.NULL),
        ):
            flags = ffi.from_buffer("uint8_t[]", rows)
            self._call(lib.orr_gym_reset, their_seeds, flags, self.now.buffers)
        self._seeded |= seeded

    def step(self, actions: ArrayLike) -> None:
        actions = np.asarray(actions)
        if actions.shape != (self.count,) or actions.dtype.kind not in "iu":
            found = f"{actions.dtype} of shape {actions.shape}"
            raise error_for("invalid_argument", f"expected {self.count} whole actions, not {found}")
        numbers = ffi.from_buffer("int64_t[]", np.ascontiguousarray(actions, np.int64))
        self._call(lib.orr_gym_step, numbers, self.now.buffers, self.endings.buffers)

    def adopt(self, index: int, world: World) -> None:
        if not isinstance(world, World):
            raise TypeError(f"the option 'world' must be a World, not {world!r:.60}")
        own = world.copy()  # no other thread can be stepping this one
        self._call(lib.orr_gym_adopt, index, own.handle, self.now.buffers)

    def world(self, index: int) -> World:
        index = checked_count("index", index, least=0)
        with self._lock:
            handle = create("orr_world", lib.orr_gym_clone_world, self._handle, index)
        return World._adopt(handle, threads=1)

    def destinations(self, index: int) -> NDArray[np.void]:
        rows = np.empty(self.layout.destinations, [("port", np.int64), ("system", np.int64)])
        room = {"stride": rows.itemsize, "capacity": len(rows), "data": ffi.from_buffer(rows)}
        table = ffi.new("orr_rows *", room)
        self._call(lib.orr_gym_destinations, checked_count("index", index, least=0), table)
        return rows[: table.count]
