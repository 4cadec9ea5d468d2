"""Measures of one world over time."""

from typing import TYPE_CHECKING, Any

from ._description import METHODS
from .errors import error_for
from .world import World

if TYPE_CHECKING:
    import pandas as pd

_ORIGIN = ("seed", "history_seed", "engine_version", "rules_hash")


def series(
    world: World, days: float, view: str | None = None, *, every: float = 1, pilot: str = "none"
) -> "pd.DataFrame":
    """Runs a world for `days`, and samples it at the start, after each `every` days and at the end.

    A sample is the economy's measures, or else the rows of the inspector's `view`, such as
    "market". As a step does, it ends early once the pilots have all won or lost.
    """
    import pandas as pd  # it is slow to import, and workers do without it

    if view and METHODS.get(f"inspect.{view}", {}).get("type") != "view":
        raise error_for("invalid_argument", f"the inspector has no view {view!r}")
    end, stride = world.tick + world.ticks_in(days), world.ticks_in(every)
    if not stride:
        raise error_for("invalid_argument", f"every is {every} days, which is less than a tick")
    samples, finished = [_sample(world, view)], False
    while world.tick < end and not finished:
        finished = bool(world.step(min(stride, end - world.tick), pilot=pilot))
        samples.append(_sample(world, view))
    if not view:
        return pd.DataFrame(samples)
    ticks_per_day = world.clock()["ticks_per_day"]
    tables: dict[int, pd.DataFrame] = {tick: pd.DataFrame(rows) for tick, rows in samples}
    table = pd.concat(tables, names=["tick"])
    table = table.rename(columns={"tick": f"{view}.tick"}).reset_index("tick")
    table.insert(1, "day", table["tick"] / ticks_per_day)
    measures = world.measures()
    return table.assign(**{name: measures[name] for name in _ORIGIN}).reset_index(drop=True)


def _sample(world: World, view: str | None) -> Any:
    if not view:
        return world.measures()
    rows = getattr(world.inspect, view)()
    return world.tick, [rows] if isinstance(rows, dict) else rows
