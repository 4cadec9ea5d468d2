"""JSON-RPC calls on a world's handle."""

import json
from collections.abc import Mapping
from typing import Any

import numpy as np

from .errors import error_for
from .native import call, ffi, lib


def _plain(value: object) -> Any:
    if isinstance(value, np.generic | np.ndarray):
        return value.tolist()
    if isinstance(value, Mapping):
        return dict(value)
    raise TypeError(f"a {type(value).__name__} can't be written as JSON")


def to_json(value: object) -> str:
    return json.dumps(value, default=_plain, allow_nan=False, ensure_ascii=False)


def ask(handle: Any, method: str, parameters: Mapping[str, Any]) -> Any:
    request = to_json({"jsonrpc": "2.0", "id": 1, "method": method, "params": parameters}).encode()
    needed = ffi.new("uint64_t *")
    call(lib.orr_world_rpc, handle, lib.ORR_HOST, request, len(request), ffi.NULL, 0, needed)
    buffer = ffi.new("char[]", needed[0])
    call(lib.orr_world_rpc, handle, lib.ORR_HOST, ffi.NULL, 0, buffer, len(buffer), needed)
    answer = json.loads(ffi.string(buffer))
    if error := answer.get("error"):
        result = error.get("data", {})
        raise error_for(result.pop("status", "invalid_argument"), error["message"], result)
    return answer["result"]
