// A black hole: its horizon, the disc that falls into it, and the well that slows ships.
import type { Texture } from "pixi.js";
import type { System } from "../../engine";
import { clouds } from "../render/noise";
import { palette, ramp } from "../render/palette";
import { TURN, clamp, scatter, shifted } from "../render/plane";
import type { Frame } from "../render/scene";
import { type Pixel, shadeTexture } from "../render/textures";

/** The picture's radius, in horizons. */
const DISC = 2.6;
const EMBERS = 70;
const HEAT = [0xfff4dc, 0xffb04a, 0xe8502a, 0x8a2470, 0x30145a];

function shade(x: number, y: number): Pixel {
  const radius = Math.hypot(x, y) * DISC;
  if (radius < 1) return [ramp([0, 0, HEAT[0]], (radius - 0.95) / 0.05), 1];
  const out = (radius - 1) / (DISC - 1);
  const swirl = Math.atan2(y, x) + 5 * Math.log(radius);
  const streaks = clouds(Math.cos(swirl) * 0.7, Math.sin(swirl) * 0.7, radius * 3.5, 3);
  const glow = Math.max(0, 1 - out) ** 2.2 * (0.7 + 0.75 * streaks) + 0.7 * Math.exp(-out * 28);
  return [ramp(HEAT, out * 1.5 + 0.08 - 0.15 * streaks), clamp(glow, 0, 1)];
}

let disc: Texture | undefined;

export function drawBlackHole({ painter, camera, hotspots, time }: Frame, system: System): void {
  const at = camera.toScreen({ x: 0, y: 0 });
  const [horizon, well] = [Math.max(4, system.horizon * camera.scale), system.well * camera.scale];
  if (!system.horizon || !camera.sees(at, Math.max(well, horizon * DISC))) return;
  painter.glow(at, well * 1.3, palette.violet, 0.3);
  painter.picture((disc ??= shadeTexture(384, shade)), at, horizon * DISC).rotation = time / 7;
  for (let ember = 0; ember < EMBERS; ember++) {
    const fallen = (time / 9 + scatter(ember, 1)) % 1;
    const radius = horizon + (well - horizon) * (1 - fallen ** 1.6);
    const stroke = {
      color: ramp(HEAT, 1 - fallen),
      alpha: 0.5 * Math.sin(fallen * Math.PI),
      width: 1,
    };
    painter.arc(
      at,
      radius,
      stroke,
      scatter(ember, 2) * TURN + 5 * fallen ** 2,
      0.05 + 0.2 * fallen,
    );
  }
  painter.dashedRing(at, well, { color: palette.violet, alpha: 0.5 }, time / 60);
  painter.labels.add("Gravity well", shifted(at, 0, -well - 12), palette.violet);
  hotspots.add(at, horizon, "hole", system.id);
}
