// Following the scan's bearings, and remembering those that led to nothing within reach.
import type { Command, Echo, WorldEvent } from "../../engine";
import { type Point, toward } from "../render/plane";
import { command } from "./orders";
import type { Session } from "./session";

interface Ray {
  from: Point;
  bearing: number;
}

/** A flight shorter than this finds nothing new. */
const SHORTEST = 200;

function cross(a: Ray, b: Ray): boolean {
  const [x, y] = [b.from.x - a.from.x, b.from.y - a.from.y];
  const turn = Math.sin(b.bearing - a.bearing);
  const ahead = ({ bearing }: Ray): boolean =>
    (x * Math.sin(bearing) - y * Math.cos(bearing)) / turn > 0;
  return ahead(a) && ahead(b);
}

export class Signals {
  private following: { flight: Command; onward: Ray } | undefined;
  /** Each goes on from where the tethers stopped the ship, so its object is somewhere along it. */
  private deadEnds: Ray[] = [];

  constructor(private readonly session: Session) {}

  get all(): Echo[] {
    return this.session.views.list("scan");
  }

  get underWay(): boolean {
    return this.following !== undefined && this.following.flight === this.session.latest;
  }

  canFollow(echo: Echo): boolean {
    return echo.reach > SHORTEST;
  }

  /** Whether it may be an object that the ship has not yet tried for. */
  isPromising(echo: Echo): boolean {
    const ray = { from: this.session.ship, bearing: echo.bearing };
    return this.canFollow(echo) && !this.deadEnds.some((deadEnd) => cross(ray, deadEnd));
  }

  /** Flies along a signal, until something is found or the tethers end. */
  follow({ bearing, reach }: Echo): void {
    const end = toward(this.session.ship, bearing, reach);
    const flight = command("fly_to", end);
    this.following = { flight, onward: { from: end, bearing } };
    this.session.give(flight);
  }

  /** Braking alone would drift on by up to a frame, perhaps into an open gate. */
  private stopAt(target: number): void {
    this.session.give(command("approach", { target }), () => this.session.give(command("brake")));
  }

  /** For when another ship takes the helm. */
  forget(): void {
    this.following = undefined;
    this.deadEnds = [];
  }

  hear(event: WorldEvent): void {
    const { kind } = event;
    if (kind === "entered_system" || kind === "build_done") this.deadEnds = [];
    if (!this.following || !this.underWay) return;
    if (kind === "discovered") this.stopAt(event.object);
    if (kind !== "arrived" && kind !== "unreachable") return;
    this.deadEnds.push(this.following.onward);
    this.following = undefined;
  }
}
