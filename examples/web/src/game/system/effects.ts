// What an event leaves on the screen for a moment: a ripple, sparks or a blast.
import type { WorldEvent } from "../../engine";
import { palette } from "../render/palette";
import { type Point, TURN, scatter, toward } from "../render/plane";
import type { Frame } from "../render/scene";
import type { Session } from "../session/session";

interface Effect {
  at: Point;
  color: number;
  seconds: number;
  /** In pixels. */
  reach: number;
  /** With none, it is a ring. */
  sparks: number;
}

/** At ×16 a fight brings more events than are worth drawing. */
const MOST = 40;

const ripple = (at: Point, color: number): Effect => ({
  at,
  color,
  seconds: 1.5,
  reach: 100,
  sparks: 0,
});
const strike = (at: Point, color: number): Effect => ({
  at,
  color,
  seconds: 0.35,
  reach: 22,
  sparks: 6,
});

function effectOf(session: Session, event: WorldEvent): Effect | undefined {
  const { ship } = session;
  if (event.kind === "wrecked" && event.system === ship.system)
    return { at: event, color: palette.orange, seconds: 1.2, reach: 80, sparks: 26 };
  if (!session.concernsHelm(event)) return undefined;
  switch (event.kind) {
    case "discovered":
      return session.body(event.object) && ripple(event, palette.amber);
    case "tether_touched":
      return ripple(event, palette.cyan);
    case "scanned":
    case "answered":
      return ripple(ship, palette.text);
    case "gate_woken":
      return { ...ripple(session.body(event.gate) ?? ship, palette.violet), reach: 320 };
    case "hit":
      return strike(event, palette.amber);
    case "damaged":
      return strike(ship, ship.shields ? palette.cyan : palette.red);
    default:
      return undefined;
  }
}

export class Effects {
  private running: (Effect & { start: number; seed: number })[] = [];

  hear(session: Session, event: WorldEvent, start: number): void {
    const effect = effectOf(session, event);
    if (effect)
      this.running = [...this.running, { ...effect, start, seed: event.sequence }].slice(-MOST);
  }

  clear(): void {
    this.running = [];
  }

  draw({ painter, camera, time }: Frame): void {
    this.running = this.running.filter(({ start, seconds }) => time - start < seconds);
    for (const { at, color, seconds, reach, sparks, start, seed } of this.running) {
      const [centre, age] = [camera.toScreen(at), (time - start) / seconds];
      const stroke = { color, alpha: 1 - age, width: 2 };
      if (sparks) painter.glow(centre, reach, color, (1 - age) ** 2);
      else painter.arc(centre, 10 + reach * age, stroke);
      for (let spark = 0; spark < sparks; spark++) {
        const far = reach * Math.sqrt(age) * (0.4 + scatter(spark, seed % 89));
        const angle = scatter(seed, spark) * TURN;
        painter.line(toward(centre, angle, far * 0.7), toward(centre, angle, far), {
          ...stroke,
          width: 1.2,
        });
      }
    }
  }
}
