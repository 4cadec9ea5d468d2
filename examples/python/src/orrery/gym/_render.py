"""A game as a picture: the galaxy, with the ship and the systems that are on offer."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..errors import error_for
from ._games import Games

METADATA: dict[str, Any] = {"render_modes": ["rgb_array"], "render_fps": 4}


def checked_mode(mode: str | None) -> str | None:
    if mode is not None and mode not in METADATA["render_modes"]:
        raise error_for("invalid_argument", f"render_mode must be 'rgb_array' or None: {mode!r}")
    return mode


def draw(games: Games, index: int) -> NDArray[np.uint8]:
    # Training needn't wait for matplotlib to load.
    from matplotlib.backends.backend_agg import FigureCanvasAgg
    from matplotlib.figure import Figure

    from .. import plot

    world = games.world(index)
    ship, clock = world.ship(), world.clock()
    figure = Figure((8, 4.8), dpi=100)
    ax = plot.galaxy(world, ax=figure.add_axes((0.02, 0.13, 0.96, 0.8)))
    offered = world.stars()
    offered = offered[np.isin(offered["id"], games.destinations(index)["system"])]
    ax.scatter(offered["x"], offered["y"], 400, "deepskyblue", alpha=0.25, lw=0, zorder=0)
    ax.scatter(ship["map_x"], ship["map_y"], 130, "gold", marker="^", ec="black", zorder=5)
    day = world.tick / clock["ticks_per_day"]
    load = f"{ship['cargo']} of {ship['cargo_hold']}"
    ax.set_title(f"Day {day:.1f}    {ship['credits']:,} credits    Hold: {load}", loc="right")
    canvas: Any = FigureCanvasAgg(figure)
    canvas.draw()
    return np.asarray(canvas.buffer_rgba())[..., :3].copy()
