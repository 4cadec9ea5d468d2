// A gate, as its state shows: turning, asleep or in pieces.
import type { Gate } from "../../engine";
import { blend, palette } from "../render/palette";
import { TURN, scatter, shifted, toward } from "../render/plane";
import type { Frame } from "../render/scene";
import { gateTrouble, gateWith } from "../session/gates";
import type { Session } from "../session/session";
import type { Figure } from "./bodies";

export const GATE_COLORS = {
  operational: palette.violet,
  dormant: palette.amber,
  broken: palette.red,
};

function drawRings(
  { painter }: Frame,
  { body, at, radius }: Figure,
  color: number,
  spin: number,
): void {
  for (let i = 0; i < 3; i++) {
    painter.arc(at, radius, { color, width: 2.4 }, spin / 2 + (i * TURN) / 3, 1.7);
    painter.arc(at, radius * 0.6, { color, alpha: 0.8 }, -spin * 1.4 + (i * TURN) / 3, 1.2);
  }
  const tip = toward(at, body.facing, radius + 11);
  const barbs = [2.4, -2.4].map((turn) => toward(tip, body.facing + turn, 7));
  painter.path([barbs[0], tip, barbs[1]], { color, width: 1.8 });
}

/** The pieces draw together as the ore comes in. */
function drawWreck({ painter, time }: Frame, { body, at, radius }: Figure, gate: Gate): void {
  const color = GATE_COLORS.broken;
  const mended = gate.ore_delivered / (gate.ore_delivered + gate.ore_missing || 1);
  for (let piece = 0; piece < 5; piece++) {
    const angle = (piece * TURN) / 5 + scatter(body.id, piece) * 0.3;
    const adrift = (1 - mended) * radius * (0.3 + 0.12 * Math.sin(time + piece * 2));
    painter.arc(
      toward(at, angle + scatter(piece) * 2, adrift),
      radius,
      { color, width: 2.4 },
      angle,
      0.8,
    );
  }
  const flash = Math.floor(time * 6);
  if (scatter(flash, body.id % 97) < 0.3)
    painter.glow(toward(at, scatter(flash) * TURN, radius), 9, palette.amber);
  if (gate.ore_delivered) painter.progress(at, radius + 9, mended, palette.amber);
}

export function drawGate(frame: Frame, session: Session, figure: Figure): void {
  const { painter, time } = frame;
  const { body, at, radius } = figure;
  const gate = gateWith(session, body.id);
  const lanes = session.views.list("chart", { system: body.system });
  if (lanes.some((lane) => lane.id === body.lane && lane.open)) {
    painter.glow(at, radius * 2.4, GATE_COLORS.operational, 0.8);
    return drawRings(frame, figure, GATE_COLORS.operational, time);
  }
  const trouble = gate && gateTrouble(gate);
  const color = trouble ? GATE_COLORS[gate.state] : palette.red;
  const breath = gate?.state === "dormant" ? 0.15 * Math.sin(time * 1.2) : 0;
  painter.glow(at, radius * 2.4, color, 0.22 + breath);
  if (gate?.state === "broken") drawWreck(frame, figure, gate);
  else drawRings(frame, figure, blend(color, palette.space, 0.35), 0);
  if (trouble) painter.labels.add(trouble, shifted(at, 0, radius * 1.35 + 30), color);
}
