// The canvas's colours, as 0xRRGGBB. styles/theme.css has the same ones for the panels.
import { clamp } from "./plane";

export const palette = {
  space: 0x04050f,
  white: 0xffffff,
  text: 0xdbe6ff,
  muted: 0x8b9bc4,
  cyan: 0x3de1ff,
  magenta: 0xff5fd2,
  amber: 0xffc857,
  orange: 0xff9248,
  green: 0x5cf2a5,
  red: 0xff5470,
  violet: 0x9d7bff,
  blue: 0x3f7dff,
};

export const cssColor = (color: number): string => `#${color.toString(16).padStart(6, "0")}`;

export function blend(a: number, b: number, share: number): number {
  const channel = (shift: number): number =>
    Math.round(((a >> shift) & 255) * (1 - share) + ((b >> shift) & 255) * share) << shift;
  return channel(16) | channel(8) | channel(0);
}

/** The colour at a share of the way along a gradient. */
export function ramp(colors: number[], share: number): number {
  const place = clamp(share, 0, 1) * (colors.length - 1);
  const index = Math.min(Math.floor(place), colors.length - 2);
  return blend(colors[index], colors[index + 1], place - index);
}

/** Few lanes are more dangerous than this, so it is where the tint is reddest. */
const REDDEST = 0.3;

export const dangerColor = (danger: number): number =>
  ramp([0x2f8fff, 0x2fe0d8, 0xffd83d, 0xff8a2e, 0xff3b4e], danger / REDDEST);
