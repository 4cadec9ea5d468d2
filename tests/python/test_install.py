"""Installs the package into fresh environments outside the checkout, and runs the study."""

import os
import subprocess
import sys
import venv
from pathlib import Path

import matplotlib.image
import pytest

ROOT = Path(__file__).resolve().parents[2]
EXAMPLES = ROOT / "examples/python"
ELSEWHERE = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}


def run(folder, *command):
    words = list(map(str, command))
    # pip clones into TMPDIR, where ccache can know the sources for those of the wheel.
    variables = ELSEWHERE | {"TMPDIR": str(folder), "CCACHE_BASEDIR": str(folder)}
    done = subprocess.run(words, cwd=folder, env=variables, capture_output=True, check=False)
    assert done.returncode == 0, done.stderr.decode()
    return done.stdout.decode()


def install(folder, *what):
    """Returns the new environment's Python. Its dependencies are this one's."""
    venv.create(folder / "venv", system_site_packages=True, symlinks=True)
    python = folder / "venv/bin/python"
    pip = (sys.executable, "-m", "pip", "--python", python)
    run(folder, *pip, "install", "--no-index", "--no-build-isolation", *what)
    assert run(folder, python, "-c", "import orrery; print(orrery)").count(str(folder)) == 1
    return python


def study(folder, python):
    report = run(folder, python, EXAMPLES / "study.py", "figures", "--seeds", 2, "--days", 2)
    for name in ("study-news.png", "study-blockade.png"):
        assert has_colour(folder / "figures" / name)
    return report


def has_colour(path):
    """Axes and labels are grey, so colour means data."""
    return (matplotlib.image.imread(path)[..., :3].std(axis=2) > 0.2).sum() > 200


@pytest.fixture(scope="module")
def report(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    return study(folder, install(folder, os.environ["ORRERY_WHEEL"]))


def test_the_wheel_runs_the_study(report):
    assert "mesh" in report
    assert "nan" not in report.lower()


def test_a_git_url_gives_the_same_study(report, tmp_path):
    repository = tmp_path / "orrery.git"
    run(tmp_path, "git", "init", "--bare", repository)
    git = ("git", "--git-dir", repository, "--work-tree", ROOT)
    run(tmp_path, *git, "add", "--all")
    run(tmp_path, *git, "-c", "user.name=test", "-c", "user.email=", "commit", "--message", "Test")
    url = f"git+{repository.as_uri()}#subdirectory=examples/python"
    python = install(tmp_path, "-Cbuild-dir=../../build/python/wheel", url)
    assert study(tmp_path, python) == report
