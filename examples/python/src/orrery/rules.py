"""Rulesets: a preset with overlays on top."""

import functools
import itertools
import json
from collections.abc import Mapping
from typing import Any

from ._recipe import Overlays, RulesDesc, changes_of
from .native import create, ffi, lib, read, text_of, to_text

_MANY = 100_000


def presets() -> list[str]:
    """Returns the names of the presets."""
    names = itertools.takewhile(bool, map(lib.orr_preset_name, itertools.count()))
    return [text_of(name) for name in names]


class Rules:
    """A validated ruleset, which never changes and which any number of worlds may share.

    It starts from `base`, a preset's name or another ruleset. `overlays` are JSON files, folders
    or dictionaries, and `settings` are values by key path, such as {"news.delay": 30}.
    """

    def __init__(
        self,
        base: "str | Rules | None" = None,
        overlays: Overlays = (),
        settings: Mapping[str, Any] | None = None,
    ) -> None:
        preset, start = (None, base.handle) if isinstance(base, Rules) else (base, ffi.NULL)
        desc = RulesDesc(preset, changes_of(overlays, settings), start)
        self.handle: Any = create("orr_rules", lib.orr_rules_create, desc.pointer)

    @classmethod
    def _adopt(cls, handle: Any) -> "Rules":
        rules = cls.__new__(cls)
        rules.handle = ffi.gc(handle, lib.orr_rules_free)
        return rules

    @staticmethod
    def schema() -> Any:
        """Returns the JSON Schema of rules files."""
        return json.loads(read(lib.orr_rules_schema)[:-1])

    @property
    def hash(self) -> str:
        """The hash of the resolved rules, in hex."""
        return f"{lib.orr_rules_hash(self.handle):016x}"

    def dump(self, path: str | None = None) -> Any:
        """Returns the resolved rules, or the value at a key path such as "news.delay"."""
        return json.loads(read(lib.orr_rules_dump, self.handle, to_text(path))[:-1])

    @functools.cached_property
    def _is_large(self) -> bool:
        """Whether a world takes long enough to make for Ctrl-C to matter."""
        return any(self.dump(key) >= _MANY for key in ("galaxy.systems", "traders.count"))

    def __reduce__(self) -> tuple[Any, ...]:
        return Rules, (None, self.dump())

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Rules) and self.hash == other.hash

    def __hash__(self) -> int:
        return hash(self.hash)

    def __repr__(self) -> str:
        return f"<orrery.Rules {self.hash}>"


def preset_and_overlays(preset: str | None, rules: Rules | Overlays) -> tuple[str | None, Overlays]:
    """Returns the world options `preset` and `rules` with no handle in them."""
    if not isinstance(rules, Rules):
        return preset, rules
    if preset is not None:
        raise TypeError("give a preset or a Rules, not both")
    return None, rules.dump()


def resolve(
    preset: str | None, rules: Rules | Overlays, settings: Mapping[str, Any] | None
) -> Rules:
    """Returns the ruleset that the world options name."""
    if isinstance(rules, Rules) and preset is None and not settings:
        return rules
    return Rules(*preset_and_overlays(preset, rules), settings)
