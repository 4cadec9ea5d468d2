"""Scripted play, for what chance would seldom come to. Each takes a session at tick 0."""

import math


def fly(game, pilot, ticks):
    game("set_pilot", pilot=pilot)
    game("step", ticks=ticks)
    game("set_pilot", pilot="none")


def objects(game, kind, system=None):
    rows = game("inspect.objects", system=system or game("ship")["system"])
    return [row for row in rows if row["kind"] == kind]


def visit(game, place):
    """Puts the flagship just outside an object."""
    x = place["x"] + place["radius"] + 120
    game("inspect.place_ship", system=place["system"], x=x, y=place["y"])


def dock(game, place):
    visit(game, place)
    game("dock", target=place["id"])
    game.step_until(lambda: game("ship")["docked"])


def spawn(game, doctrine):
    ship = game("ship")
    pack = game("inspect.spawn_hostiles", doctrine=doctrine, x=ship["x"] + 700, y=ship["y"] + 300)
    game("step", ticks=1)
    return next(iter(pack.values()))


def buy_ship(game, template):
    return next(iter(game("buy_ship", model=template).values()))


def trade_and_fleet(game):
    game("inspect.give_credits", amount=500_000)
    home = objects(game, "home")[0]
    dock(game, home)
    game("inspect.give_minerals", amount=100)
    game("refine")
    game("sell", good="ore", amount=5)
    game("buy", good="ore", amount=3)
    game("fit", module="cargo_pod")
    game("unfit", module="cargo_pod")
    ports = [port["id"] for port in game("inspect.ports") if port["id"] != home["id"]]
    hauler, miner = buy_ship(game, "hauler"), buy_ship(game, "miner")
    game("haul", ship=hauler, source=home["id"], destination=ports[0], good="food")
    cluster = objects(game, "asteroids")[0]["id"]
    game("mine_and_deliver", ship=miner, cluster=cluster, destination=home["id"])
    game("keep_watch", ship=buy_ship(game, "scout"), target=ports[1])
    game("escort", ship=buy_ship(game, "corvette"))
    fly(game, "merchant", 12_000)


def battles(game):
    game("inspect.give_credits", amount=500_000)
    game("inspect.reveal", target=game("ship")["system"])
    game("inspect.give_cargo", good="circuits", amount=40)
    spawn(game, "pirates")
    game.step_until(lambda: any(row["tribute"] for row in game("parley")))
    game("pay_off")
    watcher = spawn(game, "watchers")
    game("hail", target=watcher)
    game("trade_data", deal=game("data_offers")[0]["deal"])
    game("scan_ship", target=watcher)
    for doctrine in ("optimizers", "fold_hunters", "pirates"):
        game("attack", target=spawn(game, doctrine))
        game("steer", heading=1, throttle=0.3)
        game("step", ticks=500)
        for template in ("frigate", "corvette"):
            game("inspect.give_ship", model=template)
    game("cease_fire")
    dock(game, objects(game, "home")[0])
    game("overhaul")
    fly(game, "fighter", 6000)
    game("inspect.damage_ship", damage=1e6)
    game("inspect.respawn_ship")


def wilds(game):
    """Attacks a trader, flies through a black hole's well, and crosses the void."""
    game.step_until(lambda: attack_trader(game))
    game("step", ticks=300)
    hole = next(system for system in game("inspect.systems") if system["horizon"])
    game("inspect.place_ship", system=hole["id"], x=-hole["well"], y=2 * hole["horizon"])
    game("steer", heading=0, throttle=1)
    game("step", ticks=600)
    other = game("inspect.systems", system=1 + (hole["id"] == 1))[0]
    game("steer", heading=bearing(hole, other), throttle=1, boost=True)
    game.step_until(lambda: game("ship")["system"] != hole["id"], ticks=200)


def bearing(start, end):
    return round(math.atan2(end["y"] - start["y"], end["x"] - start["x"]), 3)


def attack_trader(game):
    for blip in game("in_sight"):
        if blip["kind"] == "trader" and game.attempt("attack", target=blip["id"]) is not None:
            game("inspect.place_ship", x=blip["x"] + 200, y=blip["y"])
            return True
    return False


def pursuit(game):
    fly(game, "auto", 60_000)


def restore_and_reset(game):
    mender = next(iter(game("inspect.give_ship", model="hauler").values()))
    gates = [gate for system in range(1, 6) for gate in game("inspect.gates", system=system)]
    broken = next(gate["id"] for gate in gates if gate["state"] == "broken")
    game("inspect.give_cargo", ship=mender, good="ore", amount=20)
    game("repair_gate", ship=mender, gate=broken)
    fly(game, "auto", 300_000)
    game.step_until(lambda: game("master_switch")["state"] == "thrown", ticks=1000)
    game("hold_switch")
    game("release_switch")
    game("hold_switch")
    game("step", ticks=200)


def raid(game):
    for upgrade in game("upgrades"):
        if upgrade["locked"]:
            game("unlock_upgrade", upgrade=upgrade["upgrade"])
        game("inspect.give_upgrade", upgrade=upgrade["upgrade"])
    game("set_pilot", pilot="raider")
    game.step_until(lambda: game("raid")["phase"] == "shopping", ticks=1, most=20_000)
    game("set_pilot", pilot="none")
    game("decline_offer")
    game("drone_fire", firing=False)
    game("drone_move", x=0, y=0)
    spawn_enemy(game)
    game.step_until(lambda: game.attempt("drone_repair") is not None)
    fly(game, "raider", 20_000)


def spawn_enemy(game):
    game("inspect.spawn_enemy", enemy=game("content", catalog="enemies")[0]["key"], x=200, y=0)


def desertion(game):
    spawn_enemy(game)
    game("inspect.place_drone", x=-100, y=30)
    game("drone_dash")
    game("step", ticks=10)
    game("drone_ability")
    game("abandon_raid")
