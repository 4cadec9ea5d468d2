"""The C API as it stands. `lib` has every function and constant of the public headers.

Every call releases the GIL.
"""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from ._ffi import ffi
from .errors import OrreryError, error_for

__all__ = ["ffi", "lib"]

_FIRST_GUESS = 1 << 14  # bytes; a larger result is worked out twice

lib: Any = ffi.dlopen(str(Path(__file__).with_name("liborrery.so")))


def text_of(characters: Any) -> str:
    return str(ffi.string(characters), "utf-8", "replace")


def to_text(text: str | None) -> Any:
    """Returns a C string, or NULL for None. Keep it for as long as a struct points to it."""
    if text is None:
        return ffi.NULL
    if not isinstance(text, str):
        raise TypeError(f"{text!r} is not text")
    if "\0" in text:
        raise error_for("invalid_argument", f"{text[:40]!r} holds a NUL character")
    return ffi.new("char[]", text.encode())


def sized(struct: str, **members: Any) -> Any:
    """Returns a pointer to a new struct whose `size` is set."""
    return ffi.new(f"{struct} *", {"size": ffi.sizeof(struct), **members})


def failure(error: Any, result: dict[str, Any] | None = None) -> OrreryError:
    return error_for(text_of(lib.orr_status_name(error.status)), text_of(error.message), result)


def call(function: Callable[..., int], *arguments: Any) -> None:
    """Calls a function whose last parameter is an `orr_error`, and raises if it fails."""
    error = ffi.new("orr_error *")
    if function(*arguments, error):
        raise failure(error)


def create(struct: str, function: Callable[..., int], *arguments: Any) -> Any:
    """Calls a function that makes a handle, which is freed with its last reference."""
    handle = ffi.new(f"{struct} **")
    try:
        call(function, *arguments, handle)
    finally:  # also when Ctrl-C is raised as the call returns
        owner = ffi.gc(handle[0], getattr(lib, f"{struct}_free"))
    return owner


def read(function: Callable[..., int], *arguments: Any) -> bytes:
    """Calls a function that ends in `buffer, capacity, needed, error`, and returns its bytes."""
    needed, error = ffi.new("uint64_t *"), ffi.new("orr_error *")
    buffer = ffi.new("char[]", _FIRST_GUESS)
    status = function(*arguments, buffer, len(buffer), needed, error)
    if status == lib.ORR_BUFFER_TOO_SMALL:
        buffer = ffi.new("char[]", needed[0])
        call(function, *arguments, buffer, len(buffer), needed)
    elif status:
        raise failure(error)
    return bytes(ffi.buffer(buffer, needed[0]))
