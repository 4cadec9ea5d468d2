"""Runs probes, and turns their samples into comparisons and spreads."""

import json
import statistics
import subprocess
import sys
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

BENCH = Path(__file__).resolve().parent
PROGRAMS = BENCH.parent / "build/bench/bench"
WEB = BENCH.parent / "examples/web"

Sample = dict[str, float]


@dataclass(frozen=True)
class Figure:
    """One field of the samples of a probe, which is a program's name and its arguments."""

    label: str
    probe: str
    field: str = "cpu_ns"


@dataclass(frozen=True)
class Outcome:
    """What a benchmark measured. `value` is what its target is about."""

    benchmark: "Benchmark"
    subject: float
    reference: float | None
    value: float
    passed: bool | None


@dataclass(frozen=True)
class Benchmark:
    """A figure over its reference, or alone. With `speed_up` the ratio is the other way round."""

    name: str
    subject: Figure
    reference: Figure | None = None
    target: float | None = None
    speed_up: bool = False

    def run(self, rounds: int) -> Outcome:
        subject, *others = medians([f for f in (self.subject, self.reference) if f], rounds)
        reference = others[0] if others else None
        value = subject
        if reference is not None:
            value = reference / subject if self.speed_up else subject / reference
        passed = None
        if self.target is not None:
            passed = value >= self.target if self.speed_up else value <= self.target
        return Outcome(self, subject, reference, value, passed)


@dataclass(frozen=True)
class Survey:
    """A probe whose samples are seeds."""

    name: str
    probe: str

    def run(self) -> dict[str, Sample]:
        seeds = take_samples(self.probe)
        return {field: spread([seed[field] for seed in seeds]) for field in seeds[0]}


@dataclass(frozen=True)
class Chart:
    """What a curve measured: for each label, a value at each size."""

    title: str
    axis: str
    field: str
    sizes: list[int]
    lines: dict[str, list[float]]


@dataclass(frozen=True)
class Curve:
    """Cost against size. Every size has figures with the same labels, and all have one unit."""

    name: str
    title: str
    axis: str
    points: Mapping[int, Sequence[Figure]]

    def run(self) -> Chart:
        figures = [figure for point in self.points.values() for figure in point]
        lines: dict[str, list[float]] = {}
        for figure in figures:
            values = (sample[figure.field] for sample in take_samples_once(figure.probe))
            lines.setdefault(figure.label, []).append(statistics.median(values))
        return Chart(self.title, self.axis, figures[0].field, list(self.points), lines)


def spread(values: list[float]) -> Sample:
    return {"least": min(values), "median": statistics.median(values), "most": max(values)}


def take_samples(probe: str) -> list[Sample]:
    name, *arguments = probe.split()
    if name.endswith(".mjs"):
        program = ["node", str(BENCH / "peers" / name)]
    elif name.endswith(".py"):
        program = [sys.executable, str(BENCH / "probes" / name)]
    elif name.endswith(".ts"):
        program = [str(WEB / "node_modules/.bin/tsx"), str(WEB / "tools" / name)]
    else:
        program = [str(PROGRAMS / f"bench-{name}")]
    output = subprocess.check_output(program + arguments, text=True)
    return [json.loads(line) for line in output.splitlines()]


take_samples_once = cache(take_samples)


def medians(figures: list[Figure], rounds: int) -> list[float]:
    """The probes take turns, so that a change in the machine's load falls on all of them."""
    samples: dict[str, list[Sample]] = {figure.probe: [] for figure in figures}
    for _ in range(rounds):
        for probe, taken in samples.items():
            taken.extend(take_samples(probe))
    return [statistics.median(sample[f.field] for sample in samples[f.probe]) for f in figures]
