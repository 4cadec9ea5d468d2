"""Makes a method for each view and command in the library's tables. tools/stubs.py types them."""

import functools
import keyword
from collections.abc import Callable
from inspect import Parameter, Signature
from typing import Any

from ._description import METHODS, Method
from ._engine import Engine


class Methods:
    _engine: Engine
    _player: int


class PlayerMethods(Methods):
    """A player's views and commands."""


class HostMethods(Methods):
    """The host's views of the truth, and its interventions."""


def _python_name(name: str) -> str:
    return f"{name}_" if keyword.iskeyword(name) else name


@functools.cache
def _signature(method_name: str) -> Signature:
    """Required parameters come first, and the rest keep their order."""
    method = METHODS[method_name]
    parameters = [Parameter("self", Parameter.POSITIONAL_ONLY)]
    for field in sorted(method["parameters"], key=lambda field: not field.get("required")):
        default = Parameter.empty if field.get("required") else None
        name = _python_name(field["name"])
        parameters.append(Parameter(name, Parameter.POSITIONAL_OR_KEYWORD, default=default))
    if method.get("list"):
        parameters.append(Parameter("raw", Parameter.KEYWORD_ONLY, default=False))
    return Signature(parameters)


def _docstring(method: Method) -> str:
    lines = [method["doc"]]
    for title, key in (("Parameters", "parameters"), ("Fields", "fields")):
        fields = [field for field in method[key] if field["type"] != "padding"]
        if fields:
            lines += ["", f"{title}:", *(f"    {f['name']}: {f['doc']}" for f in fields)]
    return "\n".join(lines)


def bind(method: Method, /, *given: Any, **named: Any) -> dict[str, Any]:
    """Returns a call's arguments by the names that the tables give them."""
    try:
        bound = _signature(method["name"]).bind(None, *given, **named).arguments
    except TypeError as error:
        raise TypeError(f"{method['name']}: {error}") from None
    return {name.removesuffix("_"): value for name, value in bound.items()}


def _function(method: Method) -> Callable[..., Any]:
    def function(self: Methods, /, *given: Any, **named: Any) -> Any:
        arguments = bind(method, *given, **named)
        if method["type"] == "view":
            return self._engine.view(method, self._player, arguments, arguments.get("raw", False))
        return self._engine.command(method, self._player, arguments)

    function.__name__ = function.__qualname__ = method["name"].removeprefix("inspect.")
    function.__doc__ = _docstring(method)
    function.__signature__ = _signature(method["name"])  # type: ignore[attr-defined]
    return function


def _add_methods() -> None:
    for method in METHODS.values():
        if method["type"] in ("view", "command"):
            function = _function(method)
            setattr(HostMethods if method["host"] else PlayerMethods, function.__name__, function)


_add_methods()
