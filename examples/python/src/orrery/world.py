"""A world, and the seats from which it is seen: a player's and the host's."""

from collections.abc import Iterable, Mapping
from numbers import Integral
from typing import Any, Literal, TypeVar

from ._cells import record_of
from ._description import EVENTS, METHODS
from ._engine import Engine
from ._fields import checked_count, checked_days
from ._methods import HostMethods, PlayerMethods, bind
from ._recipe import Overlays
from ._stepping import MOST_TICKS, crew, slices, stop_at
from ._waiting import interruptibly
from .errors import error_for
from .native import call, create, ffi, lib, read, sized, to_text
from .rules import Rules, resolve

AnyWorld = TypeVar("AnyWorld", bound="World")

_LARGE_SAVE = 1 << 18  # bytes; a smaller one loads too soon to be worth a thread
_EVENT_NAMES = {kind: name for name, kind in EVENTS.items()}


class Inspector(HostMethods):
    """The host's powers: reading the truth, and intervening."""

    def __init__(self, engine: Engine) -> None:
        self._engine, self._player = engine, lib.ORR_HOST

    def verify(self, quick: bool = False) -> dict[str, Any]:
        """Tries every invariant, and names the first that is broken."""
        return dict(self._engine.ask("inspect.verify", {"quick": quick}))

    def set_meters(self, *meters: Literal["flows", "trades"]) -> None:
        """Records these from now on, and drops the records of the rest. A copy has no meters."""
        self._engine.ask("inspect.set_meters", {"meters": meters})

    def clear_trades(self) -> None:
        """Empties the log that `trades` reads."""
        self._engine.ask("inspect.clear_trades", {})


class Player(PlayerMethods):
    """What one player knows and can do."""

    def __init__(self, engine: Engine, number: int) -> None:
        self._engine, self._player = engine, number

    def call(self, method: str, /, **parameters: Any) -> Any:
        """Calls any JSON-RPC method for this player, and returns its result as JSON has it."""
        try:
            return self._engine.ask(method, {"player": self._player, **parameters})
        finally:
            if method == "load":
                self._engine.forget_rules()

    def events(self, since: int = 0) -> list[dict[str, Any]]:
        """Returns the events that come after the `sequence` given. Reading consumes nothing."""
        return list(self.call("events", since=since))

    def legal(self, method: str | None = None) -> list[dict[str, Any]]:
        """Returns the commands that could be given now, each as its `method` and `params`."""
        return list(self.call("legal", method=method))

    def check(self, command: str, /, *given: Any, **named: Any) -> dict[str, Any]:
        """Returns or raises as the command of that name would, without carrying it out."""
        method = METHODS.get(command)
        if not method or method["type"] != "command":
            raise error_for("invalid_argument", f"there is no command {command!r}")
        arguments = bind(method, *given, **named)
        return self._engine.command(method, self._player, arguments, carry_out=False)


