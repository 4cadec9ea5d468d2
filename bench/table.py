"""Every benchmark and its target. A new one is a row here and, if it needs one, a new probe."""

import math
from dataclasses import replace

from measure import Benchmark, Curve, Figure, Survey


def world(traders: int, systems: int) -> str:
    return f"traders.count={traders} galaxy.systems={systems}"


DEFAULT = ""  # no setting
SMALL = world(200, 25)
MEDIUM = world(10_000, 1_000)
LARGE = world(1_000_000, 100_000)
SPARSE = world(200, 100_000)
GAME = world(100_000, 10_000)


def galaxies(label: str, systems: int, samples: int) -> tuple[Figure, Figure]:
    effort = f"batch={math.ceil(10_000 / systems)} samples={samples}"
    return (
        Figure(label, f"create economy.enabled=false galaxy.systems={systems} {effort}"),
        Figure("Node", f"galaxy.mjs systems={systems} tries=8 {effort}"),
    )


def galaxy(size: str, systems: int, samples: int, target: float) -> Benchmark:
    ours, node = galaxies(f"galaxy of {systems:,}", systems, samples)
    return Benchmark(f"galaxy-{size}", ours, node, target, speed_up=True)


def trip(label: str, arguments: str, field: str = "cpu_ns") -> Figure:
    return Figure(label, f"trip {arguments}", field)


def heap(pending: int) -> Figure:
    return Figure(f"heap of {pending:,}", f"heap pending={pending}")


def state(label: str, rules: str, operation: str = "") -> Figure:
    return Figure(label, f"state {rules}", f"{operation or label}_ns")


def beside_memcpy(operation: str, size: str, rules: str, target: float | None = None) -> Benchmark:
    return Benchmark(f"{operation}-{size}", state(operation, rules), state("memcpy", rules), target)


def load(size: str, rules: str, target: float | None = None) -> Benchmark:
    remake = state("creation and two saves", rules, "remake")
    return Benchmark(f"load-{size}", state("load", rules), remake, target)


def unions(label: str, operation: str, discs: int) -> tuple[Figure, Figure]:
    field = f"{operation}_ns"
    return (
        Figure(label, f"union discs={discs} batch=20", field),
        Figure("GEOS", f"geos discs={discs}", field),
    )


def union(operation: str, discs: int, target: float) -> Benchmark:
    ours, geos = unions(f"{operation}, {discs} discs", operation, discs)
    return Benchmark(f"union-{operation}-{discs}", ours, geos, target, speed_up=True)


def agreement(field: str) -> Benchmark:
    share = Figure("share of the polygons' error", "geos compare=1", field)
    return Benchmark(f"union-{field}", share, target=1)


def ship(doing: str) -> Benchmark:
    alone = "ship economy.enabled=false tethers.enabled=false"
    return Benchmark(f"ship-{doing}", Figure("tick", alone, f"{doing}_ns"))


MIXED_FLEET = "watch=25 mine=25 haul=25 escort=25"


def fleet(name: str, orders: str, hostiles: bool = False, target: float | None = None) -> Benchmark:
    off = ("tethers", "keys", "discovery", "hazards", "gates")
    rules = ["galaxy.systems=100 galaxy.barren_share=0 traders.count=0 ship.credits=1e12"]
    rules += [f"{part}.enabled=false" for part in off]
    if hostiles:  # they pick nobody, so that the whole fleet keeps working
        doctrines = ("pirates", "watchers", "optimizers", "fold_hunters")
        rules += [f"combat.doctrines.{doctrine}.notice=0" for doctrine in doctrines]
    else:
        rules.append("combat.hostiles=false")
    probe = " ".join(["fleet", orders, *rules])
    return Benchmark(
        f"fleet-{name}",
        Figure("tick, 100 ships", probe, "fleet_ns"),
        Figure("one flown", probe, "flown_ns"),
        target=target,
    )


