"""Turns Python's values into the members of C structs, and C rows into Python's values."""

import operator
from collections.abc import Callable, Iterable, Mapping
from numbers import Integral, Real
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from ._description import ENUMS, Field
from .errors import error_for

Rows: TypeAlias = NDArray[np.void]
Catalogs: TypeAlias = Callable[[str], Mapping[str, int]]  # a catalog's numbers, by key

_FORMATS = {"u64": "u8", "id": "u8", "hash": "u8", "i64": "i8", "real": "f8"}  # or else u4
_MOST_DAYS = 1e9
_NAMED = ("enum", "flags", "item")


def checked_count(name: str, value: int, least: int = 1, most: int = 2**32 - 1) -> int:
    if not isinstance(value, Integral):
        raise TypeError(f"{name} must be a whole number, not {value!r}")
    if not least <= value <= most:
        raise error_for("invalid_argument", f"{name} must be from {least} to {most}, not {value}")
    return int(value)


def checked_days(days: float) -> float:
    if not isinstance(days, Real):
        raise TypeError(f"days must be a number, not {days!r}")
    if not 0 <= days <= _MOST_DAYS:
        raise error_for("invalid_argument", f"days must be from 0 to 1e9, not {days}")
    return float(days)


def number_named(name: object, numbers: Mapping[str, int], what: str) -> int:
    """Looks a name up. A number stands for itself, and is the library's to check."""
    if isinstance(name, Integral):
        return int(name)
    if not isinstance(name, str):
        raise TypeError(f"{what} must be a name, not {name!r}")
    if name not in numbers:
        raise error_for("invalid_argument", f"{what} is {name!r}, not one of: {', '.join(numbers)}")
    return numbers[name]


def _numbers(field: Field, catalogs: Catalogs) -> Mapping[str, int]:
    return catalogs(field["catalog"]) if field["type"] == "item" else ENUMS[field["enum"]]


def encode(field: Field, value: Any, catalogs: Catalogs) -> int | float:
    """Returns the C value of an argument of any type but text."""
    if field["type"] == "real":
        return value + 0.0  # type: ignore[no-any-return] # float() would take text
    if field["type"] == "bool":
        return int(bool(value))
    if field["type"] not in _NAMED:
        return operator.index(value)
    several = (
        field["type"] == "flags" and isinstance(value, Iterable) and not isinstance(value, str)
    )
    numbers = _numbers(field, catalogs)
    names = value if several else [value]
    return sum({number_named(name, numbers, field["name"]) for name in names})


def c_dtype(fields: list[Field], size: int) -> np.dtype[np.void]:
    """Returns the layout of a C struct, with the fields' public names."""
    fields = [field for field in fields if field["type"] != "padding"]
    formats = [
        f"S{field['size']}" if field["type"] == "text" else _FORMATS.get(field["type"], "u4")
        for field in fields
    ]
    names, offsets = ([field[key] for field in fields] for key in ("name", "offset"))
    return np.dtype({"names": names, "formats": formats, "offsets": offsets, "itemsize": size})


def _decoder(field: Field, catalogs: Catalogs) -> Callable[[Any], Any] | None:
    """Returns what turns a C value into Python's, or None where the two are the same."""
    if field["type"] not in _NAMED:
        plain: dict[str, Callable[[Any], Any]] = {
            "bool": bool,
            "hash": "{:016x}".format,
            "text": bytes.decode,
        }
        return plain.get(field["type"])
    numbers = _numbers(field, catalogs)
    if field["type"] == "flags":
        return lambda flags: tuple(name for name, bit in numbers.items() if flags & bit)
    return {number: name for name, number in numbers.items()}.get


class RowDecoder:
    """Gives rows of one type their names, text and booleans."""

    def __init__(self, fields: list[Field], catalogs: Catalogs) -> None:
        shown = [field for field in fields if field["type"] != "padding"]
        self._decoders = {field["name"]: _decoder(field, catalogs) for field in shown}

    def record(self, row: np.void) -> dict[str, Any]:
        return {
            name: decode(value) if decode else value
            for (name, decode), value in zip(self._decoders.items(), row.item(), strict=True)
        }

    def table(self, rows: Rows) -> Rows:
        columns = {name: _column(rows[name], decode) for name, decode in self._decoders.items()}
        table = np.empty(len(rows), [(name, column.dtype) for name, column in columns.items()])
        for name, column in columns.items():
            table[name] = column
        return table


def _column(values: NDArray[Any], decode: Callable[[Any], Any] | None) -> NDArray[Any]:
    if decode is None:
        # Ids and counts are below 2^53. Signed, they subtract and mix with Python's ints exactly.
        return values.astype(np.int64) if values.dtype.kind == "u" else values
    if decode is bool:
        return values.astype(bool)
    if values.dtype == np.uint32 and (most := int(values.max(initial=0))) < len(values):
        return np.fromiter(map(decode, range(most + 1)), object).take(values)
    return np.fromiter(map(decode, values.tolist()), object, len(values))
