// The player's views of a world. Each is asked for once, until the world changes.
import { type Args, Refusal, type Result, type Row, type ViewName, type World } from "../../engine";

export class Views {
  private readonly answers = new Map<string, unknown>();

  constructor(private readonly world: World) {}

  forget(): void {
    this.answers.clear();
  }

  read<V extends ViewName>(view: V, ...args: Args<V>): Result<V> {
    const key = view + JSON.stringify(args);
    if (!this.answers.has(key)) this.answers.set(key, this.world.call(view, ...args));
    return this.answers.get(key) as Result<V>;
  }

  /** A view that is refused, as when its module is off or the ship isn't docked, has no rows. */
  list<V extends Exclude<ViewName, "clouds">>(view: V, ...args: Args<V>): Row<V>[] {
    try {
      return this.read(view, ...args) as Row<V>[];
    } catch (error) {
      if (error instanceof Refusal) return [];
      throw error;
    }
  }
}
