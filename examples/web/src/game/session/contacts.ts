// Other ships, as the player's scanners show them or last showed them.
import type { Blip, BlipAge, Stance, Warship } from "../../engine";
import { capital } from "../format";
import { palette } from "../render/palette";
import { distance } from "../render/plane";
import { hueColor, playerOf } from "./company";
import type { Session } from "./session";

export const AGES: Record<BlipAge, string> = {
  live: "In sight",
  recent: "Seen just now",
  minutes: "Seen minutes ago",
  hours: "Seen hours ago",
  stale: "Stale",
};

const HOSTILE: Stance[] = ["attacking", "disabling", "grappling"];

export const isHostile = ({ stance }: Warship): boolean => HOSTILE.includes(stance);

export const warshipsOf = ({ views, ship }: Session): Warship[] =>
  views.list("warships", { system: ship.system });

export const warshipWith = (session: Session, id: number): Warship | undefined =>
  warshipsOf(session).find((warship) => warship.id === id);

/** Those in the ship's system: traders last, and otherwise the nearest first. */
export function inSight({ views, ship }: Session): Blip[] {
  const isTrader = ({ kind }: Blip): number => Number(kind === "trader");
  return views
    .list("in_sight", { system: ship.system })
    .toSorted((a, b) => isTrader(a) - isTrader(b) || distance(a, ship) - distance(b, ship));
}

export const recordsOf = ({ views, ship }: Session, system = ship.system): Blip[] =>
  views.list("last_known", { system });

/** Records are of all systems, so that one can be read from afar. */
export function blipWith({ views, ship }: Session, id: number): Blip | undefined {
  const isIt = (blip: Blip): boolean => blip.id === id;
  return (
    views.list("in_sight", { system: ship.system }).find(isIt) ??
    views.list("last_known").find(isIt)
  );
}

export function blipName({ kind, name, pilot, ship_class, shown }: Blip): string {
  if (kind === "warship") return shown.includes("identity") ? ship_class : "Unknown ship";
  return kind === "player" ? `${pilot}'s ${ship_class || "ship"}` : capital(name);
}

export const contactName = (session: Session, id: number): string => {
  const blip = id ? blipWith(session, id) : undefined;
  return blip ? blipName(blip) : "An unseen ship";
};

/** Red while it attacks, pale if no scanner can read it, and otherwise a warning's orange. */
export function warshipColor(warship: Warship | Blip): number {
  if ("stance" in warship && isHostile(warship)) return palette.red;
  return warship.doctrine ? palette.orange : palette.text;
}

export function blipColor(session: Session, blip: Blip): number {
  if (blip.kind === "warship") return warshipColor(warshipWith(session, blip.id) ?? blip);
  if (blip.kind === "player") return hueColor(playerOf(session, blip.player).hue);
  return session.atlas.factionColor(blip.faction);
}
