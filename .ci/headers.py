"""Holds the public headers to what keeps them stable, and easy to bind from any language."""

import json
import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

Node = dict[str, Any]

HEADERS = sorted(path.name for path in Path("include/orrery").glob("*.h"))
EVERYTHING = "".join(f"#include <orrery/{name}>\n" for name in HEADERS)
TARGETS = [
    "x86_64-linux-gnu",
    "x86_64-pc-windows-msvc",
    "arm64-apple-macos",
    "s390x-linux-gnu",
    "i386-linux-gnu",
    "i386-pc-windows-msvc",
    "arm-linux-gnueabihf",
    "wasm32",
]
# Macros of windows.h and of Qt, which a host may have included first.
SQUATTERS = ["near", "far", "small", "interface", "IN", "OUT", "slots", "signals", "emit"]

SCALAR = r"(u?int(8|32|64)_t|float|double|char|orr_id|orr_status|orr_progress_hook)"
# These have no `size`. The first four never grow, and the array of the last has a stride.
UNSIZED = {"orr_error", "orr_rows", "orr_disc", "orr_boundary_point", "orr_overlay"}


def clang(source: str, *options: str) -> str:
    command = ["clang", "-fsyntax-only", "-ffreestanding", "-Iinclude", *options, "-"]
    return subprocess.run(
        command, input=source, text=True, stdout=subprocess.PIPE, check=True
    ).stdout


def each_stands_alone() -> None:
    strict = ["-Wall", "-Wextra", "-pedantic", "-Werror", *(f"-D{name}=@" for name in SQUATTERS)]
    for name in HEADERS:
        for language in (["-xc", "-std=c99"], ["-xc++", "-std=c++11"]):
            clang(f"#include <orrery/{name}>\n", *language, *strict)


def fields_of(struct: Node) -> list[Node]:
    return [node for node in struct.get("inner", []) if node["kind"] == "FieldDecl"]


def type_of(node: Node) -> str:
    return str(node["type"]["qualType"])


def check_enum(enum: Node) -> Iterator[str]:
    values = []
    for constant in (node for node in enum["inner"] if node["kind"] == "EnumConstantDecl"):
        written = [node for node in constant.get("inner", []) if node["kind"] == "ConstantExpr"]
        values += [int(node["value"]) for node in written]
        if not written:
            yield f"{constant['name']} has no value written out"
        if re.search(r"_(COUNT|MAX|LAST)$|_(MAX|MOST)_", constant["name"]):
            yield f"{constant['name']} looks like a count or a limit, which would have to change"
    if len(set(values)) < len(values):
        yield f"{enum['name']} has a value twice"


def check_struct(struct: Node) -> Iterator[str]:
    for field in fields_of(struct):
        plain = re.fullmatch(rf"{SCALAR}(\[\d+\])?|.*\*.*", type_of(field))
        if not plain or field.get("isBitfield"):
            yield f"{struct['name']}.{field['name']} is no fixed-width scalar, array or pointer"


def check_function(function: Node, structs: dict[str, Node]) -> Iterator[str]:
    name, result = function["name"], type_of(function).split("(")[0].strip()
    parameters = [type_of(node) for node in function["inner"] if node["kind"] == "ParmVarDecl"]
    if function.get("variadic") or function.get("inline"):
        yield f"{name} is variadic or inline"
    if (result == "orr_status") != (parameters[-1:] == ["orr_error *"]):
        yield f"{name} must both return a status and take an error last, or neither"
    for passed in [result, *parameters]:
        if not re.fullmatch(rf"{SCALAR}|void|.*\*", passed):
            yield f"{name} passes a {passed} by value"
        pointee = passed.removeprefix("const ").rstrip(" *")
        if pointee in structs.keys() - UNSIZED and fields_of(structs[pointee])[0]["name"] != "size":
            yield f"{name} takes an {pointee}, which doesn't start with its size"


def check_layouts(structs: dict[str, Node]) -> Iterator[str]:
    """With no hidden padding, a struct of fixed-width fields is the same everywhere."""
    claims = EVERYTHING
    for name in structs.keys() - {"orr_rows"}:  # it ends in a lone pointer, but never grows
        sizes = " + ".join(f"sizeof(({name} *)0)->{f['name']}" for f in fields_of(structs[name]))
        claims += f'_Static_assert(sizeof({name}) == {sizes}, "{name} has hidden padding");\n'
    for target in TARGETS:
        try:
            clang(claims, "-xc", f"--target={target}")
        except subprocess.CalledProcessError:
            yield f"the layouts are unsound on {target}"


def findings() -> Iterator[str]:
    tree = json.loads(clang(EVERYTHING, "-xc", "-Xclang", "-ast-dump=json"))
    ours = [node for node in tree["inner"] if node.get("name", "").startswith("orr_")]
    structs = {node["name"]: node for node in ours if fields_of(node)}
    for node in ours:
        if node["kind"] == "EnumDecl":
            yield from check_enum(node)
        elif node["kind"] == "RecordDecl":
            yield from check_struct(node)
        elif node["kind"] == "FunctionDecl":
            yield from check_function(node, structs)
        elif node["kind"] != "TypedefDecl":
            yield f"{node['name']} is neither a type nor a function"
    yield from check_layouts(structs)


if __name__ == "__main__":
    each_stands_alone()
    sys.exit("\n".join(findings()) or None)
