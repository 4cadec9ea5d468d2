// The room that the drone is in, seen whole.
import type { Raid, Thing, WorldEvent } from "../../engine";
import type { Game } from "../game";
import { Camera } from "../render/camera";
import { type Point, bearing, between, distance, shifted } from "../render/plane";
import type { Frame, Scene } from "../render/scene";
import { drawDrone, drawEnemy, drawShot } from "./fighters";
import { drawDoor, drawFixture, drawWalls } from "./fixtures";
import { Sparks } from "./sparks";

type Mover = Point & { vx: number; vy: number; radius: number };

/** In screen pixels: the status bar's height, and the room left for the doors' signs. */
const [BAR, MARGIN] = [56, 34];
/** How quickly a body is drawn toward where it should be, a second. */
const EASING = 22;
const DRONE = 0;

export class RoomScene implements Scene {
  readonly camera = new Camera(1, 0.1, 4);
  /** Where the drone and each enemy were last drawn, by number. */
  private readonly places = new Map<number, Point>();
  private readonly noses = new Map<number, number>();
  private readonly sparks = new Sparks();
  private room = 0;
  private time = 0;

  constructor(private readonly game: Game) {}

  get drone(): Point {
    return this.places.get(DRONE) ?? { x: 0, y: 0 };
  }

  draw(frame: Frame): void {
    const { raid, session, controls } = this.game;
    if (!raid) return;
    if (raid.room !== this.room) this.places.clear();
    const share = 1 - Math.exp(-EASING * (frame.time - this.time));
    [this.room, this.time] = [raid.room, frame.time];
    this.fit(raid);

    const doors = session.views.list("raid_doors").filter(({ room }) => room === raid.room);
    const rooms = session.views.list("raid_rooms");
    drawWalls(frame, raid, doors);
    for (const door of doors)
      drawDoor(
        frame,
        door,
        rooms.find(({ room }) => room === door.to),
      );
    for (const thing of session.views.list("raid_things")) {
      if (thing.kind === "enemy")
        drawEnemy(frame, thing, this.ease(thing.number, thing, raid, share), this.nose(thing));
      else if (thing.kind === "shot" || thing.kind === "enemy_shot")
        drawShot(frame, thing, this.ahead(thing, raid));
      else drawFixture(frame, thing);
    }
    const byHand = session.pilot === "none";
    const aim = byHand ? Math.atan2(controls.aim.y, controls.aim.x) : raid.aim;
    drawDrone(frame, raid, this.ease(DRONE, raid, raid, share), aim);
    this.sparks.draw(frame);
  }

  /** The trigger follows the button itself, and not clicks. */
  click(): void {}

  hear(event: WorldEvent): void {
    this.sparks.hear(event, this.time);
  }

  private fit({ room_radius }: Raid): void {
    const { width, height } = this.camera.screen;
    const scale = (Math.min(width, height - BAR) / 2 - MARGIN) / room_radius;
    const shake = this.sparks.shake(this.time);
    this.camera.scale = Math.max(scale, 0.01);
    this.camera.centre = { x: shake.x, y: shake.y - BAR / 2 / this.camera.scale };
  }

  /** Space is drawn a tick behind. A fight is drawn ahead, so that the drone answers at once. */
  private ahead(mover: Mover, { room_radius }: Raid): Point {
    const { session } = this.game;
    const seconds = session.seconds(session.fraction);
    const [centre, place] = [
      { x: 0, y: 0 },
      shifted(mover, mover.vx * seconds, mover.vy * seconds),
    ];
    const reach = (room_radius - mover.radius) / distance(centre, place);
    return reach < 1 ? between(centre, place, reach) : place;
  }

  /** An enemy faces the drone, but keeps to the line of a lunge once it has begun to wind up. */
  private nose(enemy: Thing): number {
    if (enemy.marks.includes("dashing")) return Math.atan2(enemy.vy, enemy.vx);
    const kept = enemy.marks.includes("winding_up") ? this.noses.get(enemy.number) : undefined;
    const nose = kept ?? bearing(enemy, this.drone);
    this.noses.set(enemy.number, nose);
    return nose;
  }

  private ease(number: number, mover: Mover, raid: Raid, share: number): Point {
    const goal = this.ahead(mover, raid);
    const place = between(this.places.get(number) ?? goal, goal, share);
    this.places.set(number, place);
    return place;
  }
}
