// What the frontier adds to the map: the fold's reach, the fleet, and warships that were seen.
import { palette } from "../render/palette";
import { TURN, shifted, toward } from "../render/plane";
import type { Frame } from "../render/scene";
import { hueColor, playerOf } from "../session/company";
import { afloat } from "../session/fleet";
import type { Session } from "../session/session";
import { SHAPES, hull } from "../system/ships";
import { starRadius } from "./stars";

export function drawFoldRange({ painter, camera, time }: Frame, session: Session): void {
  const { views, atlas, ship } = session;
  const drive = views.find("fold_drive");
  if (!drive?.built || ship.state === "crossing") return;
  const here = camera.toScreen(atlas.star(ship.system));
  const stroke = { color: palette.magenta, alpha: drive.ready ? 0.8 : 0.35 };
  painter.dashedRing(here, drive.range * camera.scale, stroke, time / 80);
  for (const { system } of views.list("fold_targets"))
    painter.dashedRing(
      camera.toScreen(atlas.star(system)),
      starRadius(camera.scale) + 8,
      stroke,
      time / 2,
    );
  if (ship.to)
    painter.dashes(
      [here, camera.toScreen(atlas.star(ship.to))],
      { color: palette.magenta, width: 3 },
      time * 60,
    );
}

/** Ships at one star stand around it, so that each can be clicked. */
export function drawFleetMarks({ painter, camera, hotspots }: Frame, session: Session): void {
  const { hue, shape } = playerOf(session, session.player);
  const crowds = new Map<number, number>();
  for (const ship of afloat(session)) {
    let at = camera.toScreen({ x: ship.map_x, y: ship.map_y });
    if (ship.id === session.ship.id || !camera.sees(at, 30)) continue;
    if (!ship.lane) {
      const place = crowds.get(ship.system) ?? 0;
      crowds.set(ship.system, place + 1);
      at = toward(at, place * 0.65 - 0.3, 23 + place * 0.4);
    }
    painter.outline(hull(SHAPES[shape], at, -TURN / 4, 5.5), { color: hueColor(hue), width: 1.4 });
    hotspots.add(at, 7, "ship", ship.id);
  }
}

/** One mark a system, as strong as its freshest sighting. */
export function drawSightings({ painter, camera }: Frame, { views, atlas }: Session): void {
  const strengths = new Map<number, number>();
  const note = (system: number, strength: number): unknown =>
    strengths.set(system, Math.max(strength, strengths.get(system) ?? 0));
  for (const blip of views.list("last_known"))
    if (blip.kind === "warship") note(blip.system, blip.strength);
  for (const { system } of views.list("warships")) note(system, 1);
  for (const [system, strength] of strengths) {
    const at = shifted(camera.toScreen(atlas.star(system)), -starRadius(camera.scale) - 17, 0);
    const corners = [0, 1, 2, 3].map((corner) => toward(at, (corner * TURN) / 4, 5));
    painter.outline(corners, { color: palette.orange, alpha: Math.sqrt(strength), width: 1.6 });
  }
}
