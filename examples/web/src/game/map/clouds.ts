// Traders as smears of light. A cloud's light is spread over all the places where it may be, so it
// dims as it widens, and collapses to a bright point when there is evidence.
import type { Smear } from "../../engine";
import { blend, palette } from "../render/palette";
import { type Point, TURN, along, clamp, distance, scatter, toward } from "../render/plane";
import type { Frame } from "../render/scene";
import type { Atlas } from "../session/atlas";
import { pathFrom } from "./chart";
import { starRadius } from "./stars";

/** Pixels between the puffs that make up a smear. */
const STRIDE = 4;
/** Light adds up, and with next to no green in it a crowd of clouds never turns white. */
const HAZE = 0xff0a9c;

/** A smear's middle on the map. */
export function smearCentre(atlas: Atlas, smear: Smear): Point {
  if (!smear.lane) return smear;
  return along(pathFrom(atlas, smear.lane, smear.from, smear.to), (smear.start + smear.end) / 2);
}

function puffsOf({ camera }: Frame, atlas: Atlas, smear: Smear): Point[] {
  // Beside the star, and each trader on a side of its own, so that it can be seen and clicked.
  if (!smear.lane)
    return [
      toward(camera.toScreen(smear), scatter(smear.trader) * TURN, starRadius(camera.scale) + 14),
    ];
  const path = pathFrom(atlas, smear.lane, smear.from, smear.to).map(camera.toScreen);
  const span = smear.end - smear.start;
  const length = Math.ceil((distance(along(path, 0), along(path, 1)) * span) / STRIDE) || 1;
  return Array.from({ length }, (_, i) => along(path, smear.start + (span * (i + 0.5)) / length));
}

export function drawClouds(frame: Frame, atlas: Atlas, smears: Smear[], chosen: number): void {
  const { painter, camera, hotspots } = frame;
  const size = clamp(Math.sqrt(camera.scale) * 1.3, 5, 22);
  for (const smear of smears) {
    const puffs = puffsOf(frame, atlas, smear);
    const light = smear.mass / puffs.length;
    const isChosen = smear.trader === chosen;
    const color = isChosen ? palette.amber : HAZE;
    const strength = isChosen ? 1 : chosen ? 0.4 : 0.6;
    for (const at of puffs) {
      painter.glow(at, size * (1.5 - 0.6 * light), color, strength * light ** 0.6);
      if (light > 0.5) painter.dot(at, 1.8, blend(color, palette.white, 0.6), strength * light);
      if (smear.mass > 0.01) hotspots.add(at, 8, "cloud", smear.trader);
    }
  }
}
