"""Series and logs, against the command's files."""

import pandas as pd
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
    world.step(days=1.25)
    trades = pd.DataFrame(world.inspect.trades())
    assert_same_rows(trades, files["trades"][trades.columns])
    world.inspect.clear_trades()
    assert len(world.inspect.trades()) == 0 < len(trades)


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
