// The player's own marks on the map: the charted region, the route and the ship.
import { palette } from "../render/palette";
import { type Point, TURN } from "../render/plane";
import type { Frame } from "../render/scene";
import type { Atlas } from "../session/atlas";
import type { Session } from "../session/session";
import { starRadius } from "./stars";

/** A lane's curve, in the direction of travel. */
export function pathFrom(atlas: Atlas, lane: number, from: number, to: number): Point[] {
  return from < to ? atlas.lanePath(lane, from, to) : atlas.lanePath(lane, to, from).toReversed();
}

export function drawChartedRegion({ painter, camera }: Frame, { views }: Session): void {
  const hull = views.list("chart_hull").map(camera.toScreen);
  painter.fills.poly(hull).fill({ color: palette.cyan, alpha: 0.06 });
  painter.outline(hull, { color: palette.cyan, alpha: 0.4, width: 1.1 });
  const ring = starRadius(camera.scale) + 4;
  for (const visit of views.list("visits", camera.area(0.5)))
    painter.arc(camera.toScreen(visit), ring, { color: palette.cyan, alpha: 0.7, width: 1.1 });
}

export function drawRoute(frame: Frame, { views, atlas }: Session): void {
  const { painter, camera, time } = frame;
  const hops = views.list("itinerary");
  for (let i = 1; i < hops.length; i++) {
    const path = pathFrom(atlas, hops[i].lane, hops[i - 1].system, hops[i].system);
    painter.dashes(path.map(camera.toScreen), { color: 0x10e040, width: 3.4 }, time * 24);
  }
  const last = hops.at(-1);
  if (last) drawReticle(frame, atlas.star(last.system), palette.green);
}

export function drawReticle({ painter, camera, time }: Frame, at: Point, color: number): void {
  const radius = starRadius(camera.scale) + 12;
  for (let i = 0; i < 4; i++)
    painter.arc(
      camera.toScreen(at),
      radius,
      { color, width: 1.8 },
      time * 0.6 + (i * TURN) / 4,
      0.9,
    );
}

export function drawShipMarker({ painter, camera, time }: Frame, at: Point): void {
  const centre = camera.toScreen(at);
  const ripple = (time / 2) % 1;
  painter.arc(centre, 10 + 24 * ripple, { color: palette.cyan, alpha: 1 - ripple, width: 1.6 });
  painter.dot(centre, 10, palette.cyan);
  painter.dot(centre, 8, palette.space);
  painter.dot(centre, 4, palette.white);
}
