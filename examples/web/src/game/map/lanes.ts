// Lanes, tinted by their last-heard danger: solid where the player can fly them, and else dashed.
import type { GateState } from "../../engine";
import type { Rows } from "../link/link";
import { dangerColor, palette } from "../render/palette";
import { type Point, along, shifted } from "../render/plane";
import type { Frame } from "../render/scene";
import type { Atlas } from "../session/atlas";
import { isDead } from "../session/gates";
import { GATE_COLORS } from "../system/gates";
import type { Light } from "./lights";
import { DETAIL_SCALE } from "./stars";

const BRIGHTNESS = { unexplored: 0.55, frontier: 0.85, travelled: 1 };

function drawCross({ painter }: Frame, at: Point): void {
  for (const lean of [-5, 5])
    painter.line(shifted(at, -5, lean), shifted(at, 5, -lean), { color: palette.red });
}

/** A ring at the end that is at fault: whole if its gate is dormant, and in halves if broken. */
function drawDeadGate({ painter }: Frame, at: Point, state: GateState): void {
  if (!isDead(state)) return;
  const stroke = { color: GATE_COLORS[state], width: 1.8 };
  if (state === "dormant") return painter.arc(at, 5, stroke);
  for (const start of [-0.3, Math.PI - 0.3]) painter.arc(at, 5.5, stroke, start, 2.1);
}

export function drawLanes(
  frame: Frame,
  atlas: Atlas,
  { count, columns }: Rows<"chart">,
  light: Light,
): void {
  const { painter, camera, hotspots } = frame;
  for (let row = 0; row < count; row++) {
    const state = columns.state(row);
    const stroke = {
      color: dangerColor(columns.danger(row)),
      // The route is drawn over its lanes.
      alpha: columns.on_route(row) ? 0.3 : BRIGHTNESS[state] * light(columns.id(row)),
      width: state === "travelled" ? 2.4 : 1.6,
    };
    if (camera.scale < DETAIL_SCALE) {
      const ends = [columns.a(row), columns.b(row)].map((id) => camera.toScreen(atlas.star(id)));
      painter.path(ends, { ...stroke, width: 1 });
      continue;
    }
    const path = atlas
      .lanePath(columns.id(row), columns.a(row), columns.b(row))
      .map(camera.toScreen);
    const [a, b] = [columns.gate_a(row), columns.gate_b(row)];
    const dead = isDead(a) || isDead(b);
    if (columns.open(row) || (state === "unexplored" && !dead)) painter.path(path, stroke);
    else painter.dashes(path, stroke);
    for (let share = 0.2; share < 0.85; share += 0.075)
      hotspots.add(along(path, share), 6, "lane", columns.id(row));
    drawDeadGate(frame, along(path, 0.3), a);
    drawDeadGate(frame, along(path, 0.7), b);
    if (!dead && columns.closures(row).includes("ships")) drawCross(frame, along(path, 0.5));
  }
}
