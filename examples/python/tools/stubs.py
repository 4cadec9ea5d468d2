"""Writes the types of the views and commands: stubs.py OUTPUT FFI_MODULE LIBRARY"""

import json
import keyword
import re
import runpy
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

MOST_BYTES = 1 << 22
HEAD = """\
# Made from the library's tables when the wheel was built.
from collections.abc import Iterable
from typing import Any, SupportsIndex, TypedDict

from ._engine import Engine
from ._fields import Rows

def bind(method: dict[str, Any], /, *given: Any, **named: Any) -> dict[str, Any]: ...

class Methods:
    _engine: Engine
    _player: int
"""
NAME = "str | SupportsIndex"
TAKES = {
    "real": "float",
    "bool": "bool",
    "text": "str",
    "enum": NAME,
    "item": NAME,
    "flags": f"Iterable[str] | {NAME}",
}
GIVES = {
    "real": "float",
    "bool": "bool",
    "text": "str",
    "hash": "str",
    "enum": "str | None",
    "item": "str | None",
    "flags": "tuple[str, ...]",
}

Method = dict[str, Any]


def record_name(method: Method) -> str:
    return re.sub(r"[._]", "", method["name"].title()) + "Record"


def record(method: Method) -> str:
    fields = [field for field in method["fields"] if field["type"] != "padding"]
    members = ", ".join(f'"{f["name"]}": {GIVES.get(f["type"], "int")}' for f in fields)
    return f'{record_name(method)} = TypedDict("{record_name(method)}", {{{members}}})'


def parameters(method: Method) -> Iterator[str]:
    yield "self"
    for field in sorted(method["parameters"], key=lambda field: not field.get("required")):
        name = field["name"] + "_" * keyword.iskeyword(field["name"])
        optional = "" if field.get("required") else " | None = None"
        yield f"{name}: {TAKES.get(field['type'], 'SupportsIndex')}{optional}"
    if method.get("list"):
        yield "*, raw: bool = False"


def definition(method: Method) -> str:
    name = method["name"].removeprefix("inspect.")
    result = "Rows" if method.get("list") else record_name(method)
    signature = f"def {name}({', '.join(parameters(method))}) -> {result}:"
    return f"    {signature}\n        {json.dumps(method['doc'])}"


def stub(methods: list[Method]) -> str:
    methods = [method for method in methods if method["type"] in ("view", "command")]
    lines = [HEAD, *(record(method) for method in methods if not method.get("list"))]
    for name, host in (("PlayerMethods", False), ("HostMethods", True)):
        lines += ["", f"class {name}(Methods):"]
        lines += [definition(method) for method in methods if method["host"] == host]
    return "\n".join(lines) + "\n"


def describe(declarations: str, library: str) -> Any:
    """Asks the library that was just built. The package itself would need NumPy."""
    ffi = runpy.run_path(declarations)["ffi"]
    lib = ffi.dlopen(library)
    seed, world = ffi.new("char[]", b"describe"), ffi.new("orr_world **")
    desc = ffi.new("orr_world_desc *", {"size": ffi.sizeof("orr_world_desc"), "seed": seed})
    request = b'{"jsonrpc": "2.0", "id": 1, "method": "describe"}'
    answer, error = ffi.new("char[]", MOST_BYTES), ffi.new("orr_error *")
    if lib.orr_world_create(desc, world, error) or lib.orr_world_rpc(
        world[0], lib.ORR_HOST, request, 0, answer, len(answer), ffi.NULL, error
    ):
        sys.exit(ffi.string(error.message).decode())
    return json.loads(ffi.string(answer))["result"]


if __name__ == "__main__":
    output, *built = sys.argv[1:]
    Path(output).write_text(stub(describe(*built)["methods"]), encoding="utf-8")
