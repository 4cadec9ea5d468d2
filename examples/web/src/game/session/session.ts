// One game in progress: a world, the time that it runs at, and the player's commands to it.
import type { Command, Object as Body, PilotKind, Refusal, Result, Ship } from "../../engine";
import type { Verdict, WorldEvent } from "../../engine";
import type { Link } from "../link/link";
import { Atlas } from "./atlas";
import { Helm } from "./helm";
import { Signals } from "./signals";
import { Views } from "./views";

export const SPEEDS = [0, 1, 4, 16];

export class Session {
  readonly atlas: Atlas;
  readonly helm: Helm;
  readonly views: Views;
  readonly signals: Signals = new Signals(this);
  readonly player: number;
  /** What only the world's owner can do. On a relay there is none. */
  readonly host: Link["host"];
  /** The speeds that the player may choose from. */
  readonly speeds: number[];
  /** How far real time is into the next tick, to draw between ticks by. */
  fraction = 0;
  /** The last command that the player gave, unless it was refused. */
  latest: Command | undefined;

  constructor(readonly world: Link) {
    this.atlas = new Atlas(world);
    this.helm = new Helm(world);
    this.views = new Views(world, this.helm);
    this.player = world.player;
    this.host = world.host;
    this.speeds = world.host ? SPEEDS : [];
  }

  get tick(): number {
    return this.views.read("clock").tick;
  }

  get flagship(): Ship {
    return this.views.read("ship");
  }

  /** The one at the helm. Until a relay has answered for it, the fleet's row stands in. */
  get ship(): Ship {
    const { ship } = this.helm;
    if (!ship) return this.flagship;
    return (
      this.views.find("ship", { ship }) ??
      this.views.list("fleet").find(({ id }) => id === ship) ??
      this.flagship
    );
  }

  /** The discovered objects of the ship's system. */
  get bodies(): Body[] {
    return this.views.list("objects", { system: this.ship.system });
  }

  get day(): number {
    return Math.floor(this.tick / this.views.read("clock").ticks_per_day) + 1;
  }

  get speed(): number {
    return this.host?.speed ?? 1;
  }

  set speed(speed: number) {
    if (this.host) this.host.speed = speed;
  }

  get pilot(): PilotKind {
    return this.host?.pilot ?? "none";
  }

  set pilot(pilot: PilotKind) {
    if (this.host) this.host.pilot = pilot;
  }

  /** Lets some real time pass, and gives the events since the last call. */
  advance(seconds: number): WorldEvent[] {
    const { events, changed, fraction } = this.world.advance(seconds);
    if (changed) this.views.forget();
    this.fraction = fraction;
    for (const event of events) if (this.concernsHelm(event)) this.signals.hear(event);
    return events;
  }

  /** Whether an event is of the ship at the helm, or of no ship at all. */
  concernsHelm(event: WorldEvent): boolean {
    return !("ship" in event) || event.ship === (this.helm.ship || this.flagship.id);
  }

  check<C extends Command>({ method, params }: C): Verdict<Result<C["method"]>> {
    const verdict = this.world.check(method, this.helm.address(method, params));
    return verdict as Verdict<Result<C["method"]>>;
  }

  /** Carries out a command, or else tells why not. Either may take a moment. */
  give(command: Command, refused?: (refusal: Refusal) => void): void {
    const before = this.latest;
    this.latest = command;
    const params = this.helm.address(command.method, command.params);
    this.world.give({ ...command, params } as Command, (refusal) => {
      if (this.latest === command) this.latest = before;
      refused?.(refusal);
    });
    this.views.forget();
  }

  seconds(ticks: number): number {
    return ticks / this.views.read("clock").ticks_per_second;
  }

  /** Things are drawn a tick behind, on their way to where they are now: these many seconds ago. */
  get lag(): number {
    return this.seconds(1 - this.fraction);
  }

  secondsUntil(tick: number): number {
    return this.seconds(tick - this.tick);
  }

  /** A discovered object of a system, which is the ship's unless given. */
  body(id: number, system = this.ship.system): Body | undefined {
    return this.views.list("objects", { system }).find((body) => body.id === id);
  }

  /** News tells which system a port is in, and not its name. */
  placeName(id: number, system = this.ship.system): string {
    const systemName = this.atlas.systemName(system);
    const name = this.body(id, system)?.name;
    if (system === this.ship.system) return name ?? "an undiscovered place";
    return name ? `${name} (${systemName})` : systemName;
  }
}
