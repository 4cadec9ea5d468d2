"""The library's refusals, as exceptions."""

from collections.abc import Mapping
from typing import Any


class OrreryError(Exception):
    """A call that the library refused, and that changed nothing.

    `status` is the name of the C status, such as "not_docked". For a command, `result` holds what
    it found, such as the credits that are `missing`.
    """

    def __init__(self, message: str, status: str, result: Mapping[str, Any] | None = None) -> None:
        super().__init__(message, status, result)
        self.status = status
        self.result = dict(result or {})

    def __str__(self) -> str:
        return str(self.args[0])


class InvalidInput(OrreryError, ValueError):
    """An argument, a ruleset, a save, a profile or a journal is malformed or past a limit."""


class NotFound(OrreryError, LookupError):
    """No such id, key or player exists, as far as the caller may know."""


class OutOfMemory(OrreryError, MemoryError):
    """An allocation failed."""


class Refused(OrreryError):
    """The request is well formed, but the world as it stands doesn't allow it."""


_CLASSES: dict[str, type[OrreryError]] = {
    "invalid_argument": InvalidInput,
    "limit_exceeded": InvalidInput,
    "bad_rules": InvalidInput,
    "bad_save": InvalidInput,
    "bad_profile": InvalidInput,
    "bad_journal": InvalidInput,
    "unsupported": InvalidInput,
    "diverged": InvalidInput,
    "not_found": NotFound,
    "no_such_player": NotFound,
    "out_of_memory": OutOfMemory,
}


def error_for(status: str, message: str, result: Mapping[str, Any] | None = None) -> OrreryError:
    return _CLASSES.get(status, Refused)(message, status, result)
