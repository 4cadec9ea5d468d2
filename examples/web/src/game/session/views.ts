// The player's views of a world. Each is asked for once, until the world changes.
import { type Args, Refusal, type Result, type Row, type ViewName } from "../../engine";
import { type FlatView, type Link, Pending } from "../link/link";
import type { Helm } from "./helm";

export class Views {
  private readonly answers = new Map<string, unknown>();

  constructor(
    private readonly world: Link,
    private readonly helm: Helm,
  ) {}

  forget(): void {
    this.answers.clear();
  }

  /** A view of a ship is of the one at the helm, but for `ship` itself. */
  read<V extends ViewName>(view: V, ...[given]: Args<V>): Result<V> {
    const params = view === "ship" ? given : this.helm.address(view, given);
    const key = view + JSON.stringify(params);
    if (!this.answers.has(key)) this.answers.set(key, this.ask(view, ...([params] as Args<V>)));
    const answer = this.answers.get(key);
    if (answer instanceof Refusal) throw answer;
    return answer as Result<V>;
  }

  /** Nothing if the view is refused, as when its module is off, or is still on its way. */
  find<V extends FlatView>(view: V, ...args: Args<V>): Result<V> | undefined {
    try {
      return this.read(view, ...args);
    } catch (error) {
      if (!(error instanceof Refusal || error instanceof Pending)) throw error;
    }
  }

  list<V extends FlatView>(view: V, ...args: Args<V>): Row<V>[] {
    return (this.find(view, ...args) ?? []) as Row<V>[];
  }

  private ask<V extends ViewName>(view: V, ...args: Args<V>): Result<V> | Refusal {
    try {
      return this.world.call(view, ...args);
    } catch (error) {
      if (error instanceof Refusal) return error;
      throw error;
    }
  }
}
