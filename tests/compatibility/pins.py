"""Checks the pins, or adds to them. run.sh starts it; docs/saves.md says what they promise."""

import argparse
import lzma
import sys
from pathlib import Path

import abi
import facts
import galaxies
import games
from cli_names import cli_facts
from json_names import rpc_facts
from python_names import python_facts
from rule_names import rule_facts
from session import ORRERY, ask_once, rules_schema

PINS = Path(__file__).resolve().parent / "pinned"
ROOT = PINS.parents[2]
INCLUDE = ROOT / "include"
BASELINE = PINS / "abi.xml.xz"
GENERATOR = PINS / "generator-{generator}".format(**ask_once("version"))
GAMES = PINS / "save-{save}-simulation-{simulation}".format(**ask_once("version"))


def pack(path, text):
    path.write_bytes(lzma.compress(text.encode()))


def unpack(path):
    return lzma.decompress(facts.require(path).read_bytes()).decode()


def present_facts():
    """By the file that pins them."""
    lists = {
        PINS / "macros.txt": abi.macros(INCLUDE),
        PINS / "json-rpc.txt": dict(rpc_facts()),
        PINS / "cli.txt": dict(cli_facts(ORRERY)),
        PINS / "rules.txt": dict(rule_facts(rules_schema())),
        PINS / "python.txt": dict(python_facts(ROOT / "examples/python/src/orrery")),
    }
    for folder in PINS.glob("generator-*"):
        rules = unpack(folder / "rules.json.xz")
        version = int(folder.name.removeprefix("generator-"))
        lists[folder / "hashes.txt"] = galaxies.generator_facts(version, rules)
    return lists


def breaches(library):
    present = abi.describe(INCLUDE, library)
    if report := abi.differences(unpack(BASELINE), present, abi.fixed_structs(INCLUDE)):
        yield BASELINE, report
    for path, present in present_facts().items():
        yield from ((path, breach) for breach in facts.broken(facts.read(path), present))
    for folder in PINS.glob("save-*"):
        yield from ((folder, breach) for breach in games.broken(folder))


def require_unbroken(library):
    if found := [f"{path.relative_to(PINS)}: {breach}" for path, breach in breaches(library)]:
        sys.exit("\n".join([*found, "That breaks what docs/saves.md promises."]))


def pin(library):
    if not GENERATOR.exists():
        GENERATOR.mkdir(parents=True)
        pack(GENERATOR / "rules.json.xz", galaxies.present_rules())
    if not GAMES.exists():
        games.store(GAMES)
    pack(BASELINE, abi.describe(INCLUDE, library))
    for path, present in present_facts().items():
        facts.write(path, present)


def main():
    parser = argparse.ArgumentParser(prog="tests/compatibility/run.sh")
    parser.add_argument("library", type=Path, help=argparse.SUPPRESS)
    parser.add_argument("action", nargs="?", choices=["check", "pin"], default="check")
    options = parser.parse_args()
    if options.action == "check" or PINS.exists():
        require_unbroken(options.library)
    if options.action == "pin":
        pin(options.library)
    for folder in (GENERATOR, GAMES):
        if not folder.exists():
            sys.exit(f"{folder.name} has no pins yet. Run tests/compatibility/run.sh pin.")
    print("The pins hold.")


if __name__ == "__main__":
    main()
