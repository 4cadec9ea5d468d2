"""The share of a sweep that one task of an executor runs."""

import threading
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from ._recipe import Change, RulesDesc
from .native import create, ffi, lib, read, sized, to_text

_TO_THE_END = 2**64 - 1


class StopFlag:
    """Ends the runs in this process that watch it. Another process gets a flag of its own."""

    def __init__(self) -> None:
        self.pointer = ffi.new("int32_t *")

    def set(self) -> None:
        self.pointer[0] = 1

    def __reduce__(self) -> tuple[Any, ...]:
        return StopFlag, ()


class LastRunner(threading.local):
    """Each thread's latest runner, whose rules cost a millisecond to build. It isn't pickled."""

    varied: Sequence[str] | None = None
    runner: Any = None

    def __reduce__(self) -> tuple[Any, ...]:
        return LastRunner, ()


@dataclass(frozen=True)
class Setup:
    """What all the runs of a sweep have in common."""

    preset: str | None
    changes: Sequence[Change]
    history_seed: str | None
    numbers: dict[str, float]  # members of orr_runner_desc
    stop: StopFlag
    last: LastRunner = field(default_factory=LastRunner)


def _runner(setup: Setup, varied: Sequence[str]) -> Any:
    rules, history_seed = RulesDesc(setup.preset, setup.changes), to_text(setup.history_seed)
    texts = [to_text(text) for text in varied]
    array = ffi.new("char *[]", texts)
    desc = sized(
        "orr_runner_desc",
        rules=rules.pointer,
        varied=array,
        varied_count=len(texts),
        history_seed=history_seed,
        progress=lib.orrery_python_stopped,
        progress_context=setup.stop.pointer,
        **setup.numbers,
    )
    return create("orr_runner", lib.orr_runner_create, desc)


def run_batch(setup: Setup, varied: Sequence[str], runs: Sequence[tuple[str, int]]) -> list[bytes]:
    """Returns the row of each seed and history. A run that fails says so in its row."""
    if setup.last.varied != varied:
        setup.last.runner, setup.last.varied = _runner(setup, varied), varied
    runner, rows = setup.last.runner, []
    for seed, history in runs:
        if setup.stop.pointer[0]:
            break
        if lib.orr_runner_start(runner, to_text(seed), history, ffi.NULL) == lib.ORR_OK:
            lib.orr_runner_step(runner, _TO_THE_END, ffi.NULL, ffi.NULL)
        rows.append(read(lib.orr_runner_row, runner, lib.ORR_FORMAT_CELLS))
    return rows
