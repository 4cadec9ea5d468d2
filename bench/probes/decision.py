"""Times a decision in the vector environment on one thread, and a step of CartPole, by turns."""

import json
import time
from typing import Any

import gymnasium
import numpy as np

from orrery.gym import TraderVectorEnv

WORLDS, ROUNDS, CARTPOLE_STEPS = 32, 100, 40_000
dice = np.random.default_rng(1)


def decision_ns(envs: TraderVectorEnv) -> float:
    """A round is a journey and then two other decisions, each drawn evenly from the mask."""
    is_journey = np.isin(range(envs.layout.travel.stop), envs.layout.travel)
    spent = 0
    for kind in (is_journey, ~is_journey, ~is_journey) * ROUNDS:
        allowed = envs.action_masks() & kind
        actions = (dice.random(allowed.shape) * allowed).argmax(axis=1)
        assert kind[actions].all()
        began = time.process_time_ns()
        envs.step(actions)
        spent += time.process_time_ns() - began
    return spent / (3 * ROUNDS * WORLDS)


def cartpole_ns(env: gymnasium.Env[Any, Any]) -> float:
    actions = dice.integers(2, size=CARTPOLE_STEPS).tolist()
    began = time.process_time_ns()
    for action in actions:
        _, _, terminated, truncated, _ = env.step(action)
        if terminated or truncated:
            env.reset()
    return (time.process_time_ns() - began) / CARTPOLE_STEPS


if __name__ == "__main__":
    # No step is spent on a reset alone, so each is a decision.
    traders = TraderVectorEnv(WORLDS, threads=1, autoreset_mode="SameStep")
    cartpole = gymnasium.make("CartPole-v1")
    traders.reset(seed=1)
    cartpole.reset(seed=1)
    for _ in range(5):
        sample = {"decision_ns": decision_ns(traders), "cartpole_ns": cartpole_ns(cartpole)}
        print(json.dumps(sample))
