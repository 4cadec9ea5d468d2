"""The facts of JSON-RPC."""

from math import inf

from facts import columns
from python_names import by_position
from session import ask_once, serve

UNDESCRIBED = {
    "describe": {},
    "save": {},
    "legal": {"method": "emote"},
    "update_profile": {},
    "inspect.summary": {},
    "inspect.measures": {},
    "inspect.run": {"seed": "andromeda", "days": 1, "pilot": "auto", "meters": ["flows"]},
}


def spell(field):
    named = field.get("enum") or field.get("catalog")
    return f"{field['name']}:{field['type']}" + (f":{named}" if named else "")


def spell_all(fields):
    return [spell(field) for field in fields if field["type"] != "padding"]


def method_facts(method):
    name, parameters = method["name"], method["parameters"]
    yield name, [method["type"], method.get("kind"), method.get("list"), method.get("nested")]
    yield f"{name} callers allows", ["host"] if method["host"] else ["host", "player"]
    yield f"{name} parameters order", spell_all(by_position(parameters))
    yield f"{name} requires", [field["name"] for field in parameters if field.get("required")]
    yield f"{name} fields allows", spell_all(method["fields"])
    for field in parameters:
        if field["type"] in ("real", "i64", "u32", "u64"):
            yield f"{name} {field['name']} range", [field.get("min", -inf), field.get("max", inf)]


def answer_facts():
    """Of the calls whose results `describe` has no fields for."""
    with serve() as session:
        for method, params in UNDESCRIBED.items():
            yield f"{method} columns allows", columns(session(method, **params))


def rpc_facts():
    description = ask_once("describe")
    for method in description["methods"]:
        yield from method_facts(method)
    for event in description["events"]:
        yield f"event {event['name']}", event["kind"]
        yield f"event {event['name']} fields allows", spell_all(event["fields"])
    for enum in description["enums"]:
        yield f"enum {enum['name']} allows", [f"{n}:{v}" for n, v in enum["values"].items()]
    yield from answer_facts()
