import { createNoise3D } from "simplex-noise";
import { scatter } from "./plane";

let draws = 0;
const noise = createNoise3D(() => scatter(++draws));

/** Cloudy noise, from about -1 to 1. */
export function clouds(x: number, y: number, z: number, octaves = 4): number {
  let sum = 0;
  for (let i = 0, scale = 1; i < octaves; i++, scale *= 2)
    sum += noise(x * scale, y * scale, z * scale) / scale;
  return sum * 0.6;
}
