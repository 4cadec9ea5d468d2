// Where a ship stands in the one space: near a black hole, or out between the stars.
import type { Star } from "../../engine";
import type { Point } from "../render/plane";
import type { Session } from "./session";

/** In px from the centre, which is well beyond any system's objects. */
const VOID = 30_000;
/** A flight to another star ends this many px short of its centre. */
const SHORT = 9000;

export const isInVoid = ({ ship }: Session): boolean => Math.hypot(ship.x, ship.y) > VOID;

export const canCrossVoid = ({ atlas, views }: Session): boolean =>
  atlas.has("space") && views.find("tethers")?.length === 0;

/** Another star's centre, in px from that of the ship's system. */
export function placeOf({ atlas, ship }: Session, star: Star): Point {
  const [here, { scale }] = [atlas.star(ship.system), atlas.galaxy];
  return { x: (star.x - here.x) * scale, y: (star.y - here.y) * scale };
}

export function landfall(session: Session, system: number): Point {
  const { x, y } = placeOf(session, session.atlas.star(system));
  const share = 1 - SHORT / Math.max(SHORT, Math.hypot(x, y));
  return { x: x * share, y: y * share };
}

export function isInWell({ views, ship }: Session): boolean {
  const [system] = views.list("systems", { system: ship.system });
  return ship.state !== "crossing" && Math.hypot(ship.x, ship.y) < (system?.well ?? 0);
}
