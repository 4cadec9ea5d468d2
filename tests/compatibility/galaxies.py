"""Hashes of what a generator makes, one for each field of each kind of content.

They come from stored rules, so neither a change to data/ nor a new kind of content moves them.
"""

import json
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

import facts
from session import ORRERY, serve

GALAXIES = {"andromeda": 90, "Andromède": 2, "銀河": 90, "🌌 Étoile": 2000}
NARROWS = Path(__file__).resolve().parents[2] / "examples/scenarios/narrows.json"
# A scenario leaves to the generator whatever it doesn't list.
RULESETS = {
    "frontier": [],
    "anywhere": ["--set=galaxy.home=random", "--set=galaxy.gate_cap=8"],
    "tutorial": ["--preset=tutorial"],
    "restoration": ["--preset=restoration"],
    "narrows": [f"--rules={NARROWS}"],
}
SYSTEMS_OPENED = 150
HEADING = {"orrery_journal": 1, "simulation": 1}


def present_rules():
    command = [ORRERY, "rules", "dump", "--set", "economy.enabled=false"]
    dumps = {name: subprocess.check_output(command + RULESETS[name]) for name in RULESETS}
    return json.dumps({name: json.loads(dump) for name, dump in dumps.items()})


def make_save(folder, origin):
    """A journal is the one way to name a generator on the command line."""
    lines = [HEADING, {"tick": 0, "create": origin}]
    journal, save = Path(folder, "galaxy.journal"), Path(folder, "galaxy.orr")
    journal.write_text("".join(json.dumps(line) + "\n" for line in lines))
    subprocess.run([ORRERY, "replay", journal, "--save", save], capture_output=True, check=True)
    return save


def content(galaxy):
    yield "galaxy", galaxy("galaxy")
    for view in ("factions", "inspect.systems", "inspect.lanes"):
        yield from ((view.removeprefix("inspect."), row) for row in galaxy(view))
    for system in galaxy("inspect.stars")[:SYSTEMS_OPENED]:
        yield from ((row["kind"], row) for row in galaxy("inspect.objects", system=system["id"]))
        yield from (("orbits", row) for row in galaxy("inspect.orbits", system=system["id"]))


def galaxies(rulesets):
    """Frontier's are of several sizes, and the others' of their own."""
    for name, rules in rulesets.items():
        for seed, systems in GALAXIES.items():
            size = {"systems": systems} if name == "frontier" else {}
            yield name, seed, rules | {"galaxy": rules["galaxy"] | size}


def rows(generator, rulesets):
    for name, seed, rules in galaxies(rulesets):
        origin = {"seed": seed, "history_seed": seed, "players": 1, "generator": generator}
        with TemporaryDirectory() as folder:
            with serve("--load", make_save(folder, origin | {"rules": rules})) as galaxy:
                yield from ((f"{name} {kind}", row) for kind, row in content(galaxy))


def generator_facts(generator, rulesets_text):
    return facts.digests(rows(generator, json.loads(rulesets_text)))
