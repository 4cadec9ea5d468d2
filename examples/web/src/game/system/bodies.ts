// Planets, stations, gates and asteroid clusters.
import type { Object as Body } from "../../engine";
import { blend, palette } from "../render/palette";
import { type Point, TURN, scatter, shifted, toward } from "../render/plane";
import type { Frame } from "../render/scene";
import { planetLook, planetTexture } from "./planet-art";

/** A body on the screen. */
interface Figure {
  body: Body;
  at: Point;
  radius: number;
}

/** However far out the camera is, a body is this many pixels in radius. */
const SMALLEST = { home: 12, planet: 11, station: 9, gate: 11, asteroids: 12, derelict: 9 };

export const KIND_COLORS = {
  home: palette.cyan,
  planet: 0x7fb2ff,
  station: palette.amber,
  gate: palette.violet,
  asteroids: 0xc9a98a,
  derelict: 0xc0655a,
};

const polygon = (centre: Point, radii: number[], start: number): Point[] =>
  radii.map((radius, i) => toward(centre, start + (i * TURN) / radii.length, radius));

function drawPlanet({ painter, time }: Frame, { body, at, radius }: Figure): void {
  const look = planetLook(body.planet_class, body.habitable);
  painter.glow(at, radius * 2.2, look.air, 0.75);
  painter.picture(planetTexture(look, body.face), at, radius);
  if (body.belt)
    for (const reach of [1.28, 1.34, 1.43])
      painter.arc(at, radius * reach, { color: look.air, alpha: 0.2, width: radius * 0.035 + 0.5 });
  for (let moon = 0; moon < body.moons; moon++) {
    const angle = scatter(body.id, moon) * TURN + time / (7 + 4 * moon);
    painter.dot(
      toward(at, angle, radius * (1.55 + 0.14 * moon)),
      0.8 + radius * 0.04,
      palette.muted,
    );
  }
}

function drawStation({ painter, time }: Frame, { at, radius }: Figure): void {
  const color = KIND_COLORS.station;
  const rim = polygon(at, Array(6).fill(radius), time / 8);
  painter.glow(at, radius * 2, color, 0.3);
  painter.outline(rim, { color, width: 1.8 });
  painter.arc(at, radius * 0.36, { color });
  rim.forEach((corner, i) => i % 2 && painter.line(at, corner, { color, alpha: 0.6 }));
}

function drawGate({ painter, time }: Frame, { body, at, radius }: Figure, open: boolean): void {
  const color = open ? KIND_COLORS.gate : blend(palette.red, palette.space, 0.3);
  const spin = open ? time : 0;
  painter.glow(at, radius * 2.4, color, open ? 0.8 : 0.2);
  for (let i = 0; i < 3; i++) {
    painter.arc(at, radius, { color, width: 2.4 }, spin / 2 + (i * TURN) / 3, 1.7);
    painter.arc(at, radius * 0.6, { color, alpha: 0.8 }, -spin * 1.4 + (i * TURN) / 3, 1.2);
  }
  const tip = toward(at, body.facing, radius + 11);
  const barbs = [2.4, -2.4].map((turn) => toward(tip, body.facing + turn, 7));
  painter.path([barbs[0], tip, barbs[1]], { color, width: 1.8 });
}

function drawAsteroids({ painter, time }: Frame, { body, at, radius }: Figure): void {
  painter.glow(at, radius * 1.8, KIND_COLORS.asteroids, 0.18);
  for (let rock = 0; rock < 9; rock++) {
    const chance = (salt: number): number => scatter(body.id + rock, salt);
    const centre = toward(at, rock * 2.4, radius * Math.sqrt(rock / 9) * 0.95);
    const size = radius * (0.11 + 0.12 * chance(0));
    const radii = Array.from({ length: 7 }, (_, i) => size * (0.75 + 0.4 * chance(i + 1)));
    const corners = polygon(centre, radii, time * (chance(9) - 0.5) * 0.6);
    painter.outline(corners, { color: KIND_COLORS.asteroids, alpha: 0.8, width: 1.1 });
  }
}

/** `open` is whether a gate's lane is. */
export function drawBody(frame: Frame, body: Body, open: boolean): void {
  const { painter, camera, hotspots } = frame;
  const at = camera.toScreen(body);
  const radius = Math.max(SMALLEST[body.kind], body.radius * camera.scale);
  if (!camera.sees(at, radius * 2.5)) return;
  const figure = { body, at, radius };
  if (body.kind === "station" || body.kind === "derelict") drawStation(frame, figure);
  else if (body.kind === "gate") drawGate(frame, figure, open);
  else if (body.kind === "asteroids") drawAsteroids(frame, figure);
  else drawPlanet(frame, figure);
  painter.labels.add(body.name, shifted(at, 0, radius * 1.35 + 14), palette.text);
  hotspots.add(at, radius + 6, "object", body.id);
}
