"""A world's handle, and the one road by which every view and command reaches it."""

import functools
import threading
from collections.abc import Mapping
from typing import Any

import numpy as np

from ._description import METHODS, Method
from ._fields import RowDecoder, Rows, c_dtype, encode
from ._rpc import ask
from .errors import error_for
from .native import call, failure, ffi, lib, sized, to_text

_FIRST_GUESS = 256  # rows; a larger table is read again, into an array of its own size


@functools.cache
def _row_dtype(name: str) -> np.dtype[np.void]:
    method = METHODS[name]
    return c_dtype(method["fields"], method.get("row_size") or ffi.sizeof("orr_result"))


class Engine:
    """C calls release the GIL, so whoever uses `handle` holds `lock`."""

    def __init__(self, handle: Any) -> None:
        self.handle = handle
        self.lock = threading.RLock()
        self.forget_rules()

    def forget_rules(self) -> None:
        self._catalogs: dict[str, dict[str, int]] = {}
        self._decoders: dict[str, RowDecoder] = {}

    def ask(self, method: str, parameters: Mapping[str, Any]) -> Any:
        with self.lock:
            return ask(self.handle, method, parameters)

    def catalog(self, name: str) -> dict[str, int]:
        if name not in self._catalogs:
            entries = self.ask("content", {"catalog": name})
            self._catalogs[name] = {entry["key"]: entry["item"] for entry in entries}
        return self._catalogs[name]

    def view(self, method: Method, player: int, arguments: Mapping[str, Any], raw: bool) -> Any:
        query = sized("orr_query", kind=method["kind"])
        self._fill(query, method, arguments)
        with self.lock:
            rows = self._rows(method, player, query)
            if raw:
                return rows
            decoder = self._decoder(method)
        return decoder.table(rows) if method["list"] else decoder.record(rows[0])

    def command(
        self, method: Method, player: int, arguments: Mapping[str, Any], carry_out: bool = True
    ) -> dict[str, Any]:
        command, result = sized("orr_command", kind=method["kind"]), sized("orr_result")
        error = ffi.new("orr_error *")
        _text = self._fill(command, method, arguments)  # kept until the call has read it
        with self.lock:
            if not carry_out:
                actor = lib.ORR_HOST if method["host"] else player
                status = lib.orr_world_check(self.handle, actor, command, result, error)
            elif method["host"]:
                status = lib.orr_world_intervene(self.handle, command, result, error)
            else:
                status = lib.orr_world_command(self.handle, player, command, result, error)
        row = np.frombuffer(ffi.buffer(result), _row_dtype(method["name"]))[0]
        found = self._decoder(method).record(row)
        if status:
            raise failure(error, found | {"missing": result.missing})
        return found

    def _fill(self, struct: Any, method: Method, arguments: Mapping[str, Any]) -> Any:
        """Sets a query's or a command's members, and returns the text that it points to."""
        text = None
        for field in method["parameters"]:
            name, value = field["name"], arguments.get(field["name"])
            if value is None:
                continue
            try:
                if field["type"] == "text":
                    struct.text = text = to_text(value)
                else:
                    setattr(struct, field["member"], encode(field, value, self.catalog))
            except OverflowError:
                raise error_for("invalid_argument", f"{name} is out of range: {value}") from None
            except TypeError:
                raise TypeError(f"{method['name']}: {name} can't be {value!r}") from None
        return text

    def _rows(self, method: Method, player: int, query: Any) -> Rows:
        dtype = _row_dtype(method["name"])
        table = ffi.new("orr_rows *", {"stride": dtype.itemsize, "total": _FIRST_GUESS})
        while table.total > table.capacity:
            rows = np.empty(table.total, dtype)
            table.capacity, table.data = len(rows), ffi.from_buffer(rows)
            if method["host"]:
                call(lib.orr_world_inspect, self.handle, query, table)
            else:
                call(lib.orr_world_view, self.handle, player, query, table)
        return rows[: table.count]

    def _decoder(self, method: Method) -> RowDecoder:
        if method["name"] not in self._decoders:
            self._decoders[method["name"]] = RowDecoder(method["fields"], self.catalog)
        return self._decoders[method["name"]]
