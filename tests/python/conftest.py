"""The tests run on the installed package. $ORRERY names the command, which is their oracle."""

import os
import signal
import subprocess

import pytest

import orrery

# A job that a script starts in the background ignores SIGINT, and a test of Ctrl-C would never end.
signal.signal(signal.SIGINT, signal.default_int_handler)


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
