"""The facts of the rules' keys, read from their schema."""

from math import inf

BOUNDS = [("minimum", "maximum"), ("minLength", "maxLength"), ("minItems", "maxItems")]


def without_fallback(keys):
    """A weight has no description, and may always be left out."""
    return [name for name, key in keys.items() if "description" in key and "default" not in key]


def rule_facts(schema, path="rules"):
    types = schema.get("type", [])
    yield f"{path} allows", schema.get("enum") or ([types] if isinstance(types, str) else types)
    for low, high in BOUNDS:
        if low in schema or high in schema:
            yield f"{path} range", [schema.get(low, -inf), schema.get(high, inf)]
    if "default" in schema:
        yield f"{path} fallback", schema["default"]
    if "properties" in schema:
        yield f"{path} requires", without_fallback(schema["properties"])
    inner = {"*": schema.get("additionalProperties"), "#": schema.get("items")}
    for name, child in (schema.get("properties", {}) | inner).items():
        if isinstance(child, dict):
            yield from rule_facts(child, f"{path}.{name}")
