// A world that runs in this page, at the speed that its one player chooses.
import { type Args, type Command, type CommandName, Refusal, type Result } from "../../engine";
import type { Params, PilotKind, Verdict, World } from "../../engine";
import type { FlatView, Link, Passage, Readable, Rows } from "./link";

export class LocalLink implements Link {
  readonly player = 1;
  readonly host = this;
  readonly seed: string;
  speed = 1;
  private readonly journal: string[] = [];
  private tick: number;
  private lastEvent: number;

  constructor(readonly world: World) {
    this.seed = world.call("seeds").seed;
    ({ tick: this.tick, last_event: this.lastEvent } = world.call("clock"));
  }

  get pilot(): PilotKind {
    return this.world.call("pilot").pilot;
  }

  set pilot(pilot: PilotKind) {
    this.world.call("set_pilot", { pilot });
  }

  call<M extends Readable>(method: M, ...args: Args<M>): Result<M> {
    return this.world.call(method, ...args);
  }

  describe(): Result<"describe"> {
    return this.world.call("describe");
  }

  check<C extends CommandName>(method: C, ...args: Args<C>): Verdict<Result<C>> {
    return this.world.check(method, ...args);
  }

  table<V extends FlatView>(view: V): Rows<V> {
    return this.world.table(view);
  }

  give({ method, params }: Command, refused: (refusal: Refusal) => void): void {
    try {
      this.world.call(method, params);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      refused(error);
    }
  }

  async updateProfile(params: Params<"update_profile">): Promise<Result<"update_profile">> {
    return this.world.call("update_profile", params);
  }

  advance(seconds: number): Passage {
    const { tick, fraction } = this.world.call("advance", { seconds, speed: this.speed });
    const events = this.world.call("events", { since: this.lastEvent });
    const changed = tick !== this.tick;
    this.tick = tick;
    this.lastEvent = events.at(-1)?.sequence ?? this.lastEvent;
    return { events, changed, fraction };
  }

  /** The journal of this game, which `orrery replay` plays again. */
  replay(): string[] {
    this.journal.push(this.world.stopJournal());
    this.world.startJournal();
    return this.journal;
  }

  free(): void {
    this.world.free();
  }
}
