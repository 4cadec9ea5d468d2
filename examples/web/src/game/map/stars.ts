// The stars in sight, each in its type's colour and at its type's pulse.
import { blend, palette } from "../render/palette";
import { TURN, clamp, scatter } from "../render/plane";
import type { Frame } from "../render/scene";
import type { Rows } from "../link/link";
import type { Atlas } from "../session/atlas";
import type { Light } from "./lights";

export const starRadius = (scale: number): number => clamp(Math.sqrt(scale) * 0.4 - 0.2, 0.5, 6.5);

/** Below this scale there is no room for more than a point of light. */
export const DETAIL_SCALE = 28;

export function drawStars(
  frame: Frame,
  atlas: Atlas,
  { count, columns }: Rows<"stars">,
  light: Light,
): void {
  const { painter, camera, hotspots, time } = frame;
  const radius = starRadius(camera.scale);
  for (let row = 0; row < count; row++) {
    const id = columns.id(row);
    const at = camera.toScreen({ x: columns.x(row), y: columns.y(row) });
    const { color, pulse } = atlas.starLook(columns.type(row));
    const beat = 1 + 0.16 * Math.sin((time * pulse + scatter(id)) * TURN);
    const lit = light(id);
    painter.dot(at, radius, blend(palette.space, blend(color, palette.white, 0.3), lit));
    hotspots.add(at, radius + 5, "star", id);
    if (camera.scale < DETAIL_SCALE) continue;
    painter.glow(at, radius * 5 * beat, color, 0.6 * lit);
    for (const angle of [0, TURN / 4])
      painter.flare(at, angle, radius * 9 * beat, { color, alpha: 0.55 * lit, width: 3 });
  }
}
