// The player's ship and the traders, each drawn where it is between two ticks.
import type { Player, Shape, Ship, Sighting } from "../../engine";
import { blend, palette } from "../render/palette";
import { type Point, TURN, between, scatter, shifted, toward } from "../render/plane";
import type { Frame } from "../render/scene";
import { hueColor, playerOf } from "../session/company";
import { shipName } from "../session/fleet";
import type { Session } from "../session/session";
import { drawFold, foldedSize } from "./folds";

export const mirrored = (nose: number, side: number[][], tail: number): number[][] => [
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

export const hull = (shape: number[][], at: Point, heading: number, size: number): Point[] =>
  shape.map(([angle, share]) => toward(at, heading + angle, size * share));

export const shipPlace = (ship: Ship, fraction: number): Point =>
  between({ x: ship.previous_x, y: ship.previous_y }, ship, fraction);

export function drawExhaust(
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
  const size = shipSize(frame, ship) * foldedSize(ship);
  if (ship.state === "destroyed") return painter.glow(at, size * 4, palette.red);
  const pace = Math.hypot(ship.vx, ship.vy) / ship.boost_speed;
  drawExhaust(frame, at, heading, size * 6 * pace, hueColor(owner.hue));
  drawHull(frame, at, heading, size, owner);
  drawFold(frame, at, ship);
  if (ship.state === "charging") painter.progress(at, size * 2.4, ship.charge, palette.violet);
  if (ship.state === "fold_charging")
    painter.progress(at, size * 2.4, ship.charge, palette.magenta);
}

/** The beam of a ship that mines a cluster, or works on a gate. */
export function drawWork(
  { painter, camera, time }: Frame,
  session: Session,
  ship: Ship,
  from: Point,
): void {
  const body = (ship.state === "mining" || ship.state === "repairing") && session.body(ship.target);
  if (!body) return;
  const color = body.kind === "gate" ? palette.green : palette.amber;
  const alpha = 0.7 + 0.3 * Math.sin(time * 18);
  painter.line(from, camera.toScreen(body), { color, alpha, width: 2 });
  painter.glow(camera.toScreen(body), 14, color, alpha);
}

/** Docked ships would cover each other, so they are shown in orbit. Gives a place and a heading. */
function berth({ camera, time }: Frame, dock: Point, radius: number, id: number): [Point, number] {
  const angle = scatter(id) * TURN + time / 5;
  return [toward(camera.toScreen(dock), angle, radius * camera.scale + 16), angle + TURN / 4];
}

/** The player's other ships in the system. */
export function drawFleet(frame: Frame, session: Session): void {
  const { painter, camera, hotspots } = frame;
  const owner = playerOf(session, session.player);
  for (const ship of session.views.list("fleet")) {
    const away = ship.system !== session.ship.system || ship.state === "crossing";
    if (away || ship.id === session.ship.id || ship.state === "destroyed") continue;
    const dock = ship.docked && session.body(ship.docked);
    const [at, heading] = dock
      ? berth(frame, dock, dock.radius, ship.id)
      : [camera.toScreen(shipPlace(ship, session.fraction)), ship.heading];
    if (!camera.sees(at, 60)) continue;
    drawWork(frame, session, ship, at);
    drawShip(frame, at, heading, ship, owner);
    const size = shipSize(frame, ship);
    painter.labels.add(
      shipName(session, ship.id),
      shifted(at, 0, -size - 12),
      hueColor(owner.hue),
      0.8,
    );
    hotspots.add(at, size, "ship", ship.id);
  }
}

export const coasted = (ship: Point & { vx: number; vy: number }, seconds: number): Point =>
  shifted(ship, ship.vx * seconds, ship.vy * seconds);

function poseOf(frame: Frame, session: Session, trader: Sighting): [Point, number] {
  if (trader.state !== "flying")
    return berth(frame, trader, session.body(trader.to)?.radius ?? 0, trader.trader);
  return [frame.camera.toScreen(coasted(trader, -session.lag)), Math.atan2(trader.vy, trader.vx)];
}

export function drawTraders(frame: Frame, session: Session): void {
  const { painter, camera, hotspots } = frame;
  const size = Math.max(6.5, 22 * camera.scale);
  for (const trader of session.views.list("traders", { system: session.ship.system })) {
    const [at, heading] = poseOf(frame, session, trader);
    if (!camera.sees(at, 60)) continue;
    const color = session.atlas.factionColor(trader.faction);
    if (trader.state === "flying") drawExhaust(frame, at, heading, size * 5, color);
    painter.outline(hull(FREIGHTER, at, heading, size), { color, width: 1.4 });
    hotspots.add(at, size + 4, "contact", trader.trader);
  }
}
