"""The frontier, played from Python: the sample world of test_methods.py has most of it off."""

import pytest

import orrery

KIT = ["battle_scanner", "shield_generator", "mass_driver", "mass_driver"]


@pytest.fixture
def armed():
    settings = {"galaxy.systems": 8, "combat.hostiles": False, "ship.modules": KIT}
    world = orrery.World("vega", settings=settings | {"tethers.enabled": False})
    world.inspect.place_ship(x=0, y=50000)
    return world


def test_a_fleet_sees_scans_and_fights(armed):
    escort = armed.inspect.give_ship("corvette")["ship"]
    armed.escort(escort)
    assert list(armed.standing_orders()["kind"]) == ["escort"]
    pirate = armed.inspect.spawn_hostiles("pirates", 1000, 50000, ships=1)["leader"]
    assert armed.warships()[["id", "doctrine"]].tolist() == [(pirate, "pirates")]
    assert list(armed.scanned_modules(pirate)["module"]) == ["autocannon", "cargo_scanner"]
    armed.attack(pirate, aim="engines")
    assert (armed.arms()["target"], armed.arms()["aim"]) == (pirate, "engines")
    assert armed.step(100, until="wrecked") == "wrecked"
    assert pirate not in armed.in_sight()["id"]


def test_a_watcher_trades_and_leaves_a_record(armed):
    watcher = armed.inspect.spawn_hostiles("watchers", 3000, 50000, ships=1)["leader"]
    armed.hail(watcher)
    offers = armed.data_offers()
    credits = armed.ship()["credits"]
    armed.trade_data("buy_markets")
    assert credits - armed.ship()["credits"] == offers["price"][offers["deal"] == "buy_markets"][0]
    armed.step(10)
    armed.inspect.place_ship(x=0, y=90000)
    armed.step(10)
    records = armed.last_known()
    assert list(records["name"][records["id"] == watcher]) == ["unknown"]


def test_the_fighter_flies(armed):
    armed.inspect.spawn_hostiles("pirates", 5000, 50000, ships=1)
    assert armed.step(300, pilot="fighter", until="wrecked") == "wrecked"


def test_a_fold_reaches_a_dormant_gate_and_a_handshake_wakes_it():
    world = orrery.World(preset="tutorial", settings={"fold.capability": ""})
    world.inspect.place_ship(system=2, x=0, y=3000)
    assert 3 in world.fold_targets()["system"]
    world.fold(3)
    world.step(200, until="arrived")
    [gate] = world.gates()
    assert gate["state"] == "dormant"
    world.wake_gate(gate["id"])
    assert world.step(2000, until="gate_woken") == "gate_woken"
    assert world.gates()["state"][0] == "operational"
