// The ship's own system. A click flies there, or docks at, mines or jumps through what is there.
import type { WorldEvent } from "../../engine";
import type { Game } from "../game";
import { Camera } from "../render/camera";
import { palette } from "../render/palette";
import { type Point, TURN, bearing } from "../render/plane";
import type { Frame, Scene, Subject } from "../render/scene";
import { playerOf } from "../session/company";
import { command, orderFor } from "../session/orders";
import { drawBody } from "./bodies";
import { drawBoundary, drawCourse } from "./bounds";
import { Companions } from "./companions";
import { drawCompass, drawSignals } from "./compass";
import { drawShip, drawTraders, shipPlace } from "./ships";
import { drawLane, drawSky } from "./sky";

const RIPPLE_SECONDS = 1.5;

export class SystemScene implements Scene {
  readonly camera = new Camera(0.11, 0.012, 1.5);
  /** The nose swings round, where the library's heading jumps. */
  private heading = 0;
  private time = 0;
  private ripples: { at: Point; start: number; color: number }[] = [];
  private readonly companions: Companions;

  constructor(private readonly game: Game) {
    this.companions = new Companions(game.session);
  }

  draw(frame: Frame): void {
    const { session } = this.game;
    const { ship, views, signals } = session;
    this.turn(frame.time);
    if (ship.state === "crossing") return this.drawCrossing(frame);

    const place = shipPlace(session);
    if (this.camera.following) this.camera.centre = place;
    const at = this.camera.toScreen(place);
    drawSky(frame, views.read("systems", { target: ship.system })[0]);
    drawBoundary(frame, views.list("boundary"));
    drawCourse(frame, place, views.list("course"));
    const lanes = views.list("chart", { target: ship.system });
    for (const body of views.list("objects", { target: ship.system }))
      drawBody(
        frame,
        body,
        lanes.some((lane) => lane.id === body.lane && lane.open),
      );
    drawTraders(frame, session);
    this.companions.draw(frame, at);
    drawCompass(frame, session, at);
    drawSignals(frame, signals, at);
    this.drawMiningBeam(frame, at);
    drawShip(frame, at, this.heading, ship, playerOf(session, ship.player));
    this.drawRipples(frame);
  }

  click(at: Point, subject: Subject | undefined): void {
    const { game } = this;
    const body = subject?.kind === "object" && game.session.body(subject.id);
    const echo = subject?.kind === "echo" && game.session.signals.all[subject.id];
    if (subject?.kind === "trader") game.openTrader(subject.id);
    else if (body) game.give(orderFor(body).command);
    else if (echo) game.session.signals.follow(echo);
    else game.give(command("fly_to", at));
  }

  hear(event: WorldEvent): void {
    const start = this.time;
    this.companions.hear(event, start);
    if (event.kind === "discovered") this.ripples.push({ at: event, start, color: palette.amber });
    if (event.kind === "tether_touched")
      this.ripples.push({ at: event, start, color: palette.cyan });
    if (event.kind !== "entered_system") return;
    this.ripples = [];
    this.camera.following = true;
  }

  /** Shows the ship and all that has been discovered. */
  showAll(): void {
    const { ship, views } = this.game.session;
    const places = [ship, ...views.list("objects")];
    const reach = Math.max(5500, ...places.map(({ x, y }) => Math.hypot(x, y)));
    this.camera.lookAt({ x: 0, y: 0 });
    this.camera.zoom((this.camera.middle.y - 90) / reach / this.camera.scale);
  }

  private turn(time: number): void {
    const gap = this.game.session.ship.heading - this.heading;
    this.heading += (gap - TURN * Math.round(gap / TURN)) * Math.min(1, (time - this.time) * 12);
    this.time = time;
  }

  private drawCrossing(frame: Frame): void {
    const { ship, atlas } = this.game.session;
    const heading = bearing(atlas.star(ship.system), atlas.star(ship.to));
    drawLane(frame, heading, ship.crossed);
    const racing = { ...ship, vx: 2 * ship.boost_speed, vy: 0, charge: 0 };
    drawShip(frame, this.camera.middle, heading, racing, playerOf(this.game.session, ship.player));
  }

  private drawMiningBeam({ painter, camera, time }: Frame, from: Point): void {
    const { session } = this.game;
    const cluster = session.ship.state === "mining" && session.body(session.ship.target);
    if (!cluster) return;
    const alpha = 0.7 + 0.3 * Math.sin(time * 18);
    painter.line(from, camera.toScreen(cluster), { color: palette.amber, alpha, width: 2 });
    painter.glow(camera.toScreen(cluster), 14, palette.amber, alpha);
  }

  private drawRipples({ painter, camera, time }: Frame): void {
    this.ripples = this.ripples.filter(({ start }) => time - start < RIPPLE_SECONDS);
    for (const { at, start, color } of this.ripples) {
      const age = (time - start) / RIPPLE_SECONDS;
      painter.arc(camera.toScreen(at), 10 + 90 * age, { color, alpha: 1 - age, width: 2 });
    }
  }
}
