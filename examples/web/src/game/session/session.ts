// One game in progress: a world, the time that it runs at, and the player's commands to it.
import type { Command, Object as Body, PilotKind, Refusal, Ship, World } from "../../engine";
import type { Verdict, WorldEvent } from "../../engine";
import { Atlas } from "./atlas";
import { Signals } from "./signals";
import { Views } from "./views";

export const SPEEDS = [0, 1, 4, 16];

export class Session {
  readonly atlas: Atlas;
  readonly views: Views;
  readonly signals: Signals = new Signals(this);
  readonly seed: string;
  speed = 1;
  /** How far real time is into the next tick, to draw between ticks by. */
  fraction = 0;
  /** The last command that the player gave. */
  latest: Command | undefined;
  private readonly journal: string[] = [];
  private tick: number;
  private lastEvent: number;

  constructor(readonly world: World) {
    this.atlas = new Atlas(world);
    this.views = new Views(world);
    this.seed = world.call("seeds").seed;
    this.tick = world.call("clock").tick;
    this.lastEvent = world.call("events").at(-1)?.sequence ?? 0;
  }

  get ship(): Ship {
    return this.views.read("ship");
  }

  get day(): number {
    return Math.floor(this.tick / this.views.read("clock").ticks_per_day) + 1;
  }

  get pilot(): PilotKind {
    return this.world.call("pilot").pilot;
  }

  set pilot(pilot: PilotKind) {
    this.world.call("set_pilot", { pilot });
  }

  /** Runs the ticks that some real time is worth, and gives the events since the last call. */
  advance(seconds: number): WorldEvent[] {
    const { tick, fraction } = this.world.call("advance", { seconds, speed: this.speed });
    if (tick !== this.tick) this.views.forget();
    this.tick = tick;
    this.fraction = fraction;
    const events = this.world.call("events", { since: this.lastEvent });
    this.lastEvent = events.at(-1)?.sequence ?? this.lastEvent;
    for (const event of events) this.signals.hear(event);
    return events;
  }

  check({ method, params }: Command): Verdict<unknown> {
    return this.world.check(method, params);
  }

  /** Carries out a command, or else tells why not. */
  give(command: Command): Refusal | undefined {
    const verdict = this.check(command);
    if (!verdict.ok) return verdict.refusal;
    this.world.call(command.method, command.params);
    this.latest = command;
    this.views.forget();
  }

  /** The journal of this game, which `orrery replay` plays again. */
  replay(): string[] {
    this.journal.push(this.world.stopJournal());
    this.world.startJournal();
    return this.journal;
  }

  seconds(ticks: number): number {
    return ticks / this.views.read("clock").ticks_per_second;
  }

  secondsUntil(tick: number): number {
    return this.seconds(tick - this.tick);
  }

  /** A discovered object of a system, which is the ship's unless given. */
  body(id: number, system = this.ship.system): Body | undefined {
    return this.views.list("objects", { target: system }).find((body) => body.id === id);
  }

  /** News tells which system a port is in, and not its name. */
  placeName(id: number, system = this.ship.system): string {
    const systemName = this.atlas.systemName(system);
    const name = this.body(id, system)?.name;
    if (system === this.ship.system) return name ?? "an undiscovered place";
    return name ? `${name} (${systemName})` : systemName;
  }
}
