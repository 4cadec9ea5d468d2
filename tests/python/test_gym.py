import runpy
from pathlib import Path

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from gymnasium.vector import AutoresetMode, SyncVectorEnv

import orrery
from orrery.gym import TraderEnv, TraderVectorEnv

ROOT = Path(__file__).resolve().parents[2]
ID = "orrery/Trader-v0"


@pytest.mark.filterwarnings("error")
def test_gymnasium_finds_no_fault():
    check_env(gymnasium.make(ID).unwrapped)


def test_frames_follow_the_ship():
    env = TraderEnv(render_mode="rgb_array", settings={"galaxy.systems": 8})
    env.reset(seed=1)
    before = env.render()
    env.step(env.layout.travel[len(env.destinations()) - 1])
    after = env.render()
    assert before.shape == after.shape == (480, 800, 3) and after.dtype == np.uint8
    ships = [np.argwhere((frame == (255, 215, 0)).all(axis=2)) for frame in (before, after)]
    assert np.linalg.norm(ships[0].mean(axis=0) - ships[1].mean(axis=0)) > 20


def assert_same_info(ours, theirs):
    assert ours.keys() == theirs.keys()
    for key in (key for key in ours if not key.startswith("_")):
        rows = theirs[f"_{key}"]
        np.testing.assert_array_equal(ours[f"_{key}"], rows)
        if key == "final_info":
            assert_same_info(ours[key], theirs[key])
        else:
            np.testing.assert_array_equal(list(ours[key][rows]), list(theirs[key][rows]))


def assert_same(ours, theirs):
    np.testing.assert_equal(ours[:-1], theirs[:-1])
    assert_same_info(ours[-1], theirs[-1])


@pytest.mark.parametrize("mode", AutoresetMode)
def test_the_vector_environment_does_as_gymnasiums_own(mode):
    ours = gymnasium.make_vec(ID, 3, threads=2, autoreset_mode=mode, days=2)
    theirs = SyncVectorEnv([lambda: TraderEnv(days=2)] * 3, autoreset_mode=mode)
    assert isinstance(ours, TraderVectorEnv) and ours.metadata["autoreset_mode"] is mode
    assert_same(ours.reset(seed=5), theirs.reset(seed=5))
    ours.action_space.seed(1)
    endings = 0
    for _ in range(50):
        actions = ours.action_space.sample()
        result = ours.step(actions)
        assert_same(result, theirs.step(actions))
        ended = result[2] | result[3]
        endings += ended.sum()
        if mode is AutoresetMode.DISABLED and ended.any():
            assert_same(*(envs.reset(options={"reset_mask": ended}) for envs in (ours, theirs)))
    assert endings > 6
    assert_same(*(envs.reset(seed=[9, None, 9]) for envs in (ours, theirs)))


def test_the_layout_names_what_the_views_say():
    env = TraderEnv()
    env.reset(seed=3)
    observation, reward, _, _, info = env.step(env.layout.buy[2])
    world, seen = env.world(), env.layout.split(observation)
    market, base = world.market(), np.array([30, 40, 50, 60, 80, 100])
    assert world.seed == "3" and info["credits"] == world.ship()["credits"] == 5000 + reward
    np.testing.assert_allclose(seen["held"] * 50, market["held"], 1e-6)
    np.testing.assert_allclose(seen["sell_price"] * base, market["sell_price"], 1e-6)
    known = world.prices(target=env.destinations()["port"][9])
    np.testing.assert_allclose(seen["prices"][9] * base, known["price"], 1e-6)
    assert list(env.action_masks()[env.layout.sell]) == [good == 2 for good in range(6)]


def test_a_resampled_world_looks_the_same_until_time_passes():
    env = TraderEnv()
    env.reset(seed=4)
    env.step(env.layout.travel[-1])
    true, resampled = env.world(), env.world()
    resampled.inspect.resample(history_seed="another future")
    now, later = [], []
    for world in (true, resampled):
        now.append(env.reset(options={"world": world}))
        later.append(env.step(env.layout.travel[-1])[0])
    np.testing.assert_equal(*now)
    assert not np.array_equal(*later)


def test_clouds_change_no_observation():
    plain, cloudless = TraderEnv(), TraderEnv(settings={"clouds.enabled": False})
    np.testing.assert_equal(plain.reset(seed=2), cloudless.reset(seed=2))
    for action in (1, 28, 7, 0, 20):
        np.testing.assert_equal(plain.step(action), cloudless.step(action))


def test_unseeded_environments_differ():
    envs = TraderVectorEnv(2)
    envs.reset()
    other = TraderEnv()
    other.reset()
    assert len({envs.world(0).seed, envs.world(1).seed, other.world().seed}) == 3


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda envs: envs.step([0, 29]), "environment 1 has no action 29"),
        (lambda envs: envs.step([0]), "expected 2 whole actions"),
        (lambda envs: envs.step([0.5, 1]), "float64"),
        (lambda envs: envs.reset(seed=[1]), "a list of 2"),
        (lambda envs: envs.reset(seed=[1, 2**64]), "a seed must be"),
        (lambda envs: TraderEnv().step(0), "must be reset"),
        (lambda envs: TraderEnv(days=0), "days must be above 0"),
        (lambda envs: TraderEnv(lot=-1), "lot must be"),
        (lambda envs: TraderEnv(render_mode="human"), "render_mode"),
    ],
)
def test_bad_input_is_named_and_changes_nothing(call, words):
    envs = TraderVectorEnv(2)
    envs.reset(seed=1)
    before = envs.world(0).state_hash
    with pytest.raises(orrery.InvalidInput, match=words):
        call(envs)
    assert envs.world(0).state_hash == before


def test_the_learner_beats_chance_and_waiting_on_unseen_seeds():
    example = runpy.run_path(str(ROOT / "examples/python/learn.py"))
    dice = np.random.default_rng(1)
    policies = example["contestants"](example["learn"](updates=12, worlds=16, dice=dice), dice)
    profits = {name: example["evaluate"](policies[name], episodes=24, days=4) for name in policies}
    for baseline in ("random", "waiting"):
        lead = profits["learned"] - profits[baseline]
        assert lead.mean() > 3 * lead.std(ddof=1) / len(lead) ** 0.5
