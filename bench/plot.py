"""Draws cost against size, on logarithmic axes."""

import math
from pathlib import Path

from matplotlib import rc_context
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from measure import Chart
from report import quantity

COLUMNS = 2
PANEL_INCHES = (4.6, 3.0)


def draw_chart(axes: Axes, chart: Chart) -> None:
    for label, values in chart.lines.items():
        axes.loglog(chart.sizes, values, marker="o", markersize=4, label=label)
    # Whole decades, so that a line which is nearly flat looks it.
    powers = [math.log10(value) for values in chart.lines.values() for value in values]
    marks = [10.0**power for power in range(math.floor(min(powers)), math.ceil(max(powers)) + 1)]
    axes.set_yticks(marks, [quantity(mark, chart.field) for mark in marks])
    axes.set_ylim(marks[0], marks[-1])
    axes.set_xticks(chart.sizes, [f"{size:,}" for size in chart.sizes])
    axes.set_xlabel(chart.axis)
    axes.set_title(chart.title, loc="left")
    axes.minorticks_off()
    axes.spines[["top", "right"]].set_visible(False)
    axes.grid(alpha=0.25)
    if len(chart.lines) > 1:
        axes.legend(frameon=False)


def draw(charts: list[Chart], target: Path) -> None:
    columns, rows = min(len(charts), COLUMNS), math.ceil(len(charts) / COLUMNS)
    width, height = PANEL_INCHES
    figure = Figure(figsize=(columns * width, rows * height), layout="constrained")
    for place, chart in enumerate(charts, 1):
        draw_chart(figure.add_subplot(rows, columns, place), chart)
    # Text stays text, and the same results give the same file.
    with rc_context({"svg.fonttype": "none", "svg.hashsalt": "orrery"}):
        figure.savefig(target, metadata={"Date": None})
