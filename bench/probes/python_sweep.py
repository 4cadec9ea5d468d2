"""Times one sweep through the Python package and through the command, on all cores."""

import json
import os
import subprocess
import time
from collections.abc import Callable

import orrery

SEEDS = 100
OPTIONS = f"--seeds 1..{SEEDS} --vary news.delay=0,15,120 --preset trader --days 100"


def in_python(seeds: int = SEEDS) -> object:
    vary = {"news.delay": [0, 15, 120]}
    return orrery.sweep(range(1, seeds + 1), vary, preset="trader", days=100)


def by_command() -> object:
    return subprocess.check_output([os.environ["ORRERY"], "sweep", *OPTIONS.split()])


def wall_ns(work: Callable[[], object]) -> int:
    began = time.perf_counter_ns()
    work()
    return time.perf_counter_ns() - began


if __name__ == "__main__":
    in_python(seeds=2)  # imports pandas
    for _ in range(3):
        print(json.dumps({"python_ns": wall_ns(in_python), "command_ns": wall_ns(by_command)}))
