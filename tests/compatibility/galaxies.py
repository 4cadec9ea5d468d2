"""Hashes of what a generator makes, one for each field of each kind of content.

They come from stored rules, so neither a change to data/ nor a new kind of content moves them.
"""

import collections
import hashlib
import json
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

from session import ORRERY, serve

GALAXIES = {"andromeda": 90, "Andromède": 2, "銀河": 90, "🌌 Étoile": 2000}
SYSTEMS_OPENED = 150
HEADING = {"orrery_journal": 1, "simulation": 1}


def present_rules():
    command = [ORRERY, "rules", "dump", "--set", "economy.enabled=false"]
    return subprocess.check_output(command, encoding="utf-8")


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


def generator_facts(generator, rules_text):
    hashes = collections.defaultdict(hashlib.sha256)
    rules = json.loads(rules_text)
    for seed, rules["galaxy"]["systems"] in GALAXIES.items():
        origin = {"seed": seed, "history_seed": seed, "players": 1, "generator": generator}
        with TemporaryDirectory() as folder:
            with serve("--load", make_save(folder, origin | {"rules": rules})) as galaxy:
                for kind, row in content(galaxy):
                    for field, value in row.items():
                        hashes[f"{kind}.{field}"].update(f"{value!r},".encode())
    return {key: digest.hexdigest()[:16] for key, digest in hashes.items()}
