// The player's views of a world. Each is asked for once, until the world changes.
import { type Args, Refusal, type Result, type Row, type ViewName } from "../../engine";
import { type FlatView, type Link, Pending } from "../link/link";

export class Views {
  private readonly answers = new Map<string, unknown>();

  constructor(private readonly world: Link) {}

  forget(): void {
    this.answers.clear();
  }

  read<V extends ViewName>(view: V, ...args: Args<V>): Result<V> {
    const key = view + JSON.stringify(args);
    if (!this.answers.has(key)) this.answers.set(key, this.world.call(view, ...args));
    return this.answers.get(key) as Result<V>;
  }

  /** A view has no rows if it is refused, as when its module is off, or is still on its way. */
  list<V extends FlatView>(view: V, ...args: Args<V>): Row<V>[] {
    try {
      return this.read(view, ...args) as Row<V>[];
    } catch (error) {
      if (error instanceof Refusal || error instanceof Pending) return [];
      throw error;
    }
  }
}
