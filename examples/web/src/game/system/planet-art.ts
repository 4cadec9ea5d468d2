// A planet's picture, painted from its class and its face.
import type { Texture } from "pixi.js";
import { clouds } from "../render/noise";
import { blend, palette, ramp } from "../render/palette";
import { clamp } from "../render/plane";
import { type Pixel, shadeTexture } from "../render/textures";

interface Look {
  /** From the lowest ground to the highest. */
  ground: number[];
  air: number;
  banded?: boolean;
}

const SIZE = 192;

const LOOKS: Record<string, Look> = {
  rocky: { ground: [0x3a2e2c, 0x6b5142, 0x9a7a5c, 0xbfa283], air: 0xd9a878 },
  ice: { ground: [0x143a68, 0x3c74a4, 0x6c9cbc, 0x93b0c4], air: 0x5aa4d8 },
  lava: { ground: [0xffd24a, 0xf0481c, 0x38161a, 0x24161c, 0x4a3030], air: 0xff6a3c },
  toxic: { ground: [0x1d3a24, 0x4d7a24, 0x9db52e, 0x5b4a78], air: 0xb4f04a },
  gas: { ground: [0x4a2a6e, 0xa8548c, 0xe0a070, 0x7a4a8c], air: 0xe08cd0, banded: true },
};
const LIVING: Look = {
  ground: [0x071e56, 0x0c3a86, 0x1668ac, 0x2f8a52, 0x7c8a4c, 0xd0d4cc],
  air: 0x58b4ff,
};
export const MOON: Look = { ground: [0x4a4e5c, 0x8a8f9e, 0xc4c8d2], air: 0x9aa2b8 };
/** For a class that a mod has added. */
const STRANGE: Look = { ground: [0x22304a, 0x4a6a8a, 0x9ab0b8], air: palette.violet };

export const planetLook = (planetClass: string | null, habitable: boolean): Look =>
  habitable ? LIVING : (LOOKS[planetClass ?? ""] ?? STRANGE);

function shade(look: Look, face: number, x: number, y: number): Pixel {
  const radius = Math.hypot(x, y);
  const z = Math.sqrt(Math.max(0, 1 - radius * radius));
  const height = look.banded
    ? clouds(x * 0.25, y * 2.6 + 0.12 * clouds(x * 2, y * 2, z * 2, 2), face * 7, 3)
    : clouds(x * 1.2 + face * 7, y * 1.2, z * 1.2);
  const light = clamp(-0.55 * x - 0.5 * y + 0.62 * z + 0.1, 0.06, 1);
  const lit = blend(palette.space, ramp(look.ground, 0.5 + 0.7 * height), light);
  return [blend(lit, look.air, (1 - z) ** 3 * (0.25 + 0.7 * light)), ((1 - radius) * SIZE) / 2];
}

const painted = new Map<string, Texture>();

export function planetTexture(look: Look, face: number): Texture {
  const key = `${look.air} ${face}`;
  const texture = painted.get(key) ?? shadeTexture(SIZE, (x, y) => shade(look, face, x, y));
  painted.set(key, texture);
  return texture;
}
