"""Writes the cffi module that declares the public headers: declare.py OUTPUT HEADER..."""

import graphlib
import re
import sys
from pathlib import Path

import cffi  # type: ignore[import-untyped]


def declarations(header: str) -> str:
    """Leaves out what cffi can't read, which is every directive but a whole number's."""
    joined = header.replace("\\\n", "")
    return re.sub(r"(?m)^#(?!define \w+ \d+$).*$|\bORR_API\b", "", joined)


def main(output: str, *paths: str) -> None:
    headers = {path.name: path.read_text(encoding="utf-8") for path in map(Path, paths)}
    includes = {
        name: re.findall(r"(?m)^#include <orrery/(.+)>", text) for name, text in headers.items()
    }
    in_order = graphlib.TopologicalSorter(includes).static_order()
    ffi = cffi.FFI()
    ffi.cdef("\n".join(declarations(headers[name]) for name in in_order))
    ffi.set_source("orrery._ffi", None)
    ffi.emit_python_code(output)


if __name__ == "__main__":
    main(*sys.argv[1:])