def battle(ships: int) -> Figure:
    models = ("corvette", "optimizer_core", "optimizer_drone")
    hulls = " ".join(f"ship_templates.{model}.stats.hull=1e9" for model in models)
    rules = f"economy.enabled=false fleets.max_ships=255 {hulls}"
    return Figure(f"ship's tick, of {ships}", f"battle ships={ships} {rules}", "ship_ns")


def raid(enemies: int) -> Benchmark:
    kinds = ("sentry", "drone", "ripper", "enforcer", "boss")
    hulls = " ".join(f"raids.enemies.{kind}.hull=1e6" for kind in kinds)
    shields = "raids.drone.stats.shields=1e6 raids.drone.shield_recharge=1e6"
    rules = f"raids.start_inside=true raids.drone.stats.damage=1 {shields} {hulls}"
    rules += " economy.enabled=false"
    name = "raid" if enemies else "raid-still"
    return Benchmark(name, Figure(f"tick, {enemies} enemies", f"raid enemies={enemies} {rules}"))


def frame(part: str, platform: str, target: float | None = None) -> Benchmark:
    probe = {"native": "frame", "wasm": "frame.ts"}[platform]
    figure = Figure(f"{part} of a frame", f"{probe} {GAME}", f"{part}_ns")
    return Benchmark(f"frame-{part}-{platform}", figure, target=target)


def crowd(label: str, field: str) -> Figure:
    return Figure(label, "crowd.ts", field)


BENCHMARKS = [
    galaxy("small", 90, samples=41, target=5),
    galaxy("medium", 10_000, samples=41, target=6),
    galaxy("large", 1_000_000, samples=5, target=12),
    Benchmark("trip-small", trip("trip", SMALL), heap(200), target=20),
    Benchmark("trip-medium", trip("trip", MEDIUM), heap(10_000), target=14),
    Benchmark("trip-large", trip("trip", LARGE), heap(1_000_000), target=3),
    Benchmark("trip-sparse", trip("trip", SPARSE), trip("in 25 systems", SMALL), target=5),
    Benchmark("memory-large", trip("peak memory", LARGE, "peak_bytes"), target=500e6),
    Benchmark(
        "vector-medium",
        trip("trip", MEDIUM),
        trip("scalar", f"{MEDIUM} scalar=1"),
        speed_up=True,
    ),
    Benchmark(
        "threads-large",
        trip("trip on two threads", f"{LARGE} threads=2", "wall_ns"),
        trip("on one", LARGE, "wall_ns"),
        target=1.4,
        speed_up=True,
    ),
    Benchmark(
        "ticks-default",
        trip("trip, tick by tick", "docked=1 stride=1"),
        trip("one step", "docked=1"),
        target=3,
    ),
    *(
        Benchmark(
            f"cloud-{lanes}",
            Figure(f"cloud of {lanes} lanes", f"cloud lanes={lanes}"),
            trip("trip", SMALL),
            target,
        )
        for lanes, target in ((4, 10), (40, 400))
    ),
    Benchmark(
        "cloud-entry",
        Figure("entry, large world", f"entry {LARGE}"),
        Figure("medium world", f"entry {MEDIUM}"),
        target=2,
    ),
    Benchmark(
        "cloud-unasked",
        trip("trip", SMALL),
        trip("clouds off", f"{SMALL} clouds.enabled=false"),
        target=1.1,
    ),
    Benchmark(
        "cloud-evidence",
        Figure("last 1,000 of 10,000 days", "evidence", "late_bytes"),
        Figure("first 1,000", "evidence", "early_bytes"),
        target=1.1,
    ),
    Benchmark(
        "fog-presence",
        Figure("tick, 100 systems watched", f"presence ships=100 {MEDIUM}"),
        Figure("one", f"presence {MEDIUM}"),
    ),
    *(frame("worst", platform, target=1e9 / 60 / 10) for platform in ("native", "wasm")),
    *(frame(part, platform) for part in ("mean", "views") for platform in ("native", "wasm")),
    Benchmark(
        "threads-sweep",
        Figure("sweep on two threads", "sweep threads=2", "wall_ns"),
        Figure("on one", "sweep threads=1", "wall_ns"),
        target=1.8,
        speed_up=True,
    ),
    Benchmark(
        "python-sweep",
        Figure("sweep in Python", "python_sweep.py", "python_ns"),
        Figure("by the command", "python_sweep.py", "command_ns"),
        target=1.1,
    ),
    Benchmark(
        "gym-decision",
        Figure("decision", "decision.py", "decision_ns"),
        Figure("CartPole's step", "decision.py", "cartpole_ns"),
        target=8,
    ),
    Benchmark("relay-tick", crowd("latest tick", "late_ns"), target=50e6),
    Benchmark(
        "relay-memory",
        crowd("peak after 30 s", "peak_bytes"),
        crowd("after 15 s", "early_bytes"),
        target=1.05,
    ),
    fleet("mixed", MIXED_FLEET, hostiles=True, target=1),
    fleet("busy", "mine=33 haul=34 escort=33", hostiles=True),
    fleet("peace", MIXED_FLEET, target=1),
    *(fleet(order, f"{order}=100") for order in ("watch", "mine", "haul")),
    Benchmark("battle", battle(500), battle(50), target=2),
    Benchmark(
        "hostiles-absent",
        Figure("tick, pirates at every gate", "hostiles", "pirates_ns"),
        Figure("no hostiles", "hostiles", "peace_ns"),
        target=1.1,
    ),
    raid(8),
    raid(0),
    *(ship(doing) for doing in ("docked", "resting", "steered", "autopilot")),
    beside_memcpy("clone", "default", DEFAULT),
    beside_memcpy("copy", "default", DEFAULT, target=3),
    beside_memcpy("save", "default", DEFAULT, target=40),
    load("default", DEFAULT, target=1),
    *(beside_memcpy(operation, "medium", MEDIUM) for operation in ("clone", "copy", "save")),
    load("medium", MEDIUM),
    *(union("build", discs, target=30) for discs in (4, 16, 256)),
    *(union("query", discs, target) for discs, target in ((4, 15), (16, 15), (256, 4))),
    *(agreement(field) for field in ("depth", "area", "length")),
]

