// Which of the player's ships the screens show, and give their orders to.
import type { Result } from "../../engine";
import type { Link } from "../link/link";

/** The methods that take one of the player's ships, and otherwise mean the flagship. */
function aboardIn({ methods }: Result<"describe">): Set<string> {
  const aboard = methods.filter(({ parameters }) =>
    parameters.some(({ name, required }) => name === "ship" && !required),
  );
  return new Set(aboard.map(({ name }) => name));
}

export class Helm {
  /** A fleet ship, or 0 for the flagship. */
  ship = 0;
  /** Whether the player only looks on, so that no stray click ends the ship's standing order. */
  watching = false;
  private aboard: Set<string> | undefined;

  constructor(private readonly world: Link) {}

  /** Makes a call's parameters name the chosen ship, unless they name one already. */
  address<P extends object | undefined>(method: string, params: P): P {
    if (!this.ship) return params;
    this.aboard ??= aboardIn(this.world.describe());
    return this.aboard.has(method) ? { ship: this.ship, ...params } : params;
  }
}
