"""Views and commands, against what the library's JSON-RPC gives for the same call."""

import inspect
import pickle

import numpy as np
import pytest

import orrery

TABLE = [m for m in orrery.World().call("describe")["methods"] if m["type"] != "call"]


def bound(world, name):
    return getattr(world.inspect if "." in name else world, name.removeprefix("inspect."))


def as_json(record):
    return {key: list(v) if isinstance(v, tuple) else v for key, v in record.items()}


def samples(world, method):
    port, lane = world.port()["id"], int(world.lanes()["id"][0])
    known = {"catalog": "goods", "origin": 1, "target": 2, "port": port, "lane": lane}
    gate = world.gates()[0]
    known |= {"gate": int(gate["id"]), "system": int(gate["system"])}
    known["ship"] = known["warship"] = world.ship()["id"]
    known["trader"] = int(world.contacts()["trader"][0])
    return {p["name"]: known[p["name"]] for p in method["parameters"] if p.get("required")}


def outcome(function, *given, **named):
    try:
        return function(*given, **named)
    except orrery.OrreryError as error:
        return error.status


@pytest.mark.parametrize("method", TABLE, ids=lambda method: method["name"])
def test_each_method_is_there_with_its_parameters(method):
    function = bound(orrery.World(), method["name"])
    names = {name.removesuffix("_") for name in inspect.signature(function).parameters}
    assert names - {"raw"} == {parameter["name"] for parameter in method["parameters"]}
    assert function.__doc__.startswith(method["doc"])


@pytest.mark.parametrize("view", [m for m in TABLE if m["type"] == "view"], ids=lambda m: m["name"])
def test_each_view_agrees_with_json_rpc(docked, view):
    arguments = samples(docked, view)
    expected = outcome(docked.call, view["name"], **arguments)
    found = outcome(bound(docked, view["name"]), **arguments)
    if isinstance(expected, str):
        assert found == expected
    elif not view["list"]:
        assert as_json(found) == expected
    else:
        if nested := view.get("nested"):
            expected = [outer | inner for outer in expected for inner in outer.pop(nested)]
        rows = [as_json(dict(zip(found.dtype.names, row, strict=True))) for row in found.tolist()]
        assert rows == expected


def test_each_legal_command_does_what_it_does_by_json_rpc(docked):
    legal = docked.legal()
    assert len({command["method"] for command in legal}) > 8
    for command in legal:
        ours, theirs = docked.copy(), docked.copy()
        name, arguments = command["method"], command["params"]
        assert getattr(ours, name)(**arguments) == theirs.call(name, **arguments)
        assert ours.state_hash == theirs.state_hash


def test_a_large_view_comes_whole_and_can_be_cut():
    world = orrery.World(settings={"galaxy.systems": 5000, "economy.enabled": False})
    stars = world.inspect.stars()
    assert np.array_equal(np.sort(stars["id"]), np.arange(1, 5001))
    cut = world.inspect.stars(left=5, top=5, right=20, bottom=20)
    inside = (stars["x"] >= 5) & (stars["x"] <= 20) & (stars["y"] >= 5) & (stars["y"] <= 20)
    assert set(cut["id"]) == set(stars["id"][inside]) != set()


def test_raw_rows_keep_the_numbers_of_names(docked):
    goods = docked.content("goods")
    assert list(docked.market(raw=True)["good"]) == list(goods["item"])
    assert list(docked.market()["good"]) == list(goods["key"])


def test_flags_go_in_and_come_out_as_names(docked):
    lane = docked.inspect.lanes()["id"][0]
    docked.inspect.set_lane_closures(lane, ["ships", "news"])
    assert set(docked.inspect.lanes()["closures"][0]) == {"ships", "news"}


def test_a_sound_world_is_verified(docked):
    assert docked.inspect.verify()["ok"] and docked.inspect.verify(quick=True)["ok"]


def test_a_check_quotes_without_buying(docked):
    before = docked.state_hash
    quote = docked.check("buy", "ore", 5)
    assert docked.state_hash == before
    credits = docked.ship()["credits"]
    assert docked.buy("ore", np.int32(5)) == quote
    assert docked.ship()["credits"] == credits - quote["total"]


def test_a_refusal_is_an_exception_that_says_what_is_missing(docked):
    cost = docked.check("buy", "ore", 5)["total"]
    docked.inspect.give_credits(3 - docked.ship()["credits"])
    before = docked.state_hash
    with pytest.raises(orrery.Refused, match="credits") as caught:
        docked.buy("ore", 5)
    for error in (caught.value, pickle.loads(pickle.dumps(caught.value))):
        assert (error.status, error.result["missing"]) == ("not_enough_credits", cost - 3)
    assert docked.state_hash == before


@pytest.mark.parametrize(
    ("call", "kind", "words"),
    [
        (lambda w: w.buy("gold", 1), ValueError, "'gold', not one of: .*ore"),
        (lambda w: w.buy("ore", 1.5), TypeError, "amount"),
        (lambda w: w.buy("ore", 2**70), ValueError, "amount is out of range"),
        (lambda w: w.buy("ore"), TypeError, "buy: .*amount"),
        (lambda w: w.dock(-1), ValueError, "target"),
        (lambda w: w.dock(2**50), LookupError, None),
        (lambda w: w.fly_to(float("nan"), 0), ValueError, "x"),
        (lambda w: w.fly_to("1", 0), TypeError, "x"),
        (lambda w: w.set_name("a\0b"), ValueError, "NUL"),
        (lambda w: w.set_name(7), TypeError, "name"),
        (lambda w: w.check("stars"), ValueError, "no command"),
        (lambda w: w.player(2), LookupError, "no player 2"),
        (lambda w: w.player(0), orrery.OrreryError, "player"),
        (lambda w: w.step(-1), ValueError, "ticks"),
        (lambda w: w.step(days=float("inf")), ValueError, "days"),
        (lambda w: w.step(1.5), TypeError, "ticks must be a whole number"),
        (lambda w: w.step(days="3"), TypeError, "days must be a number"),
        (lambda w: w.step(pilot=None), TypeError, "the pilot must be a name"),
        (lambda w: w.restore(w.save()), TypeError, "only a World"),
        (lambda w: setattr(w, "host_data", "text"), TypeError, "host_data must be bytes"),
        (lambda w: w.load("game.save"), TypeError, "a save must be bytes"),
        (lambda w: w.step(1, until="dokced"), ValueError, "dokced"),
        (lambda w: w.step(1, pilot="ace"), ValueError, "merchant"),
    ],
)
def test_a_wrong_call_names_its_cause_and_changes_nothing(docked, call, kind, words):
    before = docked.state_hash
    with pytest.raises(kind, match=words):
        call(docked)
    assert docked.state_hash == before


def test_players_act_as_themselves():
    world = orrery.World(players=2)
    world.player(2).set_name("Vega é")
    assert world.players()["name"][1] == "Vega é"
    assert world.player(2).ship()["player"] == 2
