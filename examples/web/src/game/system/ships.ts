// The player's ship and the traders, each drawn where it is between two ticks.
import type { Player, Shape, Ship, Sighting } from "../../engine";
import { blend, palette } from "../render/palette";
import { type Point, TURN, between, scatter, shifted, toward } from "../render/plane";
import type { Frame } from "../render/scene";
import { hueColor } from "../session/company";
import type { Session } from "../session/session";

const mirrored = (nose: number, side: number[][], tail: number): number[][] => [
  [0, nose],
  ...side,
  [Math.PI, tail],
  ...side.map(([angle, share]) => [-angle, share]).reverse(),
];

/** Outlines, as each corner's angle from the nose and its share of the size. */
export const SHAPES: Record<Shape, number[][]> = {
  dart: mirrored(1.25, [[2.45, 1]], 0.35),
  wedge: mirrored(1.1, [[2.15, 1.25]], 0.7),
  kite: mirrored(1, [[1.35, 0.75]], 1.45),
  crab: mirrored(
    0.3,
    [
      [0.4, 1.3],
      [1.7, 0.95],
    ],
    0.75,
  ),
};
const FREIGHTER = [
  [0, 1.2],
  [1, 0.65],
  [2.6, 1],
  [-2.6, 1],
  [-1, 0.65],
];

const hull = (shape: number[][], at: Point, heading: number, size: number): Point[] =>
  shape.map(([angle, share]) => toward(at, heading + angle, size * share));

export const shipPlace = ({ ship, fraction }: Session): Point =>
  between({ x: ship.previous_x, y: ship.previous_y }, ship, fraction);

function drawExhaust(
  { painter, time }: Frame,
  at: Point,
  heading: number,
  length: number,
  color: number,
): void {
  const flicker = length * (1 + 0.1 * Math.sin(time * 40));
  painter.flare(toward(at, heading, -0.45 * flicker), heading, flicker, { color, width: 9 });
}

export const shipSize = ({ camera }: Frame, ship: Ship): number =>
  Math.max(10, ship.radius * camera.scale);

export function drawHull(
  { painter }: Frame,
  at: Point,
  heading: number,
  size: number,
  owner: Player,
): void {
  const color = hueColor(owner.hue);
  painter.glow(at, size * 2.4, color, 0.45);
  painter.outline(hull(SHAPES[owner.shape], at, heading, size), {
    color: blend(color, palette.white, 0.7),
    width: 1.8,
  });
}

export function drawShip(
  frame: Frame,
  at: Point,
  heading: number,
  ship: Ship,
  owner: Player,
): void {
  const { painter } = frame;
  const size = shipSize(frame, ship);
  if (ship.state === "destroyed") return painter.glow(at, size * 4, palette.red);
  const pace = Math.hypot(ship.vx, ship.vy) / ship.boost_speed;
  drawExhaust(frame, at, heading, size * 6 * pace, hueColor(owner.hue));
  drawHull(frame, at, heading, size, owner);
  if (ship.charge)
    painter.arc(at, size * 2.4, { color: palette.violet, width: 3 }, -TURN / 4, ship.charge * TURN);
}

/** A docked trader is at its port's centre, so it is shown in orbit. */
function poseOf({ camera, time }: Frame, session: Session, trader: Sighting): [Point, number] {
  if (trader.state === "flying") {
    // The ship is drawn a tick behind, on its way to where it is now, and so is a trader.
    const ahead = session.seconds(session.fraction - 1);
    const place = shifted(trader, trader.vx * ahead, trader.vy * ahead);
    return [camera.toScreen(place), Math.atan2(trader.vy, trader.vx)];
  }
  const orbit = (session.body(trader.to)?.radius ?? 0) * camera.scale + 16;
  const angle = scatter(trader.trader) * TURN + time / 5;
  return [toward(camera.toScreen(trader), angle, orbit), angle + TURN / 4];
}

export function drawTraders(frame: Frame, session: Session): void {
  const { painter, camera, hotspots } = frame;
  const size = Math.max(6.5, 22 * camera.scale);
  for (const trader of session.views.list("traders")) {
    const [at, heading] = poseOf(frame, session, trader);
    if (!camera.sees(at, 60)) continue;
    const color = session.atlas.factionColor(trader.faction);
    if (trader.state === "flying") drawExhaust(frame, at, heading, size * 5, color);
    painter.outline(hull(FREIGHTER, at, heading, size), { color, width: 1.4 });
    hotspots.add(at, size + 4, "trader", trader.trader);
  }
}