class World(Player):
    """A galaxy and all that happens in it. Its views and commands are the first player's.

    `seed` decides the galaxy, and `history_seed` luck in play. `rules` is a `Rules`, or overlays
    for `preset`, and `settings` are values by key path. Threads that share a world take turns.
    """

    def __init__(
        self,
        seed: str | int = "andromeda",
        *,
        history_seed: str | int | None = None,
        preset: str | None = None,
        rules: Rules | Overlays = (),
        settings: Mapping[str, Any] | None = None,
        players: int = 1,
        threads: int = 1,
        generator: int = 0,
    ) -> None:
        ruleset = resolve(preset, rules, settings)
        seeds = {"seed": _c_seed(seed), "history_seed": _c_seed(history_seed)}
        counts = {"players": players, "threads": threads, "generator": generator}
        counts = {name: checked_count(name, value, least=0) for name, value in counts.items()}

        def make() -> Any:
            desc = sized("orr_world_desc", rules=ruleset.handle, **seeds, **counts)
            return create("orr_world", lib.orr_world_create, desc)

        self._own(interruptibly(make) if ruleset._is_large else make(), threads)

    def _own(self, handle: Any, threads: int) -> None:
        super().__init__(Engine(handle), 1)
        self._threads = threads
        self.inspect = Inspector(self._engine)

    @classmethod
    def _adopt(cls: type[AnyWorld], handle: Any, threads: int) -> AnyWorld:
        world = cls.__new__(cls)
        world._own(handle, threads)
        return world

    @classmethod
    def load(cls: type[AnyWorld], save: bytes, threads: int = 1) -> AnyWorld:
        """Makes a world from what `save` returned, or from the bytes of any frontend's save."""
        blob = ffi.from_buffer(_checked_bytes("a save", save))
        desc = sized("orr_world_desc", threads=checked_count("threads", threads, least=0))

        def make() -> Any:
            return create("orr_world", lib.orr_world_load, blob, len(blob), desc)

        return cls._adopt(interruptibly(make) if len(blob) > _LARGE_SAVE else make(), threads)

    @property
    def handle(self) -> Any:
        """The `orr_world *`, for `orrery.native`. It is freed with its last reference."""
        return self._engine.handle

    def _get(self, function: Any) -> Any:
        with self._engine.lock:
            return function(self.handle)

    def _read(self, function: Any, *arguments: Any) -> bytes:
        with self._engine.lock:
            return read(function, self.handle, *arguments)

    def _call(self, function: Any, *arguments: Any) -> None:
        with self._engine.lock:
            call(function, self.handle, *arguments)

    @property
    def tick(self) -> int:
        return int(self._get(lib.orr_world_tick))

    @property
    def seed(self) -> str:
        return self._read(lib.orr_world_data, lib.ORR_DATA_SEED)[:-1].decode()

    @property
    def history_seed(self) -> str:
        return self._read(lib.orr_world_data, lib.ORR_DATA_HISTORY_SEED)[:-1].decode()

    @property
    def rules(self) -> Rules:
        return Rules._adopt(self._get(lib.orr_world_rules))

    @property
    def state_hash(self) -> str:
        """A hash of everything that can affect the future, in hex."""
        return f"{self._get(lib.orr_world_state_hash):016x}"

    @property
    def history_hash(self) -> str:
        """A hash of the truth of traders and markets alone, in hex."""
        return f"{self._get(lib.orr_world_history_hash):016x}"

    @property
    def host_data(self) -> bytes:
        """Bytes of your own, which are saved and copied with the world."""
        return self._read(lib.orr_world_data, lib.ORR_DATA_HOST)

    @host_data.setter
    def host_data(self, data: bytes) -> None:
        blob = ffi.from_buffer(_checked_bytes("host_data", data))
        self._call(lib.orr_world_set_host_data, blob, len(blob))

    def player(self, number: int) -> Player:
        """Returns the views and commands of a player, counting from 1."""
        self._engine.ask("clock", {"player": number})  # refuses a player who isn't there
        return Player(self._engine, number)

    def step(
        self,
        ticks: int | None = None,
        *,
        days: float | None = None,
        until: str | Iterable[str] = (),
        pilot: str | Mapping[int, str] = "none",
    ) -> str | None:
        """Runs `ticks` or `days`, or else one tick. After Ctrl-C, the ticks run so far stand.

        `pilot` flies for every player, or is a name for each player's number. The step ends early
        after a tick in which anybody has one of the events in `until`, and returns its name, or
        once the pilots have all won or lost, and returns "finished".
        """
        if not isinstance(pilot, Mapping):
            flying = 0 if pilot == "none" else self.inspect.world()["players"]
            pilot = dict.fromkeys(range(1, flying + 1), pilot)
        pilots, stop = crew(pilot), stop_at(until, 0)
        for length in slices(self._ticks(ticks, days)):
            self._call(lib.orr_pilots_step, pilots, len(pilots), length, stop)
            if stop.reason != lib.ORR_STOP_DONE:
                return _EVENT_NAMES[stop.event] if stop.reason == lib.ORR_STOP_EVENT else "finished"
        return None

    def ticks_in(self, days: float) -> int:
        """Returns the nearest whole number of ticks."""
        return int(checked_days(days) * self.clock()["ticks_per_day"] + 0.5)

    def _ticks(self, ticks: int | None, days: float | None) -> int:
        if days is None:
            return checked_count("ticks", 1 if ticks is None else ticks, 0, MOST_TICKS)
        if ticks is not None:
            raise TypeError("give ticks or days, not both")
        return self.ticks_in(days)

    def summary(self) -> dict[str, Any]:
        """Returns the measures that a sweep's row has, for the world as it is now."""
        return record_of(self._read(lib.orr_world_summary, ffi.NULL, 0, lib.ORR_FORMAT_CELLS))

    def measures(self) -> dict[str, Any]:
        """Returns the part of the summary that concerns the economy, which is a row of a series."""
        return record_of(self._read(lib.orr_world_measures, lib.ORR_FORMAT_CELLS))

    def advance(self, seconds: float, speed: float = 1) -> dict[str, Any]:
        """Runs the ticks that `seconds` of real time are worth, and keeps the remainder."""
        return dict(self.call("advance", seconds=seconds, speed=speed))

    def reset(self, history_seed: str | int | None = None) -> None:
        """Goes back to tick 0 on the same galaxy, with a new history seed or the same one."""
        self._call(lib.orr_world_reset, _c_seed(history_seed))

    def save(self) -> bytes:
        """Returns a blob that opens on every platform and in every later release."""
        return self._read(lib.orr_world_save)

    def copy(self: AnyWorld) -> AnyWorld:
        """Returns a second world with the same state and the same future."""
        with self._engine.lock:
            return self._adopt(create("orr_world", lib.orr_world_clone, self.handle), self._threads)

    def restore(self, source: "World") -> None:
        """Takes the state of `source`. From a copy of this world, it allocates nothing."""
        if not isinstance(source, World):
            raise TypeError(f"only a World can be restored, not {source!r:.60}")
        first, second = sorted((self._engine, source._engine), key=id)  # one order, no deadlock
        with first.lock, second.lock:
            call(lib.orr_world_copy, self.handle, source.handle)
            self._engine.forget_rules()

    def __copy__(self: AnyWorld) -> AnyWorld:
        return self.copy()

    def __deepcopy__(self: AnyWorld, memo: object) -> AnyWorld:
        return self.copy()

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self).load, (self.save(), self._threads)

    def __repr__(self) -> str:
        return f"<orrery.World {self.seed!r} at tick {self.tick}>"


def seed_text(seed: str | int) -> str:
    if not isinstance(seed, str | Integral):
        raise TypeError(f"a seed must be text or a whole number, not {seed!r}")
    return seed if isinstance(seed, str) else str(int(seed))


def _checked_bytes(name: str, data: bytes) -> memoryview:
    try:
        return memoryview(data)
    except TypeError:
        raise TypeError(f"{name} must be bytes, not {data!r:.60}") from None


def _c_seed(seed: str | int | None) -> Any:
    return to_text(None if seed is None else seed_text(seed))
