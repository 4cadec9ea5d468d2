// Planets, stations, gates and asteroid clusters.
import type { Object as Body, Orbit } from "../../engine";
import { palette } from "../render/palette";
import { type Point, TURN, polygon, scatter, shifted, toward } from "../render/plane";
import type { Frame } from "../render/scene";
import { isRaided } from "../session/raids";
import type { Session } from "../session/session";
import { drawGate } from "./gates";
import { MOON, planetLook, planetTexture } from "./planet-art";

/** A body on the screen. */
export interface Figure {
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

/** Where the world has no orbits, it makes up its `ownMoons`. */
function drawPlanet(
  { painter, time }: Frame,
  { body, at, radius }: Figure,
  ownMoons: boolean,
): void {
  const look = planetLook(body.planet_class, body.habitable);
  painter.glow(at, radius * 2.2, look.air, 0.75);
  painter.picture(planetTexture(look, body.face), at, radius);
  if (body.belt)
    for (const reach of [1.28, 1.34, 1.43])
      painter.arc(at, radius * reach, { color: look.air, alpha: 0.2, width: radius * 0.035 + 0.5 });
  if (!ownMoons) return;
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

/** A broken hull, whose beacon blinks until it has been raided. */
function drawDerelict({ painter, time }: Frame, { at, radius }: Figure, raided: boolean): void {
  const color = raided ? palette.muted : KIND_COLORS.derelict;
  const radii = [1.3, 0.6, 0.75, 0.25, 0.9, 1.15, 0.8, 1.05, 0.55, 0.7].map((r) => r * radius);
  const hull = polygon(at, radii, time / 20);
  painter.glow(at, radius * 2, color, 0.3);
  painter.outline(hull, { color, width: 1.8 });
  painter.path([hull[0], at, hull[6]], { color, alpha: 0.5 });
  if (!raided) painter.glow(hull[0], 8, palette.amber, 0.6 + 0.4 * Math.sin(time * 4));
}

/** A moon keeps outside its planet's picture, which is larger than life from afar. */
function drawMoon(
  { painter, camera }: Frame,
  { at, radius }: Figure,
  orbit: Orbit,
  lag: number,
): void {
  const reach = Math.max(orbit.distance * camera.scale, radius + 4 * orbit.moon);
  const moon = toward(at, orbit.angle - orbit.turn * lag, reach);
  painter.arc(at, reach, { color: palette.muted, alpha: 0.16, width: 1 });
  painter.picture(
    planetTexture(MOON, orbit.moon % 3),
    moon,
    Math.max(2, orbit.radius * camera.scale),
  );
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

/** `orbits` are a cluster's own, or a planet's moons'. */
function drawBody(frame: Frame, session: Session, body: Body, orbits: Orbit[]): void {
  const { painter, camera, hotspots } = frame;
  const lag = 1 - session.fraction;
  const drift = orbits.find(({ moon }) => !moon);
  const at = camera.toScreen(
    drift
      ? toward(
          { x: drift.centre_x, y: drift.centre_y },
          drift.angle - drift.turn * lag,
          drift.distance,
        )
      : body,
  );
  const radius = Math.max(SMALLEST[body.kind], body.radius * camera.scale);
  if (!camera.sees(at, radius * 4)) return;
  const figure = { body, at, radius };
  if (body.kind === "station") drawStation(frame, figure);
  else if (body.kind === "derelict") drawDerelict(frame, figure, isRaided(session, body.id));
  else if (body.kind === "gate") drawGate(frame, session, figure);
  else if (body.kind === "asteroids") drawAsteroids(frame, figure);
  else drawPlanet(frame, figure, !session.atlas.has("orbits"));
  for (const orbit of orbits) if (orbit.moon) drawMoon(frame, figure, orbit, lag);
  painter.labels.add(body.name, shifted(at, 0, radius * 1.35 + 14), palette.text);
  hotspots.add(at, radius + 6, "object", body.id);
}

export function drawBodies(frame: Frame, session: Session): void {
  const orbits = session.views.list("orbits", { system: session.ship.system });
  for (const body of session.bodies)
    drawBody(
      frame,
      session,
      body,
      orbits.filter(({ object }) => object === body.id),
    );
}
