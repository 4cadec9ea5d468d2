// The ship's own system. A click flies there, or docks at, mines or jumps through what is there.
import type { WorldEvent } from "../../engine";
import type { Game } from "../game";
import { Camera } from "../render/camera";
import { type Point, TURN, bearing } from "../render/plane";
import type { Frame, Scene, Subject } from "../render/scene";
import { playerOf } from "../session/company";
import { gateTrouble, gateWith } from "../session/gates";
import { command, orderFor } from "../session/orders";
import { canCrossVoid, isInVoid, landfall } from "../session/space";
import { drawBlackHole } from "./black-hole";
import { drawBodies } from "./bodies";
import { drawBoundary, drawCourse } from "./bounds";
import { Companions } from "./companions";
import { drawCompass, drawSignals } from "./compass";
import { Effects } from "./effects";
import { drawFleet, drawShip, drawTraders, drawWork, shipPlace } from "./ships";
import { drawLane, drawSky } from "./sky";
import { drawNeighbours } from "./void";
import { drawRecords, drawWarships } from "./warships";
import { drawRanges, drawShots, drawTargets } from "./weapons";

/** The least scales: to see a whole system, and to see the stars around it. */
const [WHOLE_SYSTEM, NEIGHBOURHOOD] = [0.012, 0.0008];

export class SystemScene implements Scene {
  readonly camera = new Camera(0.11, WHOLE_SYSTEM, 1.5);
  /** The nose swings round, where the library's heading jumps. */
  private heading = 0;
  private time = 0;
  private readonly effects = new Effects();
  private readonly companions: Companions;

  constructor(private readonly game: Game) {
    this.companions = new Companions(game.session);
  }

  draw(frame: Frame): void {
    const { session } = this.game;
    const { ship } = session;
    this.turn(frame.time);
    if (ship.state === "crossing") return this.drawCrossing(frame);

    const place = shipPlace(ship, session.fraction);
    if (this.camera.following) this.camera.centre = place;
    const at = this.camera.toScreen(place);
    this.drawPlaces(frame, place);
    drawRecords(frame, session);
    drawTraders(frame, session);
    drawFleet(frame, session);
    this.companions.draw(frame, at);
    drawCompass(frame, session, at);
    drawSignals(frame, session.signals, at);
    drawRanges(frame, session, at);
    drawWarships(frame, session, at);
    drawWork(frame, session, ship, at);
    drawShip(frame, at, this.heading, ship, playerOf(session, ship.player));
    drawShots(frame, session);
    drawTargets(frame, session, this.game.contact);
    this.effects.draw(frame);
  }

  click(at: Point, subject: Subject | undefined): void {
    const { game } = this;
    const { session } = game;
    const echo =
      subject?.kind === "echo" && !session.helm.watching && session.signals.all[subject.id];
    if (subject?.kind === "contact") game.select(subject.id);
    else if (subject?.kind === "ship") game.board(subject.id);
    else if (subject?.kind === "object") this.visit(subject.id);
    else if (echo) session.signals.follow(echo);
    else game.fly(command("fly_to", subject?.kind === "star" ? landfall(session, subject.id) : at));
  }

  hear(event: WorldEvent): void {
    const { session } = this.game;
    this.companions.hear(event, this.time);
    this.effects.hear(session, event, this.time);
    if (event.kind === "entered_system" && session.concernsHelm(event)) this.reset();
  }

  /** For when the scene is of another system, or another ship. */
  reset(): void {
    this.effects.clear();
    this.camera.following = true;
  }

  /** Shows the ship and all that has been discovered. */
  showAll(): void {
    const { ship, bodies } = this.game.session;
    const places = [ship, ...bodies];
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

  private drawPlaces(frame: Frame, ship: Point): void {
    const { session } = this.game;
    const { views } = session;
    const [system] = views.read("systems", { system: session.ship.system });
    const untethered = canCrossVoid(session);
    this.camera.least = untethered ? NEIGHBOURHOOD : WHOLE_SYSTEM;
    drawSky(frame, system, isInVoid(session));
    drawBlackHole(frame, system);
    drawBoundary(frame, views.list("boundary"));
    drawCourse(frame, ship, views.list("course"));
    drawBodies(frame, session);
    if (untethered) drawNeighbours(frame, session, this.camera.toScreen(ship));
  }

  /** A gate with a fault also opens the panel that explains it. */
  private visit(id: number): void {
    const { game } = this;
    const [body, gate] = [game.session.body(id), gateWith(game.session, id)];
    if (gate && gateTrouble(gate)) game.panel = "Gates";
    if (body) game.fly(orderFor(body, gate).command);
  }
}
