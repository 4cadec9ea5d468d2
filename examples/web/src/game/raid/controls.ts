// Flying the drone: what the hands hold, and the commands that bring the world into line with it.
import type { Command } from "../../engine";
import type { Game } from "../game";
import { isPassing } from "../link/mirror";
import type { Point } from "../render/plane";
import { command } from "../session/orders";

type Pad = [west: string, east: string, north: string, south: string];

const MOVING: Pad = ["KeyA", "KeyD", "KeyW", "KeyS"];
const AIMING: Pad = ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown"];
const TRIGGERS = ["Mouse0", ...AIMING];

const ACTIONS: Record<string, Command> = {
  Space: command("drone_dash"),
  Mouse2: command("drone_dash"),
  KeyE: command("drone_ability"),
  KeyR: command("drone_repair"),
  KeyX: command("decline_offer"),
};

/** As the player is told them. */
export const FLYING_KEYS = {
  "W A S D": "Move",
  "Mouse, arrows": "Aim and fire",
  "Space, right click": "Dash",
};

export class DroneControls {
  /** Where the gun should point. */
  aim: Point = { x: 1, y: 0 };
  /** On the screen, unless the arrows aimed last. */
  pointer: Point | undefined;
  private readonly held = new Set<string>();
  /** The parameters that each control was last given. */
  private readonly sent = new Map<string, string>();
  /** The trigger stays down to the end of the tick that it was pulled in, so that a tap fires. */
  private pulledAt = -1;
  private tick = -1;

  constructor(private readonly game: Game) {}

  /** Takes a key's code, or "Mouse" and a button. Tells whether that is one of the drone's. */
  press(code: string): boolean {
    const { session } = this.game;
    const card = /^Digit[1-9]$/.test(code);
    if (card) this.take(Number(code.at(-1)) - 1);
    else if (code in ACTIONS) this.act(ACTIONS[code]);
    else if (MOVING.includes(code) || TRIGGERS.includes(code)) {
      this.held.add(code);
      if (TRIGGERS.includes(code)) this.pulledAt = session.tick;
      this.send();
    } else return false;
    return true;
  }

  release(code: string): void {
    if (this.held.delete(code) && this.game.raid) this.send();
  }

  releaseAll(): void {
    this.held.clear();
    this.pulledAt = -1;
    if (this.game.raid) this.send();
  }

  /** For each frame. The aim goes out once a tick at most, which keeps within a relay's limits. */
  follow(): void {
    const { raid, session } = this.game;
    if (!raid || session.pilot !== "none") return this.sent.clear();
    this.turn();
    if (session.tick !== this.tick && session.speed) this.send();
    this.tick = session.tick;
  }

  private direction([west, east, north, south]: Pad): Point {
    const down = (code: string): number => Number(this.held.has(code));
    return { x: down(east) - down(west), y: down(south) - down(north) };
  }

  private turn(): void {
    const { camera, drone } = this.game.room;
    const arrows = this.direction(AIMING);
    if (arrows.x || arrows.y) [this.aim, this.pointer] = [arrows, undefined];
    if (!this.pointer) return;
    const { x, y } = camera.toScene(this.pointer);
    this.aim = { x: Math.round(x - drone.x), y: Math.round(y - drone.y) };
  }

  private send(): void {
    const firing =
      TRIGGERS.some((code) => this.held.has(code)) || this.pulledAt === this.game.session.tick;
    this.turn();
    this.hold(command("drone_move", this.direction(MOVING)));
    if (firing) this.hold(command("drone_aim", this.aim));
    this.hold(command("drone_fire", { firing }));
  }

  private hold(control: Command): void {
    const params = JSON.stringify(control.params);
    if (this.sent.get(control.method) === params) return;
    this.sent.set(control.method, params);
    this.game.session.give(control, (why) => isPassing(why) && this.sent.delete(control.method));
  }

  /** A refusal passes in silence, since the gauges show what is ready. */
  private act(action: Command): void {
    this.hold(command("drone_aim", this.aim));
    this.game.session.give(action);
  }

  private take(card: number): void {
    const upgrade = this.game.session.views.list("raid_offer").at(card)?.upgrade;
    if (upgrade) this.game.give(command("take_upgrade", { upgrade }));
  }
}
