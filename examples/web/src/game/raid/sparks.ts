// What a raid's events leave on the screen for a moment.
import type { WorldEvent } from "../../engine";
import { palette } from "../render/palette";
import { type Point, TURN, scatter, toward } from "../render/plane";
import type { Frame } from "../render/scene";

interface Look {
  color: number;
  /** In px, for an event that gives none. */
  radius: number;
  seconds: number;
  splinters: number;
}

const LOOKS: Partial<Record<WorldEvent["kind"], Look>> = {
  enemy_hit: { color: palette.white, radius: 24, seconds: 0.18, splinters: 4 },
  enemy_destroyed: { color: palette.orange, radius: 80, seconds: 0.55, splinters: 14 },
  drone_hit: { color: palette.red, radius: 60, seconds: 0.35, splinters: 8 },
  drone_dashed: { color: palette.cyan, radius: 36, seconds: 0.25, splinters: 0 },
  ability_used: { color: palette.cyan, radius: 0, seconds: 0.45, splinters: 24 },
  field_pulsed: { color: palette.violet, radius: 0, seconds: 0.25, splinters: 0 },
  room_entered: { color: palette.cyan, radius: 70, seconds: 0.5, splinters: 0 },
};

const SHAKE_SECONDS = 0.25;
const calm = matchMedia("(prefers-reduced-motion)");

export class Sparks {
  private sparks: (Look & { place: Point; born: number })[] = [];
  private hitAt = -Infinity;

  hear(event: WorldEvent, time: number): void {
    const look = LOOKS[event.kind];
    if (event.kind === "room_entered") this.sparks = [];
    if (event.kind === "drone_hit") this.hitAt = time;
    if (!look || !("x" in event)) return;
    const radius = "radius" in event ? event.radius : look.radius;
    this.sparks.push({ ...look, radius, place: event, born: time });
  }

  /** How far a hit throws the camera. */
  shake(time: number): Point {
    const force = calm.matches ? 0 : Math.max(0, 1 - (time - this.hitAt) / SHAKE_SECONDS);
    return toward({ x: 0, y: 0 }, time * 90, 7 * force);
  }

  draw({ painter, camera, time }: Frame): void {
    this.sparks = this.sparks.filter(({ born, seconds }) => time - born < seconds);
    for (const { place, radius, color, born, seconds, splinters } of this.sparks) {
      const alpha = 1 - (time - born) / seconds;
      const [at, reach] = [camera.toScreen(place), radius * camera.scale * (1 - alpha ** 3)];
      painter.glow(at, reach * 1.3, color, alpha * 0.3);
      painter.arc(at, reach, { color, alpha: alpha * 0.7, width: 2 });
      for (let i = 0; i < splinters; i++) {
        const angle = scatter(born, i) * TURN;
        painter.line(toward(at, angle, reach * 0.7), toward(at, angle, reach), { color, alpha });
      }
    }
  }
}
