"""A stored journal, save and profile from each game of tests/matrix, which has every preset.

A journal holds the commands that pilots gave, and nothing here asks a pilot to play again.
"""

import base64
import json
import lzma
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

import facts
import record
from session import ORRERY, RefusedError, ask_once, serve

TICKS = 2400


def replay(journal, *options):
    command = [ORRERY, "replay", journal, "--json", *options]
    run = subprocess.run(command, capture_output=True, text=True, check=False)
    return json.loads(run.stdout) if run.stdout else {"ok": False, "message": run.stderr}


def busiest_tick(journal):
    """That of its middle command, when a save has a fight or a raid in it if any does."""
    lines = map(json.loads, journal.read_bytes().splitlines())
    ticks = [line["tick"] for line in lines if "method" in line]
    return ticks[len(ticks) // 2]


def first_profile(save):
    """One that has a raid and an unlock, since most games would leave a new one empty."""
    with serve("--load", save) as world:
        _, cheapest = min((u["shards"], u["upgrade"]) for u in world("upgrades") if u["shards"])
        return world("update_profile", unlock=cheapest)["profile"]


def pay(profile, save):
    with serve("--load", save) as world:
        return base64.b64decode(world("update_profile", profile=profile)["profile"])


def record_sequel(save):
    """A journal with the lines that the games' own lack: a save to start from, and a reset."""
    sequel = save.with_suffix(".sequel")
    with serve("--load", save, "--record", sequel) as world:
        world("step", ticks=TICKS)
        world("reset", history_seed="encore")
        world("step", ticks=TICKS)
    return sequel


def pack_into(folder, file):
    (folder / f"{file.name}.xz").write_bytes(lzma.compress(file.read_bytes()))


def store(folder):
    with TemporaryDirectory() as temporary:
        work = Path(temporary)
        for name in record.GAMES:
            record.play(work, name)
        record.check_coverage(work.glob("*.journal"))
        profile = first_profile(work / "raid.orr")
        folder.mkdir()  # only now, so that a game that fails leaves no half-made pins
        for name in record.GAMES:
            journal, save = work / f"{name}.journal", work / f"{name}.orr"
            (folder / f"{name}.profile").write_bytes(pay(profile, save))
            replay(journal, "--until", str(busiest_tick(journal)), "--save", save)
            pack_into(folder, journal)
            pack_into(folder, save)
        pack_into(folder, record_sequel(work / "tutorial.orr"))
    facts.write(folder / "outcomes.txt", dict(outcomes(folder)))


def ending(journal):
    report = replay(journal)
    return report["state_hash"] if report["ok"] else report["message"]


def unhashed_rows(world):
    """What a save holds beside the state that its hashes cover."""
    yield from ((f"event {event['kind']}", event) for event in world("events"))
    yield from (("group", group) for group in world.attempt("inspect.groups") or [])


def game_outcomes(journal, save, profile):
    yield "journal", ending(journal)
    with serve("--load", save) as world:
        yield "save opens as", world("hash")
        yield from facts.digests(unhashed_rows(world)).items()
        totals = world("update_profile", profile=profile)
        yield from ((f"profile {key}", totals[key]) for key in totals if key != "profile")
        world("step", ticks=TICKS)
        yield "save goes on to", world("hash")
        world("apply_profile", profile=profile)
        world("step", ticks=TICKS)
        yield "save and profile go on to", world("hash")
        yield "invariants hold", world("inspect.verify")["ok"]


def outcomes(folder):
    with TemporaryDirectory() as work:
        for packed in folder.glob("*.xz"):
            Path(work, packed.stem).write_bytes(lzma.decompress(packed.read_bytes()))
        yield from ((sequel.name, ending(sequel)) for sequel in Path(work).glob("*.sequel"))
        for profile in folder.glob("*.profile"):
            files = [Path(work, f"{profile.stem}.{suffix}") for suffix in ("journal", "orr")]
            for key, value in game_outcomes(
                *files, base64.b64encode(profile.read_bytes()).decode()
            ):
                yield f"{profile.stem} {key}", value


def broken(folder):
    pinned = facts.read(folder / "outcomes.txt")
    try:
        present = dict(outcomes(folder))
    except RefusedError as refusal:
        return [f"a stored game no longer opens or goes on: {refusal}"]
    if not folder.name.endswith(f"-simulation-{ask_once('version')['simulation']}"):
        # All must still open, but hashes may differ, and a journal may diverge if it says why.
        pinned = {
            key: value
            for key, value in pinned.items()
            if not isinstance(value, dict) and "simulation version" not in str(present.get(key))
        }
    return facts.broken(pinned, present)
