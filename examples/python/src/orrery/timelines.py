"""Measures of one world over time."""

import warnings
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from ._description import METHODS
from .errors import error_for
from .world import World

if TYPE_CHECKING:
    import pandas as pd

_ORIGIN = ("seed", "history_seed", "engine_version", "rules_hash")
_METERS = {"traffic": "flows", "turnover": "flows", "trades": "trades"}  # by the view that needs it


def series(
    world: World, days: float, view: str | None = None, *, every: float = 1, pilot: str = "none"
) -> "pd.DataFrame":
    """Runs a world for `days`, and samples it at the start, after each `every` days and at the end.

    A sample is the economy's measures, or else the rows of the inspector's `view`, such as
    "market". For "trades" it gives the log as it stands at the end. As a step does, it ends early
    once the pilots have all won or lost.
    """
    import pandas as pd  # it is slow to import, and workers do without it

    if not view:
        return pd.DataFrame([*_samples(world, days, every, pilot, world.measures).values()])
    if METHODS.get(f"inspect.{view}", {}).get("type") != "view":
        raise error_for("invalid_argument", f"the inspector has no view {view!r}")
    if view == "trades":
        world.step(days=days, pilot=pilot)
        table = _rows(world, view)
    else:
        samples = _samples(world, days, every, pilot, lambda: _rows(world, view))
        table = pd.concat(samples, names=["tick"])
        table = table.rename(columns={"tick": f"{view}.tick"}).reset_index("tick")
    if table.empty and view in _METERS:
        advice = f"call world.inspect.set_meters({_METERS[view]!r}) first"
        warnings.warn(f"no {view} recorded; {advice}", RuntimeWarning, stacklevel=2)
    table.insert(1, "day", table["tick"] / world.clock()["ticks_per_day"])
    measures = world.measures()
    return table.assign(**{name: measures[name] for name in _ORIGIN}).reset_index(drop=True)


def _samples(
    world: World, days: float, every: float, pilot: str, take: Callable[[], Any]
) -> dict[int, Any]:
    """Returns what `take` gives, by tick."""
    end, stride = world.tick + world.ticks_in(days), world.ticks_in(every)
    if not stride:
        raise error_for("invalid_argument", f"every is {every} days, which is less than a tick")
    samples, finished = {world.tick: take()}, False
    while world.tick < end and not finished:
        finished = bool(world.step(min(stride, end - world.tick), pilot=pilot))
        samples[world.tick] = take()
    return samples


def _rows(world: World, view: str) -> "pd.DataFrame":
    import pandas as pd

    rows = getattr(world.inspect, view)()
    return pd.DataFrame([rows] if isinstance(rows, dict) else rows)
