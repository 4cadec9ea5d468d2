"""Runs the benchmarks beside their peers. The exit status is 1 if any fails or misses a target."""

import argparse
import json
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict

from measure import Outcome, Sample
from report import outcome_table, survey_table
from table import BENCHMARKS, SURVEYS

NAMES = [row.name for row in BENCHMARKS] + [row.name for row in SURVEYS]


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="bench/run.sh", description=__doc__, epilog=f"Benchmarks: {', '.join(NAMES)}"
    )
    parser.add_argument("filters", nargs="*", metavar="NAME", help="run those whose names hold it")
    parser.add_argument("--rounds", type=int, default=3, help="runs of each program (default 3)")
    parser.add_argument("--json", action="store_true", help="print JSON in place of Markdown")
    parser.add_argument("--list", action="store_true", help="name those chosen, and run none")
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


def main() -> int:
    arguments = parse_arguments()

    def chosen(name: str) -> bool:
        return any(text in name for text in arguments.filters or [""])

    if arguments.list:
        print(*filter(chosen, NAMES), sep="\n")
        return 0
    failed: list[str] = []
    outcomes: list[Outcome] = []
    surveys: dict[str, dict[str, Sample]] = {}
    for benchmark in BENCHMARKS:
        if chosen(benchmark.name):
            with running(benchmark.name, failed):
                outcomes.append(benchmark.run(arguments.rounds))
    for survey in SURVEYS:
        if chosen(survey.name):
            with running(survey.name, failed):
                surveys[survey.name] = survey.run()
    if arguments.json:
        print(json.dumps({"benchmarks": list(map(asdict, outcomes)), "surveys": surveys}, indent=2))
    else:
        tables = [outcome_table(outcomes)] if outcomes else []
        print(*tables, *([survey_table(surveys)] if surveys else []), sep="\n\n")
    if failed:
        print(f"No figures for: {', '.join(failed)}", file=sys.stderr)
    return 1 if failed or any(outcome.passed is False for outcome in outcomes) else 0


if __name__ == "__main__":
    sys.exit(main())
