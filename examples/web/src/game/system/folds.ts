// A fold, from its charge to the flash that ends it.
import type { Ship } from "../../engine";
import { palette } from "../render/palette";
import { type Point, TURN, scatter, toward } from "../render/plane";
import type { Frame } from "../render/scene";

/** How much of its size a ship shows. */
export function foldedSize({ state, charge }: Ship): number {
  if (state === "folding_in") return 1 - charge;
  return state === "folding_out" ? charge : 1;
}

/** Light that is drawn in toward a ship, the more so as `charge` nears 1. */
export function drawFoldCharge({ painter, time }: Frame, at: Point, charge: number): void {
  painter.glow(at, 30 + 40 * charge, palette.magenta, 0.2 + 0.5 * charge);
  for (let ray = 0; ray < 22; ray++) {
    const left = 1 - ((time * 1.4 + scatter(ray)) % 1);
    const angle = (ray * TURN) / 22 + left * 0.8;
    const stroke = { color: palette.magenta, alpha: (1 - left) * (0.3 + 0.7 * charge) };
    painter.line(
      toward(at, angle, 18 + 90 * left),
      toward(at, angle + 0.1, 26 + 110 * left),
      stroke,
    );
  }
}

export function drawFold(frame: Frame, at: Point, ship: Ship): void {
  if (ship.state === "fold_charging") return drawFoldCharge(frame, at, ship.charge);
  const depth = 1 - foldedSize(ship);
  if (!depth) return;
  const { painter } = frame;
  painter.glow(at, 60 + 420 * depth ** 3, palette.magenta, depth);
  painter.flare(at, 0, 1400 * depth, { color: palette.white, alpha: depth, width: 10 });
  for (const ring of [60, 130, 230])
    painter.arc(at, 4 + ring * (1 - depth), { color: palette.magenta, alpha: depth, width: 2 });
}
