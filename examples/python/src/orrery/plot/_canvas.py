"""What the plots have in common."""

import math
from collections.abc import Sequence

import matplotlib.pyplot as plt
import numpy as np
from matplotlib.axes import Axes
from matplotlib.collections import PathCollection
from matplotlib.colors import to_rgb
from matplotlib.patheffects import withStroke

SPACE = "#0b1020"
STARLIGHT = "#c9d2e8"
FAINT = "#4a5678"
_MOST_COLUMNS = 7


def literal(text: object) -> str:
    """Names come from users' rules, and matplotlib would take what lies between $ signs for TeX."""
    return str(text).replace("$", r"\$")


def chart(ax: Axes | None) -> Axes:
    ax = ax or plt.subplots(figsize=(6.4, 4), layout="constrained")[1]
    ax.spines[["top", "right"]].set_visible(False)
    ax.grid(alpha=0.25)
    return ax


def sky(ax: Axes | None, title: str, size: tuple[float, float]) -> Axes:
    """Returns axes for a map, on which y runs south."""
    ax = ax or plt.subplots(figsize=size, layout="constrained")[1]
    ax.set(facecolor=SPACE, aspect="equal")
    ax.set_title(literal(title), loc="left")
    ax.yaxis.set_inverted(True)
    return ax


def caption(ax: Axes, text: str, place: Sequence[float], drop: float) -> None:
    """Writes a name `drop` points under a place."""
    ax.annotate(
        literal(text),
        (place[0], place[1]),
        (0, -drop),
        textcoords="offset points",
        ha="center",
        va="top",
        color=STARLIGHT,
        fontsize=7,
        path_effects=[withStroke(linewidth=2, foreground=SPACE)],
    )


def legend_below(ax: Axes, gap: float = 0.5) -> None:
    entries = len(ax.get_legend_handles_labels()[1])
    rows = math.ceil(entries / _MOST_COLUMNS)
    legend = ax.legend(
        loc="upper center",
        bbox_to_anchor=(0.5, 0),
        borderaxespad=gap,
        ncols=math.ceil(entries / rows),  # so that no row holds a straggler
        columnspacing=1,
        handletextpad=0.3,
        fontsize="small",
        facecolor=SPACE,
        labelcolor=STARLIGHT,
        framealpha=1,
    )
    for symbol in legend.legend_handles:
        if isinstance(symbol, PathCollection):
            symbol.set_sizes([40])


def rgb(color: int) -> tuple[float, float, float]:
    return to_rgb(f"#{color:06x}")


def places(rows: np.ndarray) -> np.ndarray:
    return np.column_stack([rows["x"], rows["y"]])
