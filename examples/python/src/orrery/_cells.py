"""Reads the library's summaries and rows, in the form ORR_FORMAT_CELLS."""

from collections.abc import Callable
from typing import Any

_READERS: dict[str, Callable[[str], Any]] = {
    "integer": int,
    "real": float,
    "boolean": "true".__eq__,
    "text": str,
}


def record_of(cells: bytes) -> dict[str, Any]:
    words = iter(cells.decode(errors="replace").split("\0")[:-2])
    return {
        name: _READERS[kind](value) if value else None
        for name, kind, value in zip(words, words, words, strict=True)
    }
