import numpy as np
import pandas as pd
import pytest
from scipy import stats

import orrery


@pytest.fixture
def rows():
    """Galaxies differ a lot, and the delay adds 0.01 a second to each."""
    index = pd.MultiIndex.from_product([[0, 30], list("abcdef"), [1, 2, 3]])
    rows = index.to_frame(index=False, name=["delay", "seed", "history_seed"])
    noise = np.random.default_rng(1).normal(0, 0.1, len(rows))
    return rows.assign(y=rows["seed"].map(ord) + rows["delay"] * 0.01 + noise)


def means(rows, delay, unit="seed"):
    return rows[rows["delay"] == delay].groupby(unit)["y"].mean()


def test_each_galaxy_counts_once(rows):
    found = orrery.estimate(rows, "y", "delay", confidence=0.9).iloc[1]
    expected = stats.ttest_1samp(means(rows, 30), 0).confidence_interval(0.9)
    assert (found["low"], found["high"], found["n"]) == pytest.approx((*expected, 6))


def test_with_one_galaxy_each_history_counts(rows):
    rows = rows[rows["seed"] == "a"]
    found = orrery.estimate(rows, "y", "delay").iloc[0]
    expected = stats.ttest_1samp(means(rows, 0, "history_seed"), 0).confidence_interval()
    assert (found["low"], found["high"], found["n"]) == pytest.approx((*expected, 3))


def test_a_baseline_gives_the_paired_interval(rows):
    found = orrery.estimate(
        rows.sample(frac=1, random_state=1), "y", "delay", baseline={"delay": 0}
    )
    expected = stats.ttest_rel(means(rows, 30), means(rows, 0)).confidence_interval()
    assert list(found["mean"].round(1)) == [0, 0.3]
    assert (found["low"][1], found["high"][1]) == pytest.approx(expected)


def test_a_baseline_that_is_not_grouped_by_is_left_out(rows):
    found = orrery.estimate(rows.assign(day=1), "y", "day", baseline={"delay": 0})
    assert found["mean"][0] == pytest.approx((means(rows, 30) - means(rows, 0)).mean())


def test_failed_runs_are_left_out(rows):
    rows.loc[rows["seed"] == "a", "y"] = np.nan
    assert list(orrery.estimate(rows, "y", "delay")["n"]) == [5, 5]


def test_a_baseline_that_no_row_has_is_refused(rows):
    with pytest.raises(ValueError, match="no row has"):
        orrery.estimate(rows, "y", "delay", baseline={"delay": 1})


def test_a_column_that_is_missing_or_empty_is_named(rows):
    with pytest.raises(KeyError, match="no column 'dealy'; did you mean 'delay'"):
        orrery.estimate(rows, "y", "dealy")
    with pytest.raises(ValueError, match="no row has a value for 'y'"):
        orrery.estimate(rows.assign(y=np.nan), "y", "delay")
