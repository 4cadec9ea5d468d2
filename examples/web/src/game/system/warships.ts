// The warships in sight, and the ghosts of the ships that were.
import type { Blip, Warship } from "../../engine";
import { palette } from "../render/palette";
import { type Point, bearing, scatter, shifted, toward } from "../render/plane";
import type { Frame } from "../render/scene";
import { AGES, blipColor, blipName, blipWith, isHostile } from "../session/contacts";
import { recordsOf, warshipColor, warshipsOf } from "../session/contacts";
import type { Session } from "../session/session";
import { compassRing, drawChevron } from "./compass";
import { drawFoldCharge } from "./folds";
import { SHAPES, coasted, drawExhaust, hull, mirrored } from "./ships";

const UNREADABLE = mirrored(1.1, [[Math.PI / 2, 0.7]], 1.1);
const OUTLINES = [
  mirrored(
    1.4,
    [
      [1.2, 0.4],
      [2.2, 1.25],
    ],
    0.3,
  ),
  mirrored(
    0.4,
    [
      [0.35, 1.35],
      [1.9, 0.9],
    ],
    1,
  ),
  mirrored(
    1,
    [
      [1.05, 1],
      [2.1, 1],
    ],
    1,
  ),
  mirrored(
    1.5,
    [
      [0.9, 0.45],
      [1.3, 1.2],
      [2.7, 0.8],
    ],
    0.4,
  ),
];

/** Each doctrine has an outline, whatever a mod has added. */
function outlineOf({ atlas }: Session, doctrine: string | null): number[][] {
  const index = atlas.catalog("doctrines").findIndex(({ key }) => key === doctrine);
  return index < 0 ? UNREADABLE : OUTLINES[index % OUTLINES.length];
}

const sizeOf = ({ camera }: Frame): number => Math.max(9, 26 * camera.scale);

/** Shields, armour and hull, as one bar. */
function drawCondition({ painter }: Frame, at: Point, blip: Blip): void {
  const pixels = 30 / (blip.max_hull + blip.max_armour + blip.max_shields);
  let from = shifted(at, -15, 0);
  painter.line(from, shifted(at, 15, 0), { color: palette.muted, alpha: 0.2, width: 2 });
  for (const [left, color] of [
    [blip.hull, palette.green],
    [blip.armour, palette.amber],
    [blip.shields, palette.cyan],
  ]) {
    const to = shifted(from, left * pixels, 0);
    painter.line(from, to, { color, alpha: 0.65, width: 2 });
    from = to;
  }
}

function drawWarship(frame: Frame, session: Session, warship: Warship, at: Point): void {
  const { painter, hotspots, time } = frame;
  const color = warshipColor(warship);
  const leads = warship.leader === warship.id;
  const size = sizeOf(frame) * (leads ? 1.2 : 0.75);
  if (warship.folding) return painter.glow(at, size * 5, palette.magenta);
  if (warship.fold_tick) drawFoldCharge(frame, at, 0.5);
  drawExhaust(frame, at, warship.heading, (size * Math.hypot(warship.vx, warship.vy)) / 130, color);
  painter.glow(at, size * 2.2, color, 0.2);
  painter.outline(hull(outlineOf(session, warship.doctrine), at, warship.heading, size), {
    color,
    width: 1.6,
  });
  if (warship.stance === "watching")
    painter.glow(
      toward(at, warship.heading, size * 0.4),
      6,
      palette.red,
      0.7 + 0.3 * Math.sin(time * 2),
    );
  hotspots.add(at, size + 5, "contact", warship.id);
  const blip = blipWith(session, warship.id);
  if (blip?.shown.includes("battle") && (leads || blip.hull < blip.max_hull))
    drawCondition(frame, shifted(at, 0, -size - 9), blip);
  if (blip && leads) painter.labels.add(blipName(blip), shifted(at, 0, size + 22), color);
}

function drawGrapple({ painter, time }: Frame, from: Point, to: Point): void {
  painter.line(from, to, { color: palette.red, alpha: 0.2, width: 9 });
  painter.dashes([to, from], { color: palette.red, width: 2 }, time * 40);
  painter.dashedRing(to, 24, { color: palette.red, width: 2 }, time);
}

/** `own` is where the ship at the helm is on the screen. A pack that is off it gets a pointer. */
export function drawWarships(frame: Frame, session: Session, own: Point): void {
  for (const warship of warshipsOf(session)) {
    const at = frame.camera.toScreen(coasted(warship, -session.lag));
    const leads = warship.leader === warship.id;
    if (leads && warship.stance === "grappling" && warship.target === session.ship.id)
      drawGrapple(frame, at, own);
    if (frame.camera.sees(at, 20)) drawWarship(frame, session, warship, at);
    else if (leads || isHostile(warship)) {
      const angle = bearing(own, at);
      const tip = toward(own, angle, compassRing(frame) - 26);
      drawChevron(frame, tip, angle, { color: warshipColor(warship), width: 2 });
      frame.hotspots.add(tip, 14, "contact", warship.id);
    }
  }
}

/** A record stays where its ship was last seen, and shows which way that was going. */
export function drawRecords(frame: Frame, session: Session): void {
  const { painter, camera, hotspots, time } = frame;
  const size = sizeOf(frame);
  for (const blip of recordsOf(session)) {
    const at = camera.toScreen(blip);
    if (!camera.sees(at, 60)) continue;
    const flicker = 0.9 + 0.1 * Math.sin(time * 3 + 9 * scatter(blip.id));
    const stroke = {
      color: blipColor(session, blip),
      alpha: Math.sqrt(blip.strength) * flicker,
      width: 1.1,
    };
    const shape = blip.kind === "warship" ? outlineOf(session, blip.doctrine) : SHAPES.dart;
    painter.outline(hull(shape, at, blip.heading, size), stroke);
    painter.dashedRing(at, size * 2, stroke);
    painter.dashes([at, camera.toScreen(coasted(blip, 1))], stroke);
    const label = `${blipName(blip)} · ${AGES[blip.age].toLowerCase()}`;
    painter.labels.add(label, shifted(at, 0, size * 2 + 12), stroke.color, stroke.alpha);
    hotspots.add(at, size * 2, "contact", blip.id);
  }
}
