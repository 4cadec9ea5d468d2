"""What is drawn, read back from the axes."""

import io

import matplotlib.pyplot as plt
import numpy as np
import pytest

import orrery
from orrery import plot


@pytest.fixture(autouse=True)
def figures_are_closed():
    yield
    plt.close("all")


def points(ax, *labels):
    shown = [c for c in ax.collections if c.get_label() in labels]
    return {tuple(place) for collection in shown for place in collection.get_offsets()}


def places(rows):
    return set(zip(rows["x"], rows["y"], strict=True))


def test_a_galaxy_has_every_star_lane_and_name(docked):
    docked.inspect.set_lane_closures(docked.lanes()["id"][0], "ships")
    ax, systems = plot.galaxy(docked), docked.inspect.systems()
    assert points(ax, *docked.content("archetypes")["label"]) == places(systems)
    assert [len(lanes.get_segments()) for lanes in ax.collections[:2]] == [
        len(docked.lanes()) - 1,
        1,
    ]
    assert {text.get_text() for text in ax.texts} == set(systems["name"])
    assert ax.yaxis_inverted()


def test_values_colour_the_stars_in_order_of_id(docked):
    ax = plot.galaxy(docked, np.arange(25))
    (dots,) = (c for c in ax.collections if c.get_array() is not None)
    star = docked.stars(8)[0]
    assert (dots.get_array()[7], *dots.get_offsets()[7]) == (7, star["x"], star["y"])
    with pytest.raises(ValueError, match="25 systems, but 2 values"):
        plot.galaxy(docked, [1, 2])


def test_users_text_is_not_taken_for_tex():
    world = orrery.World(settings={"archetypes.void.label": r"$\oops$"})
    picture = io.StringIO()
    with plt.rc_context({"svg.fonttype": "none"}):
        plot.galaxy(world, names=False).figure.savefig(picture, format="svg")
    assert r">$\oops$<" in picture.getvalue()


def test_a_system_has_its_objects_and_only_the_player_s_has_traders(docked):
    home = docked.ship()["system"]
    ax, objects = plot.system(docked), docked.inspect.objects(home)
    assert points(ax, *(kind.title() for kind in objects["kind"])) == places(objects)
    assert points(ax, "Traders") == places(docked.traders()) != set()
    assert not points(plot.system(docked, home % 25 + 1), "Traders", "Ship")


def test_a_system_without_an_economy_has_its_tethers():
    world = orrery.World(settings={"economy.enabled": False})
    assert [disc.radius for disc in plot.system(world).patches] == list(world.tethers()["radius"])


def test_clouds_keep_their_mass(docked):
    for trader in (None, docked.smears()["trader"][0]):
        (dots,) = (c for c in plot.clouds(docked, trader).collections if c.get_array() is not None)
        assert dots.get_array().sum() == pytest.approx(docked.smears(trader)["mass"].sum())


def test_prices_end_at_those_of_the_world(docked):
    markets = orrery.series(docked, 3, "market")
    now = docked.inspect.market()
    ore = now[now["good"] == "ore"]
    lines = {line.get_label(): line.get_ydata()[-1] for line in plot.prices(markets).lines}
    assert (len(lines), lines["ore"]) == (6, np.median(ore["price"]))
    assert len(plot.prices(markets, "ore").lines) == len(ore) + 1
    assert (
        plot.prices(markets, "ore", port=ore["port"][2]).lines[0].get_ydata()[-1] == ore["price"][2]
    )
    with pytest.raises(ValueError, match="no good 'gold'"):
        plot.prices(markets, "gold")
    with pytest.raises(TypeError, match="orrery.series"):
        plot.prices(docked)


def test_a_sweep_s_bars_are_its_intervals():
    vary = {"markets.restocking": ["fixed", "relax"], "news.delay": [0, 60]}
    rows = orrery.sweep(range(4), vary, days=2, preset="trader")
    for by, x in (vary, reversed(vary)):
        ax = plot.sweep(rows, x, "trips", by)
        bars = [bar[:, 1] for lines in ax.collections for bar in lines.get_segments()]
        expected = orrery.estimate(rows, "trips", [by, x])[["low", "high"]]
        assert np.array(bars) == pytest.approx(expected.to_numpy())
