// Points on a plane whose y axis points south, as the library's does.

export interface Point {
  x: number;
  y: number;
}

export interface Area {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export const TURN = 2 * Math.PI;

export const clamp = (value: number, least: number, most: number): number =>
  Math.min(Math.max(value, least), most);

export const distance = (a: Point, b: Point): number => Math.hypot(b.x - a.x, b.y - a.y);

export const bearing = (from: Point, to: Point): number => Math.atan2(to.y - from.y, to.x - from.x);

export const between = (a: Point, b: Point, share: number): Point => ({
  x: a.x + (b.x - a.x) * share,
  y: a.y + (b.y - a.y) * share,
});

export const toward = (from: Point, angle: number, length: number): Point => ({
  x: from.x + Math.cos(angle) * length,
  y: from.y + Math.sin(angle) * length,
});

export const shifted = (point: Point, x: number, y: number): Point => ({
  x: point.x + x,
  y: point.y + y,
});

/** Corners at even angles round a centre. */
export const polygon = (centre: Point, radii: number[], start: number): Point[] =>
  radii.map((radius, i) => toward(centre, start + (i * TURN) / radii.length, radius));

/** The point at a share of the way along evenly spaced points. */
export function along(path: Point[], share: number): Point {
  const place = clamp(share, 0, 1) * (path.length - 1);
  const index = Math.min(Math.floor(place), path.length - 2);
  return between(path[index], path[index + 1], place - index);
}

/** A number in [0, 1) that looks random and depends on the arguments alone. For looks only. */
export function scatter(seed: number, salt = 0): number {
  const wave = Math.sin((seed % 1_000_003) * 12.9898 + salt * 78.233) * 43758.5453;
  return wave - Math.floor(wave);
}
