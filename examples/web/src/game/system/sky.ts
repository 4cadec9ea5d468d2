// A system's distant suns and nebula, and the streaks of a crossing.
import type { System } from "../../engine";
import { drawFarStars, drawNebula } from "../render/backdrop";
import { blend, palette } from "../render/palette";
import { TURN, scatter, shifted, toward } from "../render/plane";
import type { Frame } from "../render/scene";

/** No sun shows beside a black hole, or to a ship that is `adrift` in the void. */
export function drawSky({ painter, camera }: Frame, system: System, adrift: boolean): void {
  const { centre, middle } = camera;
  const tint = system.nebula ? system.nebula_color : blend(palette.blue, system.color, 0.25);
  drawNebula(painter, camera, system.id, adrift ? blend(tint, palette.space, 0.6) : tint);
  drawFarStars(painter, camera, { x: centre.x * 0.05, y: centre.y * 0.05 });
  if (system.horizon || adrift) return;
  const color = system.star_color;
  const place = shifted(
    middle,
    middle.x * -0.36 - centre.x * 0.003,
    middle.y * -0.62 - centre.y * 0.003,
  );
  for (let sun = 0; sun < system.stars; sun++) {
    const at = toward(place, scatter(system.id, sun) * TURN, sun * 58);
    const size = 1 / (1 + sun * 0.6);
    painter.glow(at, 190 * size, color, 0.22);
    painter.glow(at, 30 * size, color, 0.8);
    painter.glow(at, 12 * size, blend(color, palette.white, 0.7));
    painter.flare(at, 0, 320 * size, { color, alpha: 0.45, width: 5 });
  }
}

/** `crossed` is the share of the lane that is behind the ship. */
export function drawLane({ painter, camera, time }: Frame, heading: number, crossed: number): void {
  drawNebula(painter, camera, 0, palette.violet);
  const drift = toward({ x: 0, y: 0 }, heading, (time % 3600) * 1800);
  drawFarStars(painter, camera, drift, 60 + 420 * Math.sin(crossed * Math.PI));
  painter.flare(camera.middle, heading, 1500, { color: palette.violet, alpha: 0.2, width: 240 });
}
