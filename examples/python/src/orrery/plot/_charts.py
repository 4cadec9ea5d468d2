"""Charts of series and sweeps."""

from collections.abc import Mapping
from typing import Any

import pandas as pd
from matplotlib.axes import Axes
from matplotlib.transforms import ScaledTranslation

from ..estimates import estimate
from ._canvas import chart, literal

_MOST_BARS = 20  # on a line; more points get a band
_DODGE = 0.06  # inches between the bars of different lines, so that none hides another


def prices(
    markets: pd.DataFrame,
    good: str | None = None,
    *,
    port: int | None = None,
    ax: Axes | None = None,
) -> Axes:
    """Plots a series of the `market` view against the day.

    Each good has its median over ports, in a band that holds the middle half of them. Give `good`
    for a line for each port, or `port` for its own prices.
    """
    if not isinstance(markets, pd.DataFrame) or not {"day", "port", "good", "price"} <= {*markets}:
        raise TypeError('give orrery.series(world, days, "market"), or what --prices wrote')
    for column, value in (("good", good), ("port", port)):
        if value is not None:
            markets = markets[markets[column] == value]
            if markets.empty:
                raise ValueError(f"the series has no {column} {value!r}")
    ax = chart(ax)
    for name, rows in markets.groupby("good", sort=False):
        table = rows.pivot_table("price", "day", "port")
        (line,) = ax.plot(table.median(axis=1), label=literal(name), zorder=3)
        if good is None:
            low, high = (table.quantile(share, axis=1) for share in (0.25, 0.75))
            ax.fill_between(table.index, low, high, color=line.get_color(), alpha=0.2, lw=0)
        else:
            ax.plot(table, color="grey", lw=0.5, alpha=0.4)
    ax.set(xlabel="Day", ylabel="Price, in credits", xmargin=0)
    title = "Median" if port is None else None
    ax.legend(title=title, loc="upper left", bbox_to_anchor=(1, 1), frameon=False, reverse=True)
    return ax


def sweep(
    rows: pd.DataFrame,
    x: str,
    y: str,
    by: str | None = None,
    *,
    baseline: Mapping[str, Any] | None = None,
    confidence: float = 0.95,
    ax: Axes | None = None,
) -> Axes:
    """Plots the mean of `y` against `x`, with a line for each value of `by`.

    The intervals and `baseline` are those of `orrery.estimate`.
    """
    table = estimate(rows, y, [by, x] if by else x, baseline=baseline, confidence=confidence)
    ax = chart(ax)
    lines = list(table.groupby(by)) if by else [("", table)]
    for number, (value, line) in enumerate(lines):
        if len(line) > _MOST_BARS:
            _draw_band(ax, line, x, literal(value))
        else:
            _draw_bars(ax, line, x, literal(value), _DODGE * (number - (len(lines) - 1) / 2))
    if baseline:
        ax.axhline(0, color="black", lw=0.6)
    measure = f"Change in {y}" if baseline else y
    ax.set(xlabel=literal(x), ylabel=literal(measure))
    note = f"Means with {confidence * 100:g}% confidence intervals"
    ax.set_title(note, loc="right", fontsize="small", color="grey")
    if by:
        ax.legend(title=literal(by), frameon=False)
    return ax


def _draw_band(ax: Axes, line: pd.DataFrame, x: str, label: str) -> None:
    (drawn,) = ax.plot(line[x], line["mean"], label=label)
    ax.fill_between(line[x], line["low"], line["high"], color=drawn.get_color(), alpha=0.2, lw=0)


def _draw_bars(ax: Axes, line: pd.DataFrame, x: str, label: str, dodge: float) -> None:
    places, style = line[x], "o-"
    if places.dtype.kind not in "iuf":  # nothing lies between two names
        places, style = places.map(literal), "o"
        ax.margins(x=0.3)
    margin = line["high"] - line["mean"]
    bars = ax.errorbar(places, line["mean"], margin, fmt=style, ms=4, capsize=2, label=label)
    aside = ax.transData + ScaledTranslation(dodge, 0, ax.figure.dpi_scale_trans)
    for part in bars.get_children():
        part.set_transform(aside)
