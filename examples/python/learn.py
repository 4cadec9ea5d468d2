"""Learns to trade by REINFORCE, and tries the result on galaxies that it has never seen.

The policy is a softmax over the actions that the mask allows. An action's score is a weighted sum
of its features, and all the weights start at 0, which is the random policy.
"""

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from orrery.gym import Layout, TraderVectorEnv

Array = NDArray[Any]
Policy = Callable[[Array, Array], Array]  # from features and masks to actions

FEATURES, ROLLOUT, DISCOUNT, RATE = 9, 16, 0.7, 0.5
UNSEEN = 1000  # the seeds of training are below this


def describe(layout: Layout, observations: Array) -> Array:
    """Returns features by environment and action. Prices are over the base price."""
    seen = layout.split(observations)
    premium = ((seen["prices"] - 1) * seen["held"][:, None]).sum(axis=2)
    bargain = 1 - seen["prices"].min(axis=2)
    columns: list[tuple[range, Array | int]] = [
        (layout.buy, 1),
        (layout.buy, 10 * (seen["buy_price"] - 1)),
        (layout.sell, 1),
        (layout.sell, 10 * (seen["sell_price"] - 1)),
        (layout.travel, 1),
        (layout.travel, 10 * premium),
        (layout.travel, 3 * bargain),
        (layout.travel, seen["jumps"]),
        (layout.travel, seen["danger"]),
    ]
    features = np.zeros((len(observations), layout.travel.stop, FEATURES))
    for column, (actions, values) in enumerate(columns):
        features[:, actions, column] = values
    return features


def odds(weights: Array, features: Array, masks: Array) -> Array:
    scores = np.where(masks, features @ weights, -np.inf)
    raised = np.exp(scores - scores.max(axis=1, keepdims=True))
    return np.asarray(raised / raised.sum(axis=1, keepdims=True))


def softmax(weights: Array, dice: np.random.Generator) -> Policy:
    return lambda features, masks: dice.multinomial(1, odds(weights, features, masks)).argmax(1)


def always_wait(features: Array, masks: Array) -> Array:
    return np.zeros(len(masks), int)


def gradient(envs: TraderVectorEnv, weights: Array, now: Array, dice: np.random.Generator) -> Array:
    """Plays a rollout from the observations `now`, which it keeps up to date."""
    base_prices = np.array([good["price"] for good in envs.rules.dump("goods").values()])
    worth = base_prices * envs.rules.dump("ship.stats.cargo_hold")
    trace, traces, gains = np.zeros((envs.num_envs, FEATURES)), [], []
    for _ in range(ROLLOUT):
        features, masks = describe(envs.layout, now), envs.action_masks()
        actions = softmax(weights, dice)(features, masks)
        expected = np.einsum("ea,eaf->ef", odds(weights, features, masks), features)
        trace = DISCOUNT * trace + features[np.arange(envs.num_envs), actions] - expected
        after, rewards, terminated, truncated, _ = envs.step(actions)
        # Cargo counts at its base price, so that a good purchase pays at once.
        loaded = (envs.layout.split(after)["held"] - envs.layout.split(now)["held"]) @ worth
        trace[terminated | truncated] = 0  # `after` is of another episode
        traces.append(trace)
        gains.append(rewards + loaded)
        now[:] = after
    return np.asarray(np.einsum("te,tef->f", gains - np.mean(gains), traces))


def learn(updates: int, worlds: int, dice: np.random.Generator) -> Array:
    envs = TraderVectorEnv(worlds, autoreset_mode="SameStep")
    now, _ = envs.reset(seed=0)
    weights, squares = np.zeros(FEATURES), np.zeros(FEATURES)
    for _ in range(updates):
        slope = gradient(envs, weights, now, dice)
        squares += slope**2
        weights += RATE * slope / np.sqrt(squares + 1e-9)  # AdaGrad
    return weights


def evaluate(policy: Policy, episodes: int, days: int) -> Array:
    """Returns the profit of one episode on each of that many unseen seeds."""
    envs = TraderVectorEnv(episodes, days=days)
    observations, _ = envs.reset(seed=UNSEEN)
    profits, playing = np.zeros(episodes), np.ones(episodes, bool)
    while playing.any():
        actions = policy(describe(envs.layout, observations), envs.action_masks())
        observations, rewards, terminated, truncated, _ = envs.step(actions)
        profits += rewards * playing
        playing &= ~(terminated | truncated)
    return profits


def contestants(weights: Array, dice: np.random.Generator) -> dict[str, Policy]:
    at_random = softmax(np.zeros(FEATURES), dice)
    return {"learned": softmax(weights, dice), "random": at_random, "waiting": always_wait}


def main() -> None:
    dice = np.random.default_rng(1)
    for name, policy in contestants(learn(updates=100, worlds=32, dice=dice), dice).items():
        profits = evaluate(policy, episodes=200, days=20)
        margin = 1.96 * profits.std(ddof=1) / len(profits) ** 0.5
        print(f"{name:8} {profits.mean():8,.0f} ± {margin:,.0f} credits")


if __name__ == "__main__":
    main()
