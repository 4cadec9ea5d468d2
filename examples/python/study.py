"""What old news costs, and what a blockade does, on a tree of lanes and on a mesh."""

import argparse
import itertools
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from os import cpu_count
from pathlib import Path
from typing import Any

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
from matplotlib.figure import Figure

import orrery
from orrery import plot

# With no objective, a merchant never stops for having won.
RULES = orrery.Rules("trader", {"objectives": {"fortune": None}})
LOOPS, DELAY = "galaxy.loop_lanes", "news.delay"
NETWORKS = {0: "tree", 1: "mesh"}
DELAYS = [0, 15, 30, 60, 120, 240]
HISTORIES = 2
ORIGIN = f"Orrery {orrery.__version__}, base rules {RULES.hash}"


def markets(seeds: range, days: int) -> pd.DataFrame:
    vary: dict[str, Any] = {LOOPS: list(NETWORKS), DELAY: DELAYS}
    rows = orrery.sweep(seeds, vary, histories=HISTORIES, days=10 * days, rules=RULES)
    profit = rows["profit"] / rows["traders"] / (10 * days)
    return rows.assign(network=rows[LOOPS].map(NETWORKS), trader_profit=profit)


def worth(world: orrery.World) -> float:
    """Returns the player's credits, plus their cargo at its base price."""
    cargo = sum(RULES.dump(f"goods.{lot['good']}.price") * lot["amount"] for lot in world.cargo())
    return float(world.ship()["credits"] + cargo)


def merchant(world: orrery.World, days: int) -> pd.DataFrame:
    before = worth(world)
    world.step(days=days, pilot="merchant")
    return pd.DataFrame({"merchant_profit": [(worth(world) - before) / days]})


def blockade(world: orrery.World, days: int) -> pd.DataFrame:
    """Follows a world, and a copy in which the system nearest the middle is shut for `days`."""
    stars, twin = world.inspect.stars(), world.copy()
    from_middle = np.hypot(stars["x"] - stars["x"].mean(), stars["y"] - stars["y"].mean())
    middle = stars["id"][from_middle.argmin()]
    twin.inspect.blockade(middle, ["ships", "news"])
    shut = orrery.series(twin, days)
    twin.inspect.blockade(middle, [])
    blockaded = pd.concat([shut, orrery.series(twin, 2 * days)[1:]], ignore_index=True)
    runs = {True: blockaded, False: orrery.series(world, 3 * days)}
    return pd.concat(
        rows.assign(
            blockade=is_blockaded,
            day=rows["day"] - rows["day"][0],
            trader_profit=rows["profit"] / rows["traders"],
        )
        for is_blockaded, rows in runs.items()
    )


def in_settled_worlds(
    experiment: Callable[[orrery.World, int], pd.DataFrame],
    seeds: range,
    days: int,
    delays: list[int],
) -> pd.DataFrame:
    """Runs an experiment in each world, once its traders have levelled the first prices."""

    def run(case: tuple[int, int, int, int]) -> pd.DataFrame:
        loops, delay, seed, history = case
        settings, history_seed = {LOOPS: loops, DELAY: delay}, f"{seed}/{history}"
        world = orrery.World(seed, history_seed=history_seed, rules=RULES, settings=settings)
        world.step(days=2 * days)
        rows = experiment(world, days).assign(network=NETWORKS[loops], **settings)
        return rows.assign(seed=seed, history_seed=history_seed)

    with ThreadPoolExecutor(cpu_count()) as pool:
        cases = itertools.product(NETWORKS, delays, seeds, range(HISTORIES))
        return pd.concat(pool.map(run, cases), ignore_index=True)


def report_news(traders: pd.DataFrame, merchants: pd.DataFrame, folder: Path) -> None:
    figure, axes = plt.subplots(1, 3, figsize=(12, 3.6), layout="constrained")
    panels = [
        (traders, "price_dispersion", "Price dispersion"),
        (traders, "trader_profit", "A trader's profit, credits a day"),
        (merchants, "merchant_profit", "The merchant's profit, credits a day"),
    ]
    for ax, (rows, column, label) in zip(axes, panels, strict=True):
        plot.sweep(rows, DELAY, column, by="network", ax=ax)
        ax.set(xlabel="News delay, seconds a lane", ylabel=label)
        show(label, orrery.estimate(rows, column, ["network", DELAY]))
        change = orrery.estimate(rows, column, ["network", DELAY], baseline={DELAY: 0})
        show("Its change from instant news", change[change[DELAY] == DELAYS[-1]])
    save(figure, folder / "study-news.png", traders)


def report_blockade(rows: pd.DataFrame, days: int, folder: Path) -> None:
    figure, axes = plt.subplots(1, 2, figsize=(10, 3.6), layout="constrained")
    panels = {"price_dispersion": "price dispersion", "trader_profit": "a trader's profit so far"}
    unblockaded = {"blockade": False}
    for ax, (column, label) in zip(axes, panels.items(), strict=True):
        plot.sweep(rows, "day", column, by="network", baseline=unblockaded, ax=ax)
        ax.axvspan(0, days, color="grey", alpha=0.12, lw=0)
        ax.set(xlabel="Days since the blockade (shaded) began", ylabel=f"Change in {label}")
        change = orrery.estimate(rows, column, ["network", "day"], baseline=unblockaded)
        show(f"A blockade's change in {label}", change[change["day"].isin([days, 2 * days])])
    save(figure, folder / "study-blockade.png", rows)


def save(figure: Figure, path: Path, rows: pd.DataFrame) -> None:
    origin = f"{ORIGIN}, seeds 1 to {rows['seed'].nunique()}"
    figure.supxlabel(origin, x=0.995, ha="right", fontsize="x-small", color="grey")
    figure.savefig(path, dpi=120)


def show(title: str, table: pd.DataFrame) -> None:
    print(title, table.to_string(index=False, float_format="{:.4g}".format), sep="\n", end="\n\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="where the figures go")
    parser.add_argument("--seeds", type=int, default=30, help="the galaxies (default 30)")
    parser.add_argument("--days", type=int, default=20, help="an experiment's length (default 20)")
    options = parser.parse_args()
    if options.seeds < 1 or options.days < 1:
        parser.error("--seeds and --days must be at least 1")
    seeds, days, folder = range(1, options.seeds + 1), options.days, options.folder
    folder.mkdir(parents=True, exist_ok=True)
    print(f"{ORIGIN}, seeds 1 to {options.seeds}\n")
    report_news(markets(seeds, days), in_settled_worlds(merchant, seeds, days, DELAYS), folder)
    report_blockade(in_settled_worlds(blockade, seeds, days, [15]), days, folder)


if __name__ == "__main__":
    main()
