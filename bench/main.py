"""Runs the benchmarks beside their peers. The exit status is 1 if any fails or misses a target."""

import argparse
import json
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict
from pathlib import Path

from measure import PROGRAMS, Chart, Outcome, Sample
from report import chart_table, outcome_table, survey_table
from table import BENCHMARKS, CURVES, SURVEYS

NAMES = [row.name for rows in (BENCHMARKS, SURVEYS, CURVES) for row in rows]


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="bench/run.sh", description=__doc__, epilog=f"Benchmarks: {', '.join(NAMES)}"
    )
    parser.add_argument("filters", nargs="*", metavar="NAME", help="run those whose names hold it")
    parser.add_argument("--rounds", type=int, default=3, help="runs of each program (default 3)")
    parser.add_argument("--json", action="store_true", help="print JSON in place of Markdown")
    parser.add_argument("--list", action="store_true", help="name those chosen, and run none")
    parser.add_argument(
        "--plot", type=Path, metavar="FILE", help="draw the curves as last measured, and run none"
    )
    arguments = parser.parse_args()
    if arguments.rounds < 1:
        parser.error("--rounds must be at least 1")
    for text in arguments.filters:
        if not any(text in name for name in NAMES):
            parser.error(f"no benchmark's name holds '{text}'; --help lists them")
    return arguments


@contextmanager
def running(name: str, failed: list[str]) -> Iterator[None]:
    """A probe that fails costs its own row, and not the figures of a long run."""
    print(f"Running {name}", file=sys.stderr)
    try:
        yield
    except subprocess.CalledProcessError as failure:
        print(f"This failed: {' '.join(failure.cmd)}", file=sys.stderr)
        failed.append(name)


def kept_at(name: str) -> Path:
    """Where a curve's latest results wait for --plot."""
    return PROGRAMS / f"{name}.json"


def plot(names: list[str], target: Path) -> int:
    from plot import draw  # matplotlib is needed for nothing else

    curves = [curve.name for curve in CURVES if curve.name in names]
    if not curves or not all(kept_at(name).exists() for name in curves):
        sys.exit("Choose curves that have been measured; `bench/run.sh curve` measures them all.")
    draw([Chart(**json.loads(kept_at(name).read_text())) for name in curves], target)
    return 0


def run(names: list[str], rounds: int, as_json: bool) -> int:
    failed: list[str] = []
    outcomes: list[Outcome] = []
    surveys: dict[str, dict[str, Sample]] = {}
    charts: dict[str, Chart] = {}
    for benchmark in (row for row in BENCHMARKS if row.name in names):
        with running(benchmark.name, failed):
            outcomes.append(benchmark.run(rounds))
    for survey in (row for row in SURVEYS if row.name in names):
        with running(survey.name, failed):
            surveys[survey.name] = survey.run()
    for curve in (row for row in CURVES if row.name in names):
        with running(curve.name, failed):
            charts[curve.name] = curve.run()
            kept_at(curve.name).write_text(json.dumps(asdict(charts[curve.name])))
    if as_json:
        results = {"benchmarks": outcomes, "surveys": surveys, "curves": charts}
        print(json.dumps(results, indent=2, default=asdict))
    else:
        tables = [outcome_table(outcomes)] if outcomes else []
        tables += [survey_table(surveys)] if surveys else []
        print(*tables, *map(chart_table, charts.values()), sep="\n\n")
    if failed:
        print(f"No figures for: {', '.join(failed)}", file=sys.stderr)
    return 1 if failed or any(outcome.passed is False for outcome in outcomes) else 0


def main() -> int:
    arguments = parse_arguments()
    names = [name for name in NAMES if any(text in name for text in arguments.filters or [""])]
    if arguments.list:
        print(*names, sep="\n")
        return 0
    if arguments.plot:
        return plot(names, arguments.plot)
    return run(names, arguments.rounds, arguments.json)


if __name__ == "__main__":
    sys.exit(main())
