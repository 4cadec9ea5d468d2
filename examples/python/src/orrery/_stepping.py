"""Runs ticks in slices, between which Python hears of Ctrl-C. Slicing changes no outcome."""

import time
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from ._description import ENUMS, EVENTS
from ._fields import number_named
from .native import ffi, sized

MOST_TICKS = 2**53 - 1
_SLICE_SECONDS = 0.05
_MOST_GROWTH = 64


def slices(ticks: int) -> Iterator[int]:
    """Splits `ticks` into runs that take about _SLICE_SECONDS, going by the last one's pace."""
    length = 1024
    while ticks:
        length = min(length, ticks)
        began = time.perf_counter()
        yield length
        took = max(time.perf_counter() - began, _SLICE_SECONDS / _MOST_GROWTH)
        ticks -= length
        length = max(1, int(length * _SLICE_SECONDS / took))


def stop_at(events: str | Iterable[str], player: int) -> Any:
    """Returns an `orr_stop` for the events of these names."""
    stop = sized("orr_stop", player=player)
    for name in [events] if isinstance(events, str) else events:
        stop.until[number_named(name, EVENTS, "an event")] = 1
    return stop


def pilot_kind(name: str) -> int:
    return number_named(name, ENUMS["orr_pilot_kind"], "the pilot")


def crew(pilots: Mapping[int, str]) -> Any:
    """Returns an array of `orr_pilot`, from their names by player."""
    size, kinds = ffi.sizeof("orr_pilot"), {p: pilot_kind(name) for p, name in pilots.items()}
    flying = [{"size": size, "kind": kind, "player": p} for p, kind in kinds.items() if kind]
    return ffi.new("orr_pilot[]", flying)
