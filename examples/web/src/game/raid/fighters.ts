// The drone, its enemies and their shots. Each is given the place to be drawn at, in the room's px.
import type { Raid, RaidMark, Thing } from "../../engine";
import { palette } from "../render/palette";
import { type Point, TURN, polygon, shifted, toward } from "../render/plane";
import type { Frame } from "../render/scene";

/** An outline's radii from the nose round, as shares of the body's. */
const SHAPES: Record<string, number[]> = {
  sentry: [1.4, 0.7, 1, 1, 1, 1, 1, 0.7],
  drone: [1.2, 1, 0.6, 1],
  ripper: [1.5, 0.5, 1.2, 0.3, 1.2, 0.5],
  boss: [1.25, 0.8, 1.1, 0.8, 1.1, 0.8, 1.1, 0.8, 1.1, 0.8, 1.1, 0.8],
};
const HEXAGON = [1.1, 1, 1, 1, 1, 1];

const MARK_COLORS: [RaidMark, number][] = [
  ["burn", palette.orange],
  ["viral", palette.green],
  ["heat", palette.amber],
  ["fork", palette.violet],
  ["pierce", palette.white],
  ["bounce", palette.blue],
];

const colorsOf = ({ marks }: Thing): number[] =>
  MARK_COLORS.filter(([mark]) => marks.includes(mark)).map(([, color]) => color);

export function drawDrone(frame: Frame, raid: Raid, place: Point, aim: number): void {
  const { painter, camera, time } = frame;
  const [at, radius] = [camera.toScreen(place), raid.radius * camera.scale];
  const dashing = raid.marks.includes("dashing");
  const blinking = raid.marks.includes("invulnerable") && !dashing;
  const alpha = blinking ? 0.6 + 0.4 * Math.sin(time * 30) : 1;
  const color = raid.marks.includes("staggered") ? palette.red : palette.cyan;
  const course = Math.atan2(raid.vy, raid.vx);
  const wake = Math.hypot(raid.vx, raid.vy) * camera.scale * 0.2;
  painter.flare(toward(at, course, -wake / 2), course, wake * 1.6, { color, width: radius * 2 });
  painter.glow(at, radius * 3, color, 0.45 * alpha);
  painter.arc(at, radius, { color, alpha, width: 2 });
  painter.dot(at, radius * 0.35, palette.white, alpha);
  painter.line(at, toward(at, aim, radius * 1.8), { color: palette.white, alpha, width: 2.5 });
  painter.dashes([toward(at, aim, radius * 9), toward(at, aim, radius * 3)], { color, alpha: 0.3 });
  if (raid.shields > 0)
    painter.arc(at, radius + 5, { color: palette.blue, alpha: raid.shields / raid.max_shields });
  if (raid.hull < raid.max_hull) drawHealth(frame, at, radius, raid.hull / raid.max_hull, color);
}

function drawHealth(
  { painter }: Frame,
  at: Point,
  radius: number,
  share: number,
  color: number,
): void {
  const [left, length] = [shifted(at, -radius - 4, radius * 1.3 + 8), 2 * radius + 8];
  painter.line(left, shifted(left, length, 0), { color, alpha: 0.25, width: 3 });
  painter.line(left, shifted(left, length * share, 0), { color, width: 3 });
}

export function drawEnemy(frame: Frame, enemy: Thing, place: Point, nose: number): void {
  const { painter, camera, time } = frame;
  const [at, radius] = [camera.toScreen(place), enemy.radius * camera.scale];
  const color = enemy.marks.includes("staggered") ? palette.white : palette.red;
  const radii = (SHAPES[enemy.enemy ?? ""] ?? HEXAGON).map((share) => share * radius);
  painter.glow(at, radius * 2.4, palette.red, 0.35);
  painter.outline(polygon(at, radii, nose), { color, width: 2 });
  painter.dot(at, radius * 0.25, color);
  colorsOf(enemy).forEach((color, i) =>
    painter.dashedRing(at, radius * 1.3 + 3 * i, { color }, (time * TURN) / 3),
  );
  if (enemy.marks.includes("winding_up")) {
    painter.glow(at, radius * 3.5, palette.amber, 0.7);
    painter.line(at, toward(at, nose, radius * 7), {
      color: palette.amber,
      alpha: 0.35,
      width: radius,
    });
  }
  if (enemy.health < enemy.max_health)
    drawHealth(frame, at, radius, enemy.health / enemy.max_health, palette.red);
}

/** The drone's are streaks and the enemies' are balls, so that colour alone needn't tell them apart. */
export function drawShot({ painter, camera }: Frame, shot: Thing, place: Point): void {
  const at = camera.toScreen(place);
  if (shot.kind === "enemy_shot") {
    painter.glow(at, 16 * camera.scale, palette.magenta);
    painter.dot(at, Math.max(3.5, shot.radius * camera.scale), 0xffc4ee);
    return;
  }
  const course = Math.atan2(shot.vy, shot.vx);
  painter.line(at, toward(at, course, -12), { color: palette.white, width: 2 });
  [palette.cyan, ...colorsOf(shot)].forEach((color, i) =>
    painter.flare(toward(at, course, -8 - 8 * i), course, 34, { color, width: 11 }),
  );
}
