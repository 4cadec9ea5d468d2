// The player's profile, which the browser keeps apart from any save.
import { del, get, set } from "idb-keyval";
import { Refusal, type Result } from "../../engine";
import { messageOf, sentence } from "../format";
import type { Link } from "../link/link";
import { command } from "./orders";

const KEY = "orrery: profile";
const UNREADABLE = ["bad_profile", "unsupported"];

export type Totals = Result<"update_profile">;

export class Profile {
  totals: Totals | undefined;
  /** Why it could not be read, paid or spent. What is stored is then left as it is. */
  trouble: string | undefined;
  private queue: Promise<unknown> = Promise.resolve();

  /** `world` gives the one on show, which may change while storage is being read. */
  constructor(private readonly world: () => Link | undefined) {}

  /** Is paid for the world's raids, buys `unlock`, and gives how many shards that gained. */
  settle(unlock?: string): Promise<number | undefined> {
    const settled = this.queue.then(() => this.update(unlock)).catch((error) => this.fail(error));
    this.queue = settled;
    return settled;
  }

  async erase(): Promise<void> {
    await del(KEY).then(
      () => this.settle(),
      (error) => this.fail(error),
    );
  }

  private async update(unlock: string | undefined): Promise<number | undefined> {
    const profile = await get<string>(KEY);
    const world = this.world();
    if (!world) return;
    const totals = await world.updateProfile({ profile, unlock });
    if (totals.profile !== profile) await set(KEY, totals.profile);
    const gain = totals.shards - (this.totals?.shards ?? 0);
    this.totals = totals;
    this.trouble = undefined;
    // A world refuses those that it has already, or that its rules lack.
    for (const upgrade of totals.unlocks)
      this.world()?.give(command("unlock_upgrade", { upgrade }), () => undefined);
    return gain;
  }

  private fail(error: unknown): undefined {
    this.trouble = sentence(messageOf(error));
    if (error instanceof Refusal && UNREADABLE.includes(error.status)) this.totals = undefined;
  }
}
