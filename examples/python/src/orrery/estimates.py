"""Means with confidence intervals, from the rows of a sweep."""

import difflib
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

import numpy as np

if TYPE_CHECKING:
    import pandas as pd


def estimate(
    rows: "pd.DataFrame",
    column: str,
    by: str | Sequence[str],
    *,
    baseline: Mapping[str, Any] | None = None,
    confidence: float = 0.95,
) -> "pd.DataFrame":
    """Returns the `mean` of a column for each value of `by`, with Student's `low` and `high`.

    The histories of one galaxy are not independent, so each seed counts once, as `n` shows. With
    one seed, each history does. Given a `baseline` such as {"news.delay": 0}, it estimates the
    difference from the run that has those values and the same seed, history and rest of `by`.
    """
    from scipy.special import stdtrit  # type: ignore[import-untyped] # it is slow to import

    if not 0 < confidence < 1:
        raise ValueError(f"confidence must be between 0 and 1, not {confidence}")
    groups = [by] if isinstance(by, str) else list(by)
    require_columns(rows, column, *groups, *(baseline or ()))
    run = [name for name in ("seed", "history_seed") if name in rows]
    if not run:
        raise KeyError("the rows have neither a seed nor a history_seed column")
    rows = rows.dropna(subset=column).astype({column: float})
    if rows.empty:
        raise ValueError(f"no row has a value for {column!r}")
    if baseline:
        rows = _differences(rows, column, [*run, *groups], baseline)
    unit = run[0] if rows[run[0]].nunique() > 1 else run[-1]
    samples = rows.groupby([*groups, unit])[column].mean().groupby(groups)
    table = samples.agg(["mean", "sem", "count"]).rename(columns={"count": "n"})
    margin = table["sem"] * stdtrit(table["n"] - 1, (1 + confidence) / 2)
    table = table.assign(low=table["mean"] - margin, high=table["mean"] + margin)
    return table[["mean", "low", "high", "n"]].reset_index()


def require_columns(rows: "pd.DataFrame", *names: str) -> None:
    for name in names:
        if name not in rows:
            near = difflib.get_close_matches(name, list(map(str, rows)), 1, cutoff=0.5)
            advice = f"; did you mean {near[0]!r}?" if near else ""
            raise KeyError(f"the rows have no column {name!r}{advice}")


def _differences(
    rows: "pd.DataFrame", column: str, keys: list[str], baseline: Mapping[str, Any]
) -> "pd.DataFrame":
    in_baseline = np.logical_and.reduce([rows[key] == value for key, value in baseline.items()])
    if not in_baseline.any():
        raise ValueError(f"no row has {baseline}")
    pair = [key for key in keys if key not in baseline]
    reference = rows[in_baseline].groupby(pair)[column].mean().rename("baseline value")
    if not set(baseline) & set(keys):  # or else they would be averaged in with the rest
        rows = rows[~in_baseline]
    rows = rows.join(reference, on=pair, how="inner")
    return rows.assign(**{column: rows[column] - rows["baseline value"]})
