"""Series and logs, against the command's files."""

import pytest
from tables import assert_same_rows

import orrery

SEED = "=1+1"


@pytest.fixture(scope="module")
def files(cli, tmp_path_factory):
    folder, names = tmp_path_factory.mktemp("series"), ("series", "prices", "traffic", "trades")
    outputs = [f"--{name}={folder / name}" for name in names]
    cli("run", f"--seed={SEED}", "--preset=trader", "--days=1.25", "--series-every=600", *outputs)
    return {name: orrery.read_csv(folder / name) for name in names}


@pytest.fixture
def world():
    world = orrery.World(SEED, preset="trader")
    world.inspect.set_meters("flows", "trades")
    return world


@pytest.mark.parametrize(
    ("view", "file"), [(None, "series"), ("market", "prices"), ("traffic", "traffic")]
)
def test_a_series_is_the_command_s(world, files, view, file):
    rows = orrery.series(world, 1.25, view, every=0.5)
    assert list(rows["day"].unique()) == [0, 0.5, 1, 1.25]
    assert_same_rows(rows, files[file][rows.columns])


def test_the_log_of_trades_is_the_command_s(world, files):
    trades = orrery.series(world, 1.25, "trades")
    assert_same_rows(trades.round({"day": 9}), files["trades"].round({"day": 9}))
    world.inspect.clear_trades()
    assert len(world.inspect.trades()) == 0 < len(trades)


def test_a_sweep_s_folder_is_one_table_that_joins_its_rows(cli, tmp_path):
    options = (f"--seeds={SEED},007", "--vary=traders.count=0,30", "--days=2")
    cli("sweep", *options, *(f"--{name}={tmp_path / name}" for name in ("out", "series", "trades")))
    rows, days, trades = (orrery.read_csv(tmp_path / name) for name in ("out", "series", "trades"))
    run = ["seed", "history_seed", "rules_hash"]
    ends = days.merge(rows[[*run, "traders.count"]]).query("day == 2")
    columns = [*run, "traders.count", "price_dispersion"]
    assert_same_rows(ends[columns], rows[columns])
    assert (list(trades["seed"].unique()), trades["total"].dtype) == ([SEED, "007"], "int64")
    with pytest.raises(FileNotFoundError, match="no run's file"):
        orrery.read_csv(tmp_path)


@pytest.mark.parametrize(("view", "meter"), [("traffic", "flows"), ("trades", "trades")])
def test_a_missing_meter_is_named(view, meter):
    with pytest.warns(RuntimeWarning, match=rf"set_meters\('{meter}'\)"):
        orrery.series(orrery.World(), 1, view)


def test_a_view_of_one_row_makes_a_series_too(world):
    assert list(orrery.series(world, 2, "wealth")["gini"])[2:] == [world.measures()["wealth_gini"]]


def test_a_series_ends_when_its_pilot_has_won():
    world = orrery.World(preset="trader", settings={"objectives.fortune.goal": 6000})
    rows = orrery.series(world, 1000, pilot="merchant")
    assert rows["tick"].iloc[-1] == world.career()["won_tick"]


@pytest.mark.parametrize(
    ("arguments", "words"), [({"view": "give_credits"}, "no view"), ({"every": 0}, "every")]
)
def test_a_wrong_call_runs_nothing(world, arguments, words):
    with pytest.raises(ValueError, match=words):
        orrery.series(world, 1, **arguments)
    assert world.tick == 0
