"""A map of one system."""

import numpy as np
from matplotlib.axes import Axes
from matplotlib.patches import Circle

from .._fields import Rows
from ..world import World
from ._canvas import FAINT, SPACE, STARLIGHT, caption, legend_below, sky

# Objects are specks at this scale, so they are drawn as symbols: marker, area and colour.
_SYMBOLS = {
    "home": ("o", 130, "#7ddc9a"),
    "planet": ("o", 110, "#6fb3ff"),
    "station": ("s", 55, "#ffd166"),
    "gate": ("D", 50, "#c58bff"),
    "asteroids": ("X", 45, "#a89a8a"),
    "derelict": ("P", 55, "#c0655a"),
}
_OTHER = ("p", 50, STARLIGHT)


def system(
    world: World, target: int | None = None, *, player: int = 1, ax: Axes | None = None
) -> Axes:
    """Maps all that a system holds. In the player's own, it adds the ship, tethers and traders."""
    seat = world.player(player)
    ship = seat.ship()
    target = target or ship["system"] or ship["to"]
    report = world.inspect.systems(target)[0]
    ax = sky(ax, report["name"], (7, 7))
    _draw_objects(ax, world.inspect.objects(target))
    if target == ship["system"]:
        for number, disc in enumerate(seat.tethers()):
            label = "_" * bool(number) + "Tethers"  # a leading _ keeps it out of the legend
            centre = disc["x"], disc["y"]
            ax.add_patch(Circle(centre, disc["radius"], color="#182447", zorder=0, label=label))
        if world.rules.dump("economy.enabled") and len(traders := seat.traders()):
            ax.scatter(traders["x"], traders["y"], 18, color="#ff6b4a", ec=SPACE, label="Traders")
        ax.scatter(ship["x"], ship["y"], 45, marker="^", color="white", lw=0, label="Ship")
    ax.set_adjustable("datalim")
    ax.margins(0.2)
    ax.tick_params(labelsize="small")
    ax.locator_params(nbins=6)
    ax.set_ylabel("Distance from the centre, in px", fontsize="small")
    ax.grid(color=FAINT, alpha=0.3)
    legend_below(ax, gap=2.5)
    return ax


def _draw_objects(ax: Axes, objects: Rows) -> None:
    for kind in np.unique(objects["kind"]):
        marker, area, color = _SYMBOLS.get(kind, _OTHER)
        shown = objects[objects["kind"] == kind]
        ax.scatter(shown["x"], shown["y"], area, marker=marker, color=color, label=kind.title())
        if kind != "asteroids":
            for each in shown:
                name = each["name"] + " (port)" * bool(each["port"])
                caption(ax, name, (each["x"], each["y"]), 3 + area**0.5 / 2)
