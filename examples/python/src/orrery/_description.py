"""The library's own tables of views, commands, events and enums."""

from typing import Any, TypeAlias

from ._rpc import ask
from .native import create, lib, sized, to_text

Field: TypeAlias = dict[str, Any]
Method: TypeAlias = dict[str, Any]


def _describe() -> Any:
    seed = to_text("describe")
    world = create("orr_world", lib.orr_world_create, sized("orr_world_desc", seed=seed))
    return ask(world, "describe", {})


_DESCRIPTION = _describe()
METHODS: dict[str, Method] = {method["name"]: method for method in _DESCRIPTION["methods"]}
EVENTS: dict[str, int] = {event["name"]: event["kind"] for event in _DESCRIPTION["events"]}
ENUMS: dict[str, dict[str, int]] = {enum["name"]: enum["values"] for enum in _DESCRIPTION["enums"]}
