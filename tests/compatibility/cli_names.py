"""The facts of the command line: what it takes, and the fields of its JSON and CSV."""

import csv
import functools
import json
import re
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

from facts import columns

CHOICES = [("run", "--preset"), ("run", "--pilot"), ("galaxy", "--format")]
LOGS = ["--series", "--prices", "--traffic", "--trades"]
GAME = ["--days", "1", "--pilot", "auto", "--flows", "--timing"]


def operand_counts(operand):
    """For what follows the options in a line of usage: nothing, `FILE` or `[PATH]...`."""
    counts = {"none": operand[:1] in ("", "["), "one": operand, "many": operand.endswith("...")}
    return [count for count, allowed in counts.items() if allowed]


def command_facts(command, help_text):
    """Help is made from the table that the parser reads, so it lists what is accepted."""
    operand = re.search(r"^Usage: .*\[OPTIONS\] *(.*)", help_text, re.MULTILINE)[1]
    yield f"{command} operands allows", operand_counts(operand)
    for option, value in re.findall(r"^  (--\S+) (\S*)", help_text, re.MULTILINE):
        yield f"{command} {option}", "takes a value" if value else "switch"


def call_facts(call):
    for command in re.findall(r"^  (\w+(?: \w+)?)  ", call("--help").stdout, re.MULTILINE):
        yield from command_facts(command, call(*command.split(), "--help").stdout)
    for command, option in CHOICES:
        choices = call(command, option, "?", status=2).stderr.partition("the choices are:")[2]
        yield f"{command} {option} allows", re.findall(r"\w+", choices)
    yield "--version", call("--version").stdout.split()[0]


def first_row(text):
    return next(csv.DictReader(text.splitlines()))


def outputs(call, folder):
    """Yields each call that a script reads, with its JSON or with a row of its CSV."""
    files = {option: Path(folder, option[2:]) for option in [*LOGS, "--record", "--profile"]}
    writing = [f"{option}={file}" for option, file in files.items()]
    yield "run", json.loads(call("run", "--json", *GAME, *writing).stdout)
    yield from ((f"run {option}", first_row(files[option].read_text())) for option in LOGS)
    yield "sweep", first_row(call("sweep", "--seeds", "1", *GAME).stdout)
    yield "replay", json.loads(call("replay", files["--record"], "--json").stdout)
    yield "profile", json.loads(call("profile", files["--profile"], "--json").stdout)
    yield "galaxy", json.loads(call("galaxy", "--format=json", "--contents", "--timing").stdout)


def run(program, *words, status=0):
    done = subprocess.run([program, *words], capture_output=True, encoding="utf-8", check=False)
    if done.returncode != status:
        raise SystemExit(f"{done.args} ended with {done.returncode}, not {status}: {done.stderr}")
    return done


def cli_facts(program):
    call = functools.partial(run, program)
    yield from call_facts(call)
    with TemporaryDirectory() as folder:
        yield from ((f"{name} columns allows", columns(row)) for name, row in outputs(call, folder))
