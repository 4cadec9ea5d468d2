"""Maps of the galaxy."""

import numpy as np
from matplotlib.axes import Axes
from matplotlib.collections import LineCollection
from matplotlib.colors import Normalize, PowerNorm
from numpy.typing import ArrayLike

from .._fields import Rows
from ..world import World
from ._canvas import FAINT, STARLIGHT, caption, legend_below, literal, places, rgb, sky

_MOST_NAMED = 100  # systems
_CLOSED = "#ff5a5a"


class _Map:
    """The lanes and the names, for stars to go on."""

    def __init__(self, world: World, ax: Axes | None, title: str, names: bool | None) -> None:
        field = world.galaxy()
        self.systems: Rows = np.sort(world.inspect.systems(), order="id")
        self.places = places(self.systems)
        self.star_area = float(np.clip(500 / len(self.systems) ** 0.55, 0.3, 70))
        self.ax = sky(
            ax, f"{field['name']}{title}", (10, 1 + 10 * field["height"] / field["width"])
        )
        self._draw_lanes(world.inspect.lanes())
        self.ax.set(xmargin=0.05, ymargin=0.08, xticks=[], yticks=[])
        if len(self.systems) <= _MOST_NAMED if names is None else names:
            for name, place in zip(self.systems["name"], self.places, strict=True):
                caption(self.ax, name, place, 4 + self.star_area**0.5 / 2)

    def _draw_lanes(self, lanes: Rows) -> None:
        ends = np.stack([self.places[lanes["a"] - 1], self.places[lanes["b"] - 1]], axis=1)
        closed = np.array(["ships" in closures for closures in lanes["closures"]], bool)
        width = min(1, self.star_area**0.5 / 3)
        self.ax.add_collection(
            LineCollection(list(ends[~closed]), colors=FAINT, lw=width, zorder=1)
        )
        if closed.any():
            shut = LineCollection(list(ends[closed]), colors=_CLOSED, ls="--", label="Closed")
            self.ax.add_collection(shut)

    def ring(self, place: ArrayLike, label: str) -> None:
        x, y = np.asarray(place)
        area = max(60, 3.5 * self.star_area)
        self.ax.scatter(x, y, area, facecolors="none", edgecolors="white", label=label, zorder=4)


def galaxy(
    world: World,
    values: ArrayLike | None = None,
    *,
    label: str = "",
    names: bool | None = None,
    ax: Axes | None = None,
) -> Axes:
    """Maps the true galaxy. Stars are coloured by type, or by `values` in order of id.

    `label` says what the values are. Up to 100 systems have their names, unless `names` decides.
    """
    chart = _Map(world, ax, "", names)
    ax, systems = chart.ax, chart.systems
    if values is None:
        for kind in world.content("archetypes"):
            if len(stars := systems[systems["type"] == kind["key"]]):
                color, name = rgb(stars["color"][0]), literal(kind["label"])
                ax.scatter(stars["x"], stars["y"], chart.star_area, color=color, label=name, lw=0)
    else:
        values = np.asarray(values, float)
        if values.shape != systems.shape:
            raise ValueError(f"there are {len(systems)} systems, but {values.size} values")
        ax.scatter(systems["x"], systems["y"], chart.star_area, color=FAINT, lw=0)  # under any NaN
        dots = ax.scatter(systems["x"], systems["y"], chart.star_area, values, cmap="cool", lw=0)
        ax.figure.colorbar(dots, label=literal(label), shrink=0.7, pad=0.01)
    chart.ring(chart.places[world.galaxy()["home"] - 1], "Home")
    legend_below(ax)
    return ax


def clouds(
    world: World,
    trader: int | None = None,
    *,
    player: int = 1,
    names: bool | None = None,
    ax: Axes | None = None,
) -> Axes:
    """Maps where a player believes that one trader is, or all those that they follow."""
    seat = world.player(player)
    smears = seat.smears(trader)
    who = "traders are" if trader is None else f"{seat.contacts(trader)['name'][0]} is"
    chart = _Map(world, ax, f": where {who} believed to be", names)
    ax = chart.ax
    ax.scatter(
        chart.systems["x"], chart.systems["y"], chart.star_area / 5, color=STARLIGHT, lw=0, zorder=3
    )
    if len(smears):
        spots, mass = _spots(smears, chart.places)
        scale: Normalize = PowerNorm(0.5, 0, mass.max())
        area = 4 * chart.star_area * scale(mass) + 4
        dots = ax.scatter(
            spots[:, 0], spots[:, 1], area, mass, cmap="cool", norm=scale, alpha=0.8, lw=0
        )
        label = "Expected traders" if trader is None else "Probability"
        ax.figure.colorbar(dots, label=label, shrink=0.7, pad=0.01)
    ship = seat.ship()
    chart.ring((ship["map_x"], ship["map_y"]), "The player's ship")
    legend_below(ax)
    return ax


def _spots(smears: Rows, stars: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Gathers the mass at the eighths of each lane, so that smears which overlap add up."""
    along = np.round((smears["start"] + smears["end"]) / 2 * 8)[:, None] / 8
    middles = stars[smears["from"] - 1] * (1 - along) + stars[smears["to"] - 1] * along
    spots, which = np.unique(middles.round(6), axis=0, return_inverse=True)
    return spots, np.bincount(which.ravel(), smears["mass"])
