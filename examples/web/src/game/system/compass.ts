// Two rings of pointers around the ship: to what is out of sight, and along the scan's signals.
import type { Stroke } from "../render/painter";
import { palette } from "../render/palette";
import { type Point, shifted, toward } from "../render/plane";
import type { Frame } from "../render/scene";
import type { Session } from "../session/session";
import type { Signals } from "../session/signals";
import { KIND_COLORS } from "./bodies";

const SIGNAL_RING = 115;

export const compassRing = ({ camera }: Frame): number =>
  Math.min(camera.middle.x, camera.middle.y) * 0.62;

export function drawChevron({ painter }: Frame, tip: Point, angle: number, stroke: Stroke): void {
  painter.path([toward(tip, angle + 2.45, 11), tip, toward(tip, angle - 2.45, 11)], stroke);
}

export function drawCompass(frame: Frame, session: Session, ship: Point): void {
  const { painter, camera, hotspots } = frame;
  const ring = compassRing(frame);
  // The route's gate goes first, since a label gives way to earlier ones.
  const bearings = session.views.list("compass").toSorted((a, b) => +b.next - +a.next);
  for (const { object, bearing, kind, next } of bearings) {
    const body = session.body(object);
    if (!body) continue;
    if (next)
      painter.arc(camera.toScreen(body), body.radius * camera.scale + 18, { color: palette.green });
    if (camera.sees(camera.toScreen(body), -20)) continue;
    const color = next ? palette.green : KIND_COLORS[kind];
    const tip = toward(ship, bearing, ring);
    drawChevron(frame, tip, bearing, { color, width: next ? 3 : 2 });
    const beyond = shifted(tip, Math.cos(bearing) * 50, Math.sin(bearing) * 22);
    if (kind !== "asteroids") painter.labels.add(body.name, beyond, color);
    hotspots.add(tip, 16, "object", object);
  }
}

export function drawSignals(frame: Frame, signals: Signals, ship: Point): void {
  const { painter, hotspots, time } = frame;
  let crowd = 0;
  signals.all.forEach((echo, index, all) => {
    // Signals of nearly one bearing stand in a line, so that each can be clicked.
    crowd = index > 0 && echo.bearing - all[index - 1].bearing < 0.2 ? (crowd + 1) % 3 : 0;
    const promising = signals.isPromising(echo);
    const color = promising ? palette.amber : palette.muted;
    const at = toward(ship, echo.bearing, SIGNAL_RING + 27 * crowd);
    painter.dot(at, 2.5, color);
    for (let wave = 0; wave < 3; wave++) {
      const alpha = promising ? 0.6 + 0.35 * Math.sin(time * 3 + wave) : 0.3;
      painter.arc(at, 7 + 5 * wave, { color, alpha, width: 1.5 }, echo.bearing - 0.7, 1.4);
    }
    hotspots.add(toward(at, echo.bearing, 6), 14, "echo", index);
  });
}
