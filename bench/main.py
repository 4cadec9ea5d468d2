"""Runs the benchmarks beside their peers. The exit status is 1 if any misses its target."""

import argparse
import json
import subprocess
import sys
from dataclasses import asdict

from measure import Benchmark, Survey
from report import outcome_table, survey_table
from table import BENCHMARKS, SURVEYS


def parse_arguments() -> argparse.Namespace:
    names = [row.name for row in BENCHMARKS] + [row.name for row in SURVEYS]
    parser = argparse.ArgumentParser(
        prog="bench/run.sh", description=__doc__, epilog=f"Benchmarks: {', '.join(names)}"
    )
    parser.add_argument("filters", nargs="*", metavar="NAME", help="run those whose names hold it")
    parser.add_argument("--rounds", type=int, default=3, help="runs of each program (default 3)")
    parser.add_argument("--json", action="store_true", help="print JSON in place of Markdown")
    arguments = parser.parse_args()
    if arguments.rounds < 1:
        parser.error("--rounds must be at least 1")
    for text in arguments.filters:
        if not any(text in name for name in names):
            parser.error(f"no benchmark's name holds '{text}'; --help lists them")
    return arguments


def main() -> int:
    arguments = parse_arguments()

    def begins(row: Benchmark | Survey) -> bool:
        chosen = any(text in row.name for text in arguments.filters or [""])
        if chosen:
            print(f"Running {row.name}", file=sys.stderr)
        return chosen

    outcomes = [row.run(arguments.rounds) for row in BENCHMARKS if begins(row)]
    surveys = {row.name: row.run() for row in SURVEYS if begins(row)}
    if arguments.json:
        print(json.dumps({"benchmarks": list(map(asdict, outcomes)), "surveys": surveys}, indent=2))
    else:
        tables = [outcome_table(outcomes)] if outcomes else []
        print(*tables, *([survey_table(surveys)] if surveys else []), sep="\n\n")
    return 1 if any(outcome.passed is False for outcome in outcomes) else 0


if __name__ == "__main__":
    try:
        sys.exit(main())
    except subprocess.CalledProcessError as failure:
        sys.exit(f"This failed: {' '.join(failure.cmd)}")
