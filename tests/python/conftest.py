"""The tests run on the installed package. $ORRERY names the command, which is their oracle."""

import os
import subprocess

import pytest

import orrery


@pytest.fixture(scope="session")
def cli():
    def run(*words, stdin=b"", status=0):
        command = [os.environ["ORRERY"], *map(str, words)]
        done = subprocess.run(command, input=stdin, capture_output=True, check=False)
        assert done.returncode == status, done.stderr
        return done.stdout

    return run


@pytest.fixture
def docked():
    """A world whose ship is at a port, with traders known to its player."""
    world = orrery.World("vega", preset="trader")
    world.step(days=3)
    objects = world.objects()
    world.dock(objects["id"][objects["port"]][0])
    world.step(days=1, until="docked")
    return world
