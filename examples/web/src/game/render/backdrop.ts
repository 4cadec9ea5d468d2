// The nebula and the far stars behind every scene.
import type { Texture } from "pixi.js";
import type { Camera } from "./camera";
import { clouds } from "./noise";
import type { Painter } from "./painter";
import { blend, palette } from "./palette";
import { type Point, TURN, scatter } from "./plane";
import { shadeTexture } from "./textures";

const FAR_STARS = 260;

let nebula: Texture | undefined;

const paintNebula = (): Texture =>
  shadeTexture(256, (x, y) => [
    blend(0x6a7dff, 0xffffff, Math.min(1, Math.abs(clouds(x, y, 9, 2)) * 2)),
    Math.max(0, 0.42 + 0.6 * clouds(x * 1.4, y * 1.4, 3, 5)) ** 2,
  ]);

export function drawNebula(painter: Painter, camera: Camera, seed: number, tint: number): void {
  const radius = Math.hypot(camera.middle.x, camera.middle.y);
  const sprite = painter.distantPicture((nebula ??= paintNebula()), camera.middle, radius);
  Object.assign(sprite, { tint, alpha: 0.3, rotation: scatter(seed) * TURN });
}

/** Each star moves by its own share of `drift`, in pixels, which gives depth. */
export function drawFarStars(painter: Painter, camera: Camera, drift: Point, streak = 0): void {
  const { width, height } = camera.screen;
  const wrap = (value: number, size: number): number => ((value % size) + size) % size;
  for (let i = 0; i < FAR_STARS; i++) {
    const nearness = 0.1 + 0.9 * scatter(i, 1) ** 3;
    const at = {
      x: wrap(scatter(i, 2) * width - drift.x * nearness, width),
      y: wrap(scatter(i, 3) * height - drift.y * nearness, height),
    };
    const size = 2.5 + 2.5 * nearness;
    const stroke = { color: palette.text, alpha: 0.3 + 0.6 * nearness, width: size };
    painter.flare(at, Math.atan2(drift.y, drift.x), size + streak * nearness, stroke);
  }
}
