"""Records the games that every platform must agree on: record.py FOLDER.

For each game it writes NAME.journal, the save at its end as NAME.orr, and the NAME.requests that
follow, with their NAME.answers and their journal, NAME.sequel. It fails unless the games together
play every preset, switch on every module and have every kind of command accepted.
"""

import contextlib
import json
import sys
from pathlib import Path

import scenes
from session import methods, rules_schema, serve
from wanderer import Wanderer

WARSHIP = {
    "modules": ["lance", "autocannon", "cargo_scanner", "battle_scanner"],
    "stats": {"hull": 20000, "shields": 100},
}
WILDS = {
    "ship": WARSHIP,
    "tethers": {"enabled": False},
    "galaxy": {"systems": 40},
    "traders": {"count": 60},
}
BLOCKADE = {"at": 60, "method": "inspect.blockade", "params": {"system": {}, "closures": ["news"]}}

# By name: the preset, the seed, the changes to its rules, and the scene that it opens with.
GAMES = {
    "frontier": ("frontier", "Andromède", {"ship": WARSHIP}, scenes.battles),
    "maze": ("maze", "銀河", {}, scenes.pursuit),
    "trader": ("trader", "🌌", {"schedule": {"blockade": BLOCKADE}}, scenes.trade_and_fleet),
    "tutorial": ("tutorial", "andromeda", {}, scenes.pursuit),
    "restoration": ("restoration", "andromeda", {}, scenes.restore_and_reset),
    "raid": ("raid", "andromeda", {}, scenes.raid),
    "wilds": ("frontier", "andromeda", WILDS, scenes.wilds),
    "desertion": ("raid", "Étoile 銀河 🚀", {}, scenes.desertion),
}
# These are only generated, and have hashes in tests/galaxy/test_golden.c.
GALAXIES = [("andromeda", 2), ("andromeda", 50_000), ("Andromède", 90), ("銀河", 90), ("🌌", 90)]
ROUNDS = 70
SYSTEMS_SHOWN = 90


def settings(rules, path=()):
    for key, value in rules.items():
        if isinstance(value, dict) and value:
            yield from settings(value, (*path, key))
        else:
            yield f"--set={'.'.join((*path, key))}={json.dumps(value)}"


def begin(stem, preset, seed, rules):
    files = ["--record", f"{stem}.journal", "--save", f"{stem}.orr"]
    return serve("--preset", preset, "--seed", seed, *settings(rules), *files)


@contextlib.contextmanager
def resume(stem):
    with serve("--load", f"{stem}.orr", "--record", f"{stem}.sequel") as game:
        yield game
    stem.with_suffix(".requests").write_bytes(b"".join(game.requests))
    stem.with_suffix(".answers").write_bytes(b"".join(game.answers))


def play(folder, name):
    """Writes one game's journal and save."""
    preset, seed, rules, scene = GAMES[name]
    with begin(folder / name, preset, seed, rules) as game:
        scene(game)
        Wanderer(game, name).play(ROUNDS)


def record_game(folder, name):
    play(folder, name)
    with resume(folder / name) as game:
        wanderer = Wanderer(game, name)
        game.attempt("inspect.set_meters", meters=["flows", "trades"])
        scenes.fly(game, "random", 1500)
        wanderer.read_every_view()
        for method in ("events", "legal", "update_profile", "inspect.summary", "inspect.verify"):
            game(method)
        game("reset", history_seed="encore")
        scenes.fly(game, "auto", 500)
        wanderer.read_every_view()


def record_galaxy(stem, seed, systems):
    rules = {"galaxy": {"systems": systems}, "economy": {"enabled": False}}
    with begin(stem, "frontier", seed, rules):
        pass
    with resume(stem) as galaxy:
        galaxy("inspect.galaxy_stats")
        for system in range(1, min(systems, SYSTEMS_SHOWN) + 1):
            for view in ("systems", "objects", "lanes", "orbits"):
                galaxy(f"inspect.{view}", system=system)


def require_all(what, wanted, found):
    if missing := sorted(set(wanted) - set(found)):
        sys.exit(f"No game has these {what}: {', '.join(missing)}")
    print(f"The games have all {len(wanted)} {what}.")


def check_coverage(journals):
    lines = [json.loads(line) for path in journals for line in path.read_bytes().splitlines()]
    rulesets = [line["create"]["rules"] for line in lines if "create" in line]
    keys = rules_schema()["properties"]
    modules = [key for key in keys if "enabled" in keys[key].get("properties", ())]
    presets = [path.stem for path in (Path(__file__).parents[2] / "data/presets").glob("*.json")]
    require_all("presets", presets, [game[0] for game in GAMES.values()])
    require_all("modules", modules, [m for m in modules if any(r[m]["enabled"] for r in rulesets)])
    commands = [command["name"] for command in methods("command")]
    require_all("kinds of command", commands, [line.get("method") for line in lines])


def main(folder):
    folder.mkdir(parents=True, exist_ok=True)
    for name in GAMES:
        record_game(folder, name)
    check_coverage([folder / f"{name}.journal" for name in GAMES])
    for number, (seed, systems) in enumerate(GALAXIES):
        record_galaxy(folder / f"galaxy-{number}", seed, systems)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
