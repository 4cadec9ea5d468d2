import copy
import json
import pickle
import signal
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import pandas as pd
import pytest

import orrery

ENDLESS_DAYS = 10_000_000


def test_a_run_has_the_hashes_of_the_command(cli):
    options = "--seed vega --history-seed h --preset trader --set news.delay=30 --pilot merchant"
    expected = json.loads(cli("run", *options.split(), "--days", 12.5, "--json"))
    world = orrery.World("vega", history_seed="h", preset="trader", settings={"news.delay": 30})
    world.step(days=12.5, pilot="merchant")
    found = (world.tick, world.state_hash, world.history_hash, world.rules.hash)
    assert found == tuple(expected[k] for k in ("tick", "state_hash", "history_hash", "rules_hash"))


def test_the_summary_is_the_command_s(cli):
    world = orrery.World()
    world.step(days=3)
    expected = pd.json_normalize(json.loads(cli("run", "--days", 3, "--json"))).iloc[0]
    assert world.summary() == expected.to_dict()


def test_it_opens_a_save_of_the_command(cli, tmp_path):
    summary = json.loads(cli("run", "--days", 2, "--json", "--save", tmp_path / "a.save"))
    save = (tmp_path / "a.save").read_bytes()
    assert orrery.World.load(save).state_hash == summary["state_hash"]
    with pytest.raises(orrery.InvalidInput):
        orrery.World.load(save[:-1])


@pytest.mark.parametrize(
    "duplicate", [copy.copy, copy.deepcopy, lambda world: pickle.loads(pickle.dumps(world))]
)
def test_a_duplicate_is_apart_and_has_the_same_future(docked, duplicate):
    docked.host_data = b"mine\0"
    twin = duplicate(docked)
    docked.step(days=5)
    assert twin.tick < docked.tick
    twin.step(days=5)
    assert (twin.state_hash, twin.host_data) == (docked.state_hash, b"mine\0")


def test_restoring_takes_the_rules_too(docked):
    other = orrery.World(rules={"goods": {"tea": {"label": "Tea", "price": 9}}})
    docked.market()
    docked.restore(other)
    assert docked.state_hash == other.state_hash
    assert "tea" in docked.inspect.market()["good"]


def test_a_reset_goes_back_to_the_start(docked):
    docked.reset("again")
    assert (
        docked.state_hash == orrery.World("vega", history_seed="again", preset="trader").state_hash
    )


def test_a_step_ends_at_an_event_or_a_win():
    world = orrery.World(preset="trader", settings={"objectives.fortune.goal": 6000})
    assert world.step(days=3, until="new_day") == "new_day"
    assert world.tick == world.clock()["ticks_per_day"]
    assert world.events()[-1]["kind"] == "new_day"
    assert world.step(days=1000, pilot="merchant") == "finished"
    assert world.career()["won"]


def test_ctrl_c_ends_a_long_step_and_leaves_the_world_whole():
    world = orrery.World(preset="trader")
    threading.Timer(0.2, signal.raise_signal, [signal.SIGINT]).start()
    with pytest.raises(KeyboardInterrupt):
        world.step(days=ENDLESS_DAYS)
    fresh = orrery.World(preset="trader")
    fresh.step(world.tick)
    assert world.state_hash == fresh.state_hash


def test_ctrl_c_does_not_wait_for_a_large_world_to_be_made():
    before, main = set(threading.enumerate()), threading.main_thread().ident
    timer = threading.Timer(0.05, signal.pthread_kill, [main, signal.SIGINT])
    with pytest.raises(KeyboardInterrupt):
        timer.start()
        orrery.World(settings={"galaxy.systems": 500_000})
    (making,) = set(threading.enumerate()) - before - {timer}
    making.join()


def test_python_runs_while_the_library_does():
    """With no switching by the clock, this thread goes on only if the step lets go of the GIL."""
    stepping = threading.Thread(target=orrery.World().step, kwargs={"days": 1000})
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1000)
    try:
        stepping.start()
        assert stepping.is_alive()
    finally:
        sys.setswitchinterval(interval)
        stepping.join()


def test_threads_that_share_a_world_take_turns():
    shared, alone = orrery.World(), orrery.World()
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda _: (shared.step(500), shared.inspect.traders()), range(40)))
    alone.step(40 * 500)
    assert shared.state_hash == alone.state_hash
