"""Lists of facts that may only grow. A file has a line `KEY = JSON` for each."""

import collections
import hashlib
import json
import re
import sys

CONTENT = re.compile(r"\b(goods|groups|types|values|params)\.[^.]+")


def require(path):
    if not path.exists():
        sys.exit(f"The pin {path} is missing. Restore it from git.")
    return path


def read(path):
    lines = (line.split(" = ", 1) for line in require(path).read_text().splitlines())
    return {key: json.loads(value) for key, value in lines}


def write(path, facts):
    path.write_text("".join(f"{key} = {json.dumps(facts[key])}\n" for key in sorted(facts)))


def paths(value, path):
    if isinstance(value, dict):
        for name, member in value.items():
            yield from paths(member, f"{path}.{name}")
        return
    yield path[1:]
    if isinstance(value, list):
        for item in value:
            yield from paths(item, f"{path}.#")


def columns(answer):
    """The paths in an answer, without the names of content, which data/ may change."""
    return sorted({CONTENT.sub(r"\1.*", path) for path in paths(answer, "") if path})


def digests(named_rows):
    """A hash of each field of each kind of row, so that a new field or kind moves none."""
    hashes = collections.defaultdict(hashlib.sha256)
    for kind, row in named_rows:
        for field, value in row.items():
            hashes[f"{kind}.{field}"].update(f"{value!r},".encode())
    return {key: digest.hexdigest()[:16] for key, digest in hashes.items()}


def still_holds(key, old, new):
    """The key's last word tells how a fact may loosen. Any other must stay as it is."""
    match key.split()[-1]:
        case "requires":
            return set(new) <= set(old)
        case "allows":
            return set(new) >= set(old)
        case "range":
            return new[0] <= old[0] and new[1] >= old[1]
        case "order":
            return new[: len(old)] == old
    return new == old


def broken(pinned, present):
    for key, old in pinned.items():
        if key not in present:
            yield f"{key} is gone"
        elif not still_holds(key, old, present[key]):
            yield f"{key} was {json.dumps(old)}, and is {json.dumps(present[key])}"
