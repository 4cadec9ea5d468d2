// What the game needs of a world, whether that runs in this page or on a relay.
import type { Args, Columns, Command, CommandName, Refusal, Result, Row } from "../../engine";
import type { Params, Verdict, ViewName, WorldEvent } from "../../engine";
import type { LocalLink } from "./local";

export type Readable = ViewName | "rules";
export type FlatView = Exclude<ViewName, "clouds">;

/** A view that is read every frame, as the engine's `Table` is. */
export interface Rows<V extends FlatView> {
  readonly count: number;
  readonly columns: Columns<Row<V>>;
  read(...args: Args<V>): Rows<V>;
  rows(): Row<V>[];
}

/** What a frame's time did. */
export interface Passage {
  events: WorldEvent[];
  /** Whether any view may now read differently. */
  changed: boolean;
  /** How far real time is into the next tick. */
  fraction: number;
}

/**
 * Thrown by a read whose answer is on its way. Whatever was being drawn stays as it was, and is
 * tried again, so a screen needn't catch it.
 */
export class Pending extends Error {}

export function unlessPending<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof Pending)) throw error;
  }
}

export interface Link {
  readonly player: number;
  /** Time, saves, the seed and pilots, which only a world in this page offers. */
  readonly host: LocalLink | undefined;
  /** It throws a `Refusal`, or `Pending`. */
  call<M extends Readable>(method: M, ...args: Args<M>): Result<M>;
  /** The library's methods, events and enums. */
  describe(): Result<"describe">;
  check<C extends CommandName>(method: C, ...args: Args<C>): Verdict<Result<C>>;
  table<V extends FlatView>(view: V): Rows<V>;
  /** `refused` may be called at once, or later. */
  give(command: Command, refused: (refusal: Refusal) => void): void;
  /** It rejects with a `Refusal`. */
  updateProfile(params: Params<"update_profile">): Promise<Result<"update_profile">>;
  advance(seconds: number): Passage;
  free(): void;
}
