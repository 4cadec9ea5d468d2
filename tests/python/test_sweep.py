import multiprocessing
import signal
import threading
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor

import pandas as pd
import pytest
from distributed import Client, LocalCluster
from tables import assert_same_rows

import orrery

VARY = {"news.delay": [0, 7.5], "markets.restocking": ["fixed", "relax"]}
STUDY = {"histories": 2, "days": 1.5, "preset": "trader", "pilot": "random", "flows": True}
OPTIONS = (
    "--seeds 1..20 --vary news.delay=0,7.5 --vary markets.restocking=fixed,relax "
    "--histories 2 --days 1.5 --preset trader --pilot random --flows"
)
AWKWARD_SEEDS = [
    "=1+1",
    'a,"b',
    "007",
    "1e5",
    "NA",
    "'x",
    "-3",
    "@a\\b",
    "a\\x41",
    "é\t\x1b星",
    "true",
]


@pytest.fixture(scope="module")
def expected(cli, tmp_path_factory):
    path = tmp_path_factory.mktemp("sweep") / "rows.csv"
    cli("sweep", *OPTIONS.split(), "--out", path)
    return orrery.read_csv(path)


def test_the_rows_are_the_command_s(expected):
    assert len(expected) == 160
    assert_same_rows(orrery.sweep(range(1, 21), VARY, **STUDY), expected)


def test_on_processes(expected):
    with ProcessPoolExecutor(2, multiprocessing.get_context("spawn")) as pool:
        assert_same_rows(orrery.sweep(range(1, 21), VARY, executor=pool, **STUDY), expected)


def test_on_a_dask_cluster(expected):
    no_dashboard = {"dashboard_address": "127.0.0.1:0", "scheduler_kwargs": {"dashboard": False}}
    with (
        LocalCluster(
            n_workers=2, threads_per_worker=1, host="127.0.0.1", **no_dashboard
        ) as cluster,
        Client(cluster) as client,
    ):
        rows = orrery.sweep(range(1, 21), VARY, executor=client.get_executor(), **STUDY)
    assert_same_rows(rows, expected)


def test_a_row_is_that_of_a_world_run_by_hand():
    rules = orrery.Rules("trader", {"news": {"delay": 40}})
    row = orrery.sweep(["a"], history_seed="h", histories=2, ticks=999, rules=rules).iloc[1]
    world = orrery.World("a", history_seed="h#2", rules=rules)
    world.step(999)
    assert row.drop(["history", "tick_limit", "error"]).to_dict() == world.summary()


def test_text_comes_back_from_csv_as_it_was(cli, tmp_path):
    (tmp_path / "seeds.txt").write_text("\n".join(AWKWARD_SEEDS), encoding="utf-8")
    cli("sweep", "--seeds", tmp_path / "seeds.txt", "--days", 0, "--out", tmp_path / "rows.csv")
    rows = orrery.read_csv(tmp_path / "rows.csv")
    assert list(rows["seed"]) == list(rows["history_seed"]) == AWKWARD_SEEDS
    assert_same_rows(orrery.sweep(AWKWARD_SEEDS, days=0), rows)
    assert pd.read_csv(tmp_path / "rows.csv")["seed"][0] == "'=1+1"


def test_a_failed_run_is_reported_in_its_row(cli, tmp_path):
    options = ("--seeds", "1,2", "--vary", "news.delay=-1,5", "--days", 1)
    cli("sweep", *options, "--out", tmp_path / "rows.csv", status=1)
    with pytest.warns(RuntimeWarning, match="2 of 4 runs failed.*news.delay"):
        rows = orrery.sweep([1, 2], {"news.delay": [-1, 5]}, days=1)
    assert list(rows["error"].notna()) == list(rows["trips"].isna()) == [True, True, False, False]
    assert_same_rows(rows, orrery.read_csv(tmp_path / "rows.csv"))


def test_a_long_stretch_of_failed_runs_leaves_numbers_as_numbers():
    with pytest.warns(RuntimeWarning, match="1100 of 2200"):
        rows = orrery.sweep(
            range(1100), {"galaxy.systems": [0, 2]}, days=0, settings={"traders.count": 0}
        )
    assert list(rows.columns) == list(orrery.sweep([1], {"galaxy.systems": [2]}, days=0).columns)
    assert (rows["systems"].dtype, rows["systems"].sum()) == (float, 2200)


@pytest.mark.parametrize(
    ("arguments", "kind", "words"),
    [
        ({"seeds": "1..100"}, TypeError, "seeds must be a list"),
        ({"seeds": 100}, TypeError, "seeds must be a list"),
        ({"seeds": []}, ValueError, "seeds is empty"),
        ({"vary": {"news.delay": 5}}, TypeError, "news.delay must be a list"),
        ({"vary": {"news.dealy": [5]}}, ValueError, 'did you mean "delay"'),
        ({"seeds": [1.5]}, TypeError, "a seed must be"),
        ({"vary": ["news.delay=5"]}, TypeError, "vary must be a dictionary"),
        ({"settings": ["news.delay=5"]}, TypeError, "settings must be a dictionary"),
        ({"rules": 5}, TypeError, "rules must be"),
        ({"preset": "tarder"}, ValueError, "tarder"),
        ({"histories": 0}, ValueError, "histories"),
        ({"days": -1}, ValueError, "days"),
        ({"days": 1, "ticks": 1}, TypeError, "not both"),
        ({"pilot": "ace"}, ValueError, "merchant"),
    ],
)
def test_a_wrong_call_names_its_cause(arguments, kind, words):
    with pytest.raises(kind, match=words):
        orrery.sweep(**{"seeds": [1]} | arguments)


def test_ctrl_c_ends_the_runs_under_way_and_leaves_the_executor_usable():
    main = threading.main_thread().ident
    with ThreadPoolExecutor(2) as pool:
        threading.Timer(0.2, signal.pthread_kill, [main, signal.SIGINT]).start()
        with pytest.raises(KeyboardInterrupt):
            orrery.sweep(range(1000), days=10_000_000, executor=pool)
        assert orrery.sweep([1], days=2, executor=pool)["error"].isna().all()
