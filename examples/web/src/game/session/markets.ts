// Where to trade, by the player's last-known prices.
import type { KnownPrice, Trade } from "../../engine";
import { type Order, command } from "./orders";
import type { Session } from "./session";

/** How far around the ship to look, in gaps between stars. */
const NEARBY = 4;
/** A price counts for this much less with each jump, since it may be gone on arrival. */
const FADING = 0.92;

export const bestTrades = ({ views }: Session, count: number): Trade[] =>
  views.list("trades", { only: ["discovered", "unlocked"], count });

/** The next order on the way to a port. */
export function toPort(session: Session, port: number, system: number): Order {
  if (system !== session.ship.system)
    return {
      label: `Travel to ${session.atlas.systemName(system)}`,
      command: command("travel", { target: system }),
    };
  return {
    label: `Dock at ${session.placeName(port)}`,
    command: command("dock", { target: port }),
  };
}

export const canReach = (session: Session, port: number, system: number): boolean =>
  session.check(toPort(session, port, system).command).ok;

/** The port nearby that the ship can get to and that pays best for a good. */
export function bestBuyer(session: Session, good: string): KnownPrice | undefined {
  const { views, ship, atlas } = session;
  const { x, y } = atlas.star(ship.system);
  const reach = NEARBY * atlas.galaxy.min_spacing;
  const worth = ({ price, system }: KnownPrice): number =>
    price * FADING ** views.list("route", { origin: ship.system, target: system }).length;
  return views
    .list("prices", { good, left: x - reach, top: y - reach, right: x + reach, bottom: y + reach })
    .filter((known) => known.discovered)
    .sort((a, b) => worth(b) - worth(a))
    .find((known) => canReach(session, known.port, known.system));
}