SURVEYS = [
    Survey(f"seeds-{systems}", f"survey seeds=20 {world(2 * systems, systems)}")
    for systems in (25, 90, 1_000, 10_000)
]

POWERS = [10**power for power in range(2, 7)]
POPULATIONS = {traders: world(traders, max(traders // 10, 25)) for traders in POWERS}

CURVES = [
    Curve(
        "curve-galaxy",
        "Making a galaxy",
        "systems",
        {systems: galaxies("Orrery", systems, samples=3) for systems in POWERS},
    ),
    Curve(
        "curve-traders",
        "One trader's whole trip",
        "traders",
        {
            traders: (trip("Orrery", rules), Figure("bare heap operation", heap(traders).probe))
            for traders, rules in POPULATIONS.items()
        },
    ),
    Curve(
        "curve-memory",
        "The process's peak memory",
        "traders",
        {traders: (trip("Orrery", rules, "peak_bytes"),) for traders, rules in POPULATIONS.items()},
    ),
    Curve(
        "curve-state",
        "Loading, saving and copying a world",
        "traders",
        {
            traders: [state(name, rules) for name in ("load", "save", "copy", "memcpy")]
            for traders, rules in POPULATIONS.items()
            if traders <= 100_000
        },
    ),
    Curve(
        "curve-discs",
        "Building a union of discs",
        "discs",
        {discs: unions("Orrery", "build", discs) for discs in (4, 16, 64, 256)},
    ),
    Curve(
        "curve-ships",
        "A tick of a battle, for each ship",
        "ships",
        {ships: (replace(battle(ships), label="Orrery"),) for ships in (50, 100, 250, 500)},
    ),
]
