"""Checks that the folders of lib/ depend one way, and that no files use each other in a circle.

Usage: layers.py BUILD_FOLDER. Includes are read from the sources, and calls from the symbols of
the object files.
"""

import graphlib
import json
import re
import shlex
import subprocess
import sys
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parent.parent

# A folder may use those before it. The files of lib/world itself stand above its parts.
WORLD_PARTS = "state play presence helm duty battle turns spec lookup commands views dispatch"
LAYERS = [
    *"base geometry rules galaxy economy flight progress combat fleet raid intel".split(),
    *(f"world/{part}" for part in WORLD_PARTS.split()),
    *"world api pilots decisions crew gym study rpc".split(),
]
PUBLIC_API_ONLY = ("include", "examples", "bench", "lib/pilots", "lib/decisions")
# It times a route of 40 lanes, which is longer than the rules allow.
INSIDER = Path("bench/probes/cloud.c")
SOURCE_FOLDERS = ("include", "lib", "examples", "bench", "tests")


class Use(NamedTuple):
    """One file's use of another, through a symbol or a header's name."""

    user: Path
    used: Path
    name: str


class Unit(NamedTuple):
    """One compiled source file."""

    source: Path
    target: str
    defines: set[str]
    needs: set[str]


def includes() -> Iterator[Use]:
    for source in (path for top in SOURCE_FOLDERS for path in (ROOT / top).rglob("*.[ch]")):
        user = source.relative_to(ROOT)
        folders = (source.parent, ROOT / user.parts[0], ROOT / "lib", ROOT / "include")
        for name in re.findall(r'^\s*#\s*include\s*["<](.+?)[">]', source.read_text(), re.M):
            header = next((f / name for f in folders if (f / name).is_file()), None)
            if header:
                yield Use(user, header.resolve().relative_to(ROOT), name)


def units(build: Path) -> list[Unit]:
    by_object = {}
    for entry in json.loads((build / "compile_commands.json").read_text()):
        source = Path(entry["file"]).resolve()
        if any(source.is_relative_to(ROOT / top) for top in SOURCE_FOLDERS):
            words = shlex.split(entry["command"])
            output = Path(entry["directory"], words[words.index("-o") + 1])
            target = next(part for part in reversed(output.parts) if part.endswith(".dir"))
            by_object[str(output)] = Unit(source.relative_to(ROOT), target, set(), set())
    command = ["nm", "--extern-only", "--portability", "--print-file-name", *by_object]
    listing = subprocess.check_output(command, text=True)
    for file, symbol, kind in re.findall(r"^(.+): (\S+) (\w)", listing, re.M):
        (by_object[file].needs if kind == "U" else by_object[file].defines).add(symbol)
    return list(by_object.values())


def calls(build: Path) -> Iterator[Use]:
    compiled = units(build)
    library = {s: u.source for u in compiled if layer(u.source) for s in u.defines}
    own = {(u.target, s): u.source for u in compiled for s in u.defines}
    for unit in compiled:
        for symbol in sorted(unit.needs):
            if used := own.get((unit.target, symbol), library.get(symbol)):
                yield Use(unit.source, used, symbol)


def layer(path: Path) -> str | None:
    if path.is_relative_to("lib/world"):
        return path.parent.relative_to("lib").as_posix()
    return path.parts[1] if path.parts[0] == "lib" else None


def objection(use: Use) -> str | None:
    user, used = layer(use.user), layer(use.used)
    if user and user not in LAYERS:
        return f"lib/{user} has no place in LAYERS"
    if user and use.used.parts[0] not in ("lib", "include"):
        return "the library must stand alone"
    if used not in LAYERS or used == user or use.user == INSIDER:
        return None
    if user and LAYERS.index(used) > LAYERS.index(user):
        return f"lib/{used} comes after lib/{user}"
    if any(map(use.user.is_relative_to, PUBLIC_API_ONLY)) and not use.name.startswith("orr_"):
        return "it may use the public API alone"
    return None


def circles(uses: list[Use]) -> Iterator[str]:
    graph: dict[Path, dict[Path, str]] = defaultdict(dict)
    for use in uses:
        graph[use.user][use.used] = use.name
    while True:
        try:
            graphlib.TopologicalSorter(graph).prepare()
            return
        except graphlib.CycleError as error:
            files = error.args[1][::-1]
        steps = zip(files, files[1:], strict=False)
        # Taking the circle out lets the search go on to the next.
        yield "a circle: " + ", ".join(f"{a} uses {graph[a].pop(b)} of {b}" for a, b in steps)


def main() -> int:
    uses = [*includes(), *calls(Path(sys.argv[1]))]
    problems = [f"{use.user} uses {use.name}: {why}" for use in uses if (why := objection(use))]
    problems += circles(uses)
    print("\n".join(problems) or f"All {len(uses)} includes and calls go the right way.")
    return 1 if problems else 0


if __name__ == "__main__":
    sys.exit(main())
