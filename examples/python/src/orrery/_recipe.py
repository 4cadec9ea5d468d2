"""A ruleset before it is resolved: plain data, which can travel to a worker that has no files."""

import json
import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias

from ._rpc import to_json
from .errors import error_for
from .native import ffi, lib, sized, to_text

Overlay: TypeAlias = str | os.PathLike[str] | Mapping[str, Any]
Overlays: TypeAlias = Overlay | Sequence[Overlay]


class Change(NamedTuple):
    kind: int
    name: str | None
    text: bytes


def setting(key: str, value: object) -> str:
    """Returns a setting as `--set` takes it."""
    return f"{key}={value if isinstance(value, str) else to_json(value)}"


def changes_of(overlays: Overlays, settings: Mapping[str, Any] | None) -> list[Change]:
    if not isinstance(settings, Mapping | None):
        raise TypeError(f"settings must be a dictionary of values by key path, not {settings!r}")
    settings_text = [setting(*item).encode() for item in (settings or {}).items()]
    last = [Change(lib.ORR_OVERLAY_SETTING, None, text) for text in settings_text]
    return [*_patches(overlays), *last]


def _patches(overlays: Overlays) -> Iterator[Change]:
    if isinstance(overlays, Mapping):
        yield Change(lib.ORR_OVERLAY_JSON, None, to_json(overlays).encode())
    elif isinstance(overlays, str | os.PathLike):
        for path in _files(Path(overlays)):
            yield Change(lib.ORR_OVERLAY_JSON, str(path), path.read_bytes())
    elif isinstance(overlays, Iterable) and not isinstance(overlays, bytes):
        for overlay in overlays:
            yield from _patches(overlay)
    else:
        raise TypeError(f"rules must be files, folders or dictionaries, not {overlays!r:.60}")


def _files(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path]
    if (path / "manifest.json").exists():
        return _listed_in(path / "manifest.json")
    if files := sorted(path.glob("[!.]*.json")):
        return files
    raise error_for("bad_rules", f"the rules folder '{path}' holds no .json file")


def _listed_in(manifest: Path) -> list[Path]:
    try:
        content = json.loads(manifest.read_bytes())
    except ValueError as error:
        raise error_for("bad_rules", f"{manifest}: {error}") from None
    match content:
        case {"files": [*names]} if all(isinstance(name, str) for name in names):
            return [manifest.parent / name for name in names]
    raise error_for("bad_rules", f'{manifest}: "files" must be a list of file names')


class RulesDesc:
    """An `orr_rules_desc`, as `pointer`, with the memory that it points to."""

    def __init__(self, preset: str | None, changes: Sequence[Change], base: Any = ffi.NULL) -> None:
        self._members = [
            {
                "kind": kind,
                "name": to_text(name),
                "length": len(text),
                "text": ffi.new("char[]", text),
            }
            for kind, name, text in changes
        ]
        self._overlays, self._preset = ffi.new("orr_overlay[]", self._members), to_text(preset)
        self.pointer = sized(
            "orr_rules_desc",
            overlays=self._overlays,
            overlay_count=len(changes),
            overlay_stride=ffi.sizeof("orr_overlay"),
            preset=self._preset,
            base=base,
        )
