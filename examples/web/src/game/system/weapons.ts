// Beams and shots, the ranges of the ship's weapons and scanner, and the marks on its targets.
import type { Shot } from "../../engine";
import { blend, palette } from "../render/palette";
import { type Point, TURN, bearing, between, distance, toward } from "../render/plane";
import type { Frame } from "../render/scene";
import { hueColor, playerOf } from "../session/company";
import { blipWith, warshipsOf } from "../session/contacts";
import type { Session } from "../session/session";
import { coasted } from "./ships";

function drawShot({ painter, camera }: Frame, session: Session, shot: Shot): void {
  const color = shot.player ? hueColor(playerOf(session, shot.player).hue) : palette.red;
  const core = blend(color, palette.white, 0.3);
  const [from, to] = [shot, { x: shot.end_x, y: shot.end_y }].map(camera.toScreen);
  if (shot.beam) {
    painter.line(from, to, { color, alpha: 0.16, width: 4 });
    painter.line(from, to, { color: core, alpha: 0.8, width: 1.2 });
    return painter.glow(to, 12, color, 0.5);
  }
  const at = between(from, to, session.fraction);
  painter.flare(at, bearing(from, to), Math.max(18, distance(from, to)), { color, width: 9 });
  painter.dot(at, 1.6, core);
}

export function drawShots(frame: Frame, session: Session): void {
  for (const shot of session.views.list("shots", { system: session.ship.system }))
    drawShot(frame, session, shot);
}

/** The weapons' reach shows only while there is something to fire at. */
export function drawRanges({ painter, camera }: Frame, session: Session, own: Point): void {
  const { views, atlas, ship } = session;
  if (atlas.has("fog"))
    painter.dashedRing(own, ship.scanner_range * camera.scale, {
      color: palette.muted,
      alpha: 0.3,
    });
  const arms = views.find("arms");
  if (arms?.reach && (arms.target || warshipsOf(session).length))
    painter.arc(own, arms.reach * camera.scale, { color: palette.red, alpha: 0.22, width: 1 });
  if (arms?.shields) {
    const alpha = (0.5 * arms.shields) / arms.max_shields;
    painter.arc(own, Math.max(17, ship.radius * camera.scale * 1.7), {
      color: palette.cyan,
      alpha,
    });
  }
}

function drawBrackets(
  frame: Frame,
  session: Session,
  id: number,
  color: number,
  radius: number,
): void {
  const blip = id ? blipWith(session, id) : undefined;
  if (blip?.system !== session.ship.system) return;
  const age = blip.age === "live" ? -session.secondsUntil(blip.tick) - session.lag : 0;
  const at = frame.camera.toScreen(coasted(blip, age));
  const reach = Math.max(radius, radius * frame.camera.scale * 2.5);
  for (let corner = 0.5; corner < 4; corner++) {
    const angle = (corner * TURN) / 4;
    const tip = toward(at, angle, reach);
    const arm = (turn: number): Point => toward(tip, angle + (turn * 3 * TURN) / 8, 7);
    frame.painter.path([arm(-1), tip, arm(1)], { color, width: 1.5 });
  }
}

/** White on the contact that the player has `chosen`, and red on the one under fire. */
export function drawTargets(frame: Frame, session: Session, chosen: number): void {
  drawBrackets(frame, session, chosen, palette.white, 30);
  drawBrackets(frame, session, session.views.find("arms")?.target ?? 0, palette.red, 24);
}
