"""The facts of JSON-RPC and of the rules' keys."""

from math import inf

from session import ask_once, rules_schema, serve

BOUNDS = [("minimum", "maximum"), ("minLength", "maxLength"), ("minItems", "maxItems")]


def spell(field):
    named = field.get("enum") or field.get("catalog")
    return f"{field['name']}:{field['type']}" + (f":{named}" if named else "")


def spell_all(fields):
    return [spell(field) for field in fields if field["type"] != "padding"]


def method_facts(method):
    name, parameters = method["name"], method["parameters"]
    yield name, [method["type"], method.get("kind"), method.get("list"), method.get("nested")]
    yield f"{name} callers allows", ["host"] if method["host"] else ["host", "player"]
    yield f"{name} parameters order", spell_all(parameters)  # Python takes them by position
    yield f"{name} requires", [field["name"] for field in parameters if field.get("required")]
    yield f"{name} fields allows", spell_all(method["fields"])
    for field in parameters:
        if field["type"] in ("real", "i64", "u32", "u64"):
            yield f"{name} {field['name']} range", [field.get("min", -inf), field.get("max", inf)]


def columns(row, path=""):
    for name, value in row.items():
        yield from columns(value, f"{path}{name}.") if isinstance(value, dict) else [path + name]


def rpc_facts():
    description = ask_once("describe")
    for method in description["methods"]:
        yield from method_facts(method)
    for event in description["events"]:
        yield f"event {event['name']}", event["kind"]
        yield f"event {event['name']} fields allows", spell_all(event["fields"])
    for enum in description["enums"]:
        yield f"enum {enum['name']} allows", [f"{n}:{v}" for n, v in enum["values"].items()]
    with serve() as session:
        session("set_pilot", pilot="auto")
        yield "inspect.summary columns allows", list(columns(session("inspect.summary")))


def key_facts(path, schema):
    types = schema.get("type", [])
    yield f"{path} allows", schema.get("enum") or ([types] if isinstance(types, str) else types)
    for low, high in BOUNDS:
        if low in schema or high in schema:
            yield f"{path} range", [schema.get(low, -inf), schema.get(high, inf)]
    inner = {"*": schema.get("additionalProperties"), "#": schema.get("items")}
    for name, child in (schema.get("properties", {}) | inner).items():
        if isinstance(child, dict):
            yield from key_facts(f"{path}.{name}", child)


def rule_facts():
    for name, schema in rules_schema()["properties"].items():
        yield from key_facts(name, schema)
