"""Many runs over seeds and rules, as one table."""

import itertools
import os
import warnings
from collections import deque
from collections.abc import Iterable, Iterator, Mapping, Sequence
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from typing import TYPE_CHECKING, Any, TypeAlias

from ._batch import Setup, StopFlag, run_batch
from ._cells import record_of
from ._fields import checked_count, checked_days
from ._recipe import Overlays, changes_of, setting
from ._stepping import MOST_TICKS, pilot_kind
from .errors import error_for
from .native import lib
from .rules import Rules, preset_and_overlays
from .world import seed_text

if TYPE_CHECKING:
    import pandas as pd

Task: TypeAlias = tuple[Sequence[str], Sequence[tuple[str, int]]]  # settings; seeds and histories

_DEFAULT_DAYS = 100
_PART = 1024  # rows
_TAPER = 64  # a task takes at most 1 in this many of the runs left, so workers end together


def sweep(
    seeds: Iterable[str | int],
    vary: Mapping[str, Iterable[Any]] | None = None,
    *,
    histories: int = 1,
    days: float | None = None,
    ticks: int | None = None,
    preset: str | None = None,
    rules: Rules | Overlays = (),
    settings: Mapping[str, Any] | None = None,
    history_seed: str | int | None = None,
    pilot: str = "none",
    players: int = 1,
    flows: bool = False,
    executor: Executor | None = None,
    batch: int = 32,
) -> "pd.DataFrame":
    """Runs each seed's histories under each combination of `vary`, for 100 days unless told.

    The rows are those of `orrery sweep`, whatever the executor. Without one, it uses a thread for
    each core. A task holds at most `batch` runs. A run that fails has its message in `error`.
    """
    if days is not None and ticks is not None:
        raise TypeError("give ticks or days, not both")
    numbers = {
        "players": checked_count("players", players),
        "pilot": pilot_kind(pilot),
        "meters": lib.ORR_METER_FLOWS if flows else 0,
        "days": (_DEFAULT_DAYS if ticks is None else 0) if days is None else checked_days(days),
        "ticks": checked_count("ticks", ticks or 0, 0, MOST_TICKS),
    }
    preset, overlays = preset_and_overlays(preset, rules)
    first = None if history_seed is None else seed_text(history_seed)
    setup = Setup(preset, changes_of(overlays, settings), first, numbers, StopFlag())
    texts = [seed_text(seed) for seed in _listed("seeds", seeds)]
    runs = list(itertools.product(texts, range(1, checked_count("histories", histories) + 1)))
    tasks = _tasks(_variants(vary or {}), runs, checked_count("batch", batch))
    if executor:
        return _run(executor, setup, tasks)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        return _run(pool, setup, tasks)


def _listed(name: str, values: Iterable[Any]) -> list[Any]:
    if isinstance(values, str | bytes | Mapping) or not isinstance(values, Iterable):
        raise TypeError(f"{name} must be a list or a range, not {values!r}")
    if listed := list(values):
        return listed
    raise error_for("invalid_argument", f"{name} is empty")


def _variants(vary: Mapping[str, Iterable[Any]]) -> list[tuple[str, ...]]:
    if not isinstance(vary, Mapping):
        raise TypeError(f"vary must be a dictionary of lists by key path, not {vary!r}")
    axes = [[setting(key, value) for value in _listed(key, vary[key])] for key in vary]
    return list(itertools.product(*axes))


def _tasks(
    variants: Sequence[Sequence[str]], runs: Sequence[tuple[str, int]], batch: int
) -> Iterator[Task]:
    left = len(variants) * len(runs)
    for variant in variants:
        start = 0
        while share := runs[start : start + max(1, min(batch, left // _TAPER))]:
            yield variant, share
            start, left = start + len(share), left - len(share)


def _run(executor: Executor, setup: Setup, tasks: Iterable[Task]) -> "pd.DataFrame":
    futures: deque[Future[list[bytes]]] = deque()
    try:
        futures.extend(executor.submit(run_batch, setup, *task) for task in tasks)
        table = _table(_drain(futures))
    except BaseException:
        setup.stop.set()
        for future in futures:
            future.cancel()
        raise
    errors = table["error"].dropna()
    if len(errors) == len(table):
        raise error_for("invalid_argument", f"every run failed; the first: {errors.iloc[0]}")
    if len(errors):
        failed = f"{len(errors)} of {len(table)} runs failed; the first: {errors.iloc[0]}"
        warnings.warn(failed, RuntimeWarning, stacklevel=3)
    return table


def _drain(futures: "deque[Future[list[bytes]]]") -> Iterator[dict[str, Any]]:
    while futures:
        yield from map(record_of, futures[0].result())
        futures.popleft()


def _table(records: Iterator[dict[str, Any]]) -> "pd.DataFrame":
    """Packs the records a part at a time, since a record takes ten times the room of a row."""
    import pandas as pd  # it is slow to import, and workers do without it

    parts = []
    names: dict[str, Any] = {}  # in the order of a run that worked; a failed one has only a few
    while part := list(itertools.islice(records, _PART)):
        for record in part:
            if not record["error"]:
                names |= record
        parts.append(pd.DataFrame(part).dropna(axis=1, how="all"))  # these would have no type
    return pd.concat(parts, ignore_index=True).reindex(columns=list(names or ["error"]))
