// The neighbouring stars, where they truly are, for a ship that can cross the void to them.
import type { Star } from "../../engine";
import { blend, palette } from "../render/palette";
import { type Point, bearing, shifted, toward } from "../render/plane";
import type { Frame } from "../render/scene";
import type { Session } from "../session/session";
import { isInVoid, placeOf } from "../session/space";

/** In gaps between stars. */
const NEIGHBOURHOOD = 2.2;

function neighbours({ atlas, ship, views }: Session): Star[] {
  const { x, y } = atlas.star(ship.system);
  const reach = NEIGHBOURHOOD * atlas.galaxy.min_spacing;
  return views.list("stars", {
    left: x - reach,
    top: y - reach,
    right: x + reach,
    bottom: y + reach,
  });
}

/** Out in the void, a star that is off the screen shows on a ring around the ship, at `own`. */
export function drawNeighbours(frame: Frame, session: Session, own: Point): void {
  const { painter, camera, hotspots } = frame;
  const adrift = isInVoid(session);
  for (const star of neighbours(session)) {
    const place = camera.toScreen(placeOf(session, star));
    const seen = camera.sees(place);
    if (seen ? star.id === session.ship.system && !adrift : !adrift) continue;
    const at = seen ? place : toward(own, bearing(own, place), camera.middle.y * 0.45);
    const { color } = session.atlas.starLook(star.type);
    painter.glow(at, seen ? 40 : 18, color, 0.7);
    painter.dot(at, seen ? 4 : 2.5, blend(color, palette.white, 0.5));
    painter.labels.add(session.atlas.systemName(star.id), shifted(at, 0, 20), color);
    hotspots.add(at, 16, "star", star.id);
  }
}
