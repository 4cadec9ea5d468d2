// What stands still in a room: its wall, doors, pillars, locker, airlock and fields.
import type { Door, Raid, Room, Thing } from "../../engine";
import { palette } from "../render/palette";
import { TURN, distance, polygon, shifted, toward } from "../render/plane";
import type { Frame } from "../render/scene";

const STEEL = 0x5f7bb8;
const DECK = 0x080d1f;
const PLATE = 70;
const CENTRE = { x: 0, y: 0 };

export const ROOM_LOOKS: Record<Room["kind"], { name: string; sign: string; color: number }> = {
  start: { name: "Entrance", sign: "", color: palette.muted },
  fight: { name: "Guarded room", sign: "!", color: palette.orange },
  cache: { name: "Cache", sign: "+", color: palette.amber },
  market: { name: "Black market", sign: "$", color: palette.violet },
  boss: { name: "Boss", sign: "B", color: palette.red },
  exit: { name: "Airlock", sign: "E", color: palette.green },
};

export const DOOR_COLORS: Record<Door["state"], number> = {
  open: palette.green,
  waiting: palette.muted,
  shut: palette.red,
  locked: palette.amber,
};

/** The deck, and the wall with a gap for each door. */
export function drawWalls(
  { painter, camera }: Frame,
  { room_radius, phase }: Raid,
  doors: Door[],
): void {
  const [at, radius] = [camera.toScreen(CENTRE), room_radius * camera.scale];
  const seam = { color: STEEL, alpha: 0.13, width: 1 };
  painter.fills.circle(at.x, at.y, radius).fill(DECK);
  for (let gap = (PLATE / 2) * camera.scale; gap < radius; gap += PLATE * camera.scale) {
    const half = Math.sqrt(radius ** 2 - gap ** 2);
    for (const side of [gap, -gap]) {
      painter.line(shifted(at, side, -half), shifted(at, side, half), seam);
      painter.line(shifted(at, -half, side), shifted(at, half, side), seam);
    }
  }
  const wall = { color: phase === "fighting" ? 0xc04a5e : STEEL, width: 2.5 };
  const gap = (angle: number): number =>
    (doors.find((door) => distance(door, toward(CENTRE, angle, room_radius)) < 1)?.radius ?? 0) /
    room_radius;
  for (const quarter of [0, 1, 2, 3]) {
    const [from, to] = [(quarter * TURN) / 4, ((quarter + 1) * TURN) / 4];
    const [start, sweep] = [from + gap(from), TURN / 4 - gap(from) - gap(to)];
    painter.arc(at, radius, wall, start, sweep);
    painter.arc(at, radius + 7, { color: STEEL, alpha: 0.25, width: 4 }, start, sweep);
  }
}

export function drawDoor({ painter, camera, time }: Frame, door: Door, beyond?: Room): void {
  const [at, radius] = [camera.toScreen(door), door.radius * camera.scale];
  const [color, out] = [DOOR_COLORS[door.state], Math.atan2(door.y, door.x)];
  const place = (along: number, across: number): typeof at =>
    toward(toward(at, out, along * radius), out + TURN / 4, across * radius);
  const frame = [place(-0.3, -1), place(0.4, -1), place(0.4, 1), place(-0.3, 1)];
  painter.fills.poly(frame).fill(palette.space);
  painter.glow(at, radius * 1.8, color, 0.25);
  painter.outline(frame, { color, width: 2 });
  if (door.state === "shut" || door.state === "locked")
    for (const bar of [-0.6, -0.2, 0.2, 0.6])
      painter.line(place(-0.3, bar), place(0.4, bar), { color, width: 2 });
  else {
    const tip = 0.2 + (door.state === "open" ? 0.1 * Math.sin(time * 5) : 0);
    painter.path([place(tip - 0.3, -0.4), place(tip, 0), place(tip - 0.3, 0.4)], { color });
  }
  if (door.state === "shut" || !beyond) return;
  const sign = door.state === "locked" ? `Needs key ${door.lock}` : ROOM_LOOKS[beyond.kind].name;
  const inset = 18 + 34 * Math.abs(Math.cos(out));
  painter.labels.add(sign, toward(place(-0.3, 0), out, -inset), color, beyond.visited ? 0.5 : 1);
}

export function drawFixture({ painter, camera, time }: Frame, thing: Thing): void {
  const [at, radius] = [camera.toScreen(thing), thing.radius * camera.scale];
  if (thing.kind === "pillar") {
    painter.fills.circle(at.x, at.y, radius).fill(0x161f3d);
    painter.arc(at, radius, { color: STEEL, width: 2 });
    painter.outline(polygon(at, Array(6).fill(radius * 0.55), 0), { color: STEEL, alpha: 0.4 });
  } else if (thing.kind === "field") {
    painter.glow(at, radius * 1.5, palette.violet, 0.2);
    painter.dashedRing(at, radius, { color: palette.violet, width: 2 }, time);
  } else {
    const isLocker = thing.kind === "locker";
    const color = isLocker ? palette.amber : palette.green;
    painter.glow(at, radius * 2.4, color, 0.4 + 0.15 * Math.sin(time * 3));
    for (const size of [radius, radius / 2])
      painter.outline(polygon(at, Array(isLocker ? 4 : 8).fill(size), TURN / 8), {
        color,
        width: 2,
      });
    painter.labels.add(isLocker ? "Locker" : "Airlock", shifted(at, 0, radius + 14), color);
  }
}
