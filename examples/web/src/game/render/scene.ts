// What the stage shows, and what in it can be pointed at.
import type { Camera } from "./camera";
import type { Painter } from "./painter";
import { type Point, distance } from "./plane";

/**
 * A thing under the pointer. A ship is the player's own, and a contact any other. An echo's id is
 * its place in the scan, a cloud's its trader, and a black hole's its system.
 */
export interface Subject {
  kind: "star" | "lane" | "cloud" | "object" | "echo" | "contact" | "ship" | "hole";
  id: number;
}

/** What each part of a scene draws with. */
export interface Frame {
  painter: Painter;
  camera: Camera;
  hotspots: Hotspots;
  /** Real seconds, for animation that goes on in a pause. */
  time: number;
}

export interface Scene {
  readonly camera: Camera;
  draw(frame: Frame): void;
  /** `at` is in the scene's units. */
  click(at: Point, subject: Subject | undefined): void;
}

/** The circles that can be pointed at, in screen pixels. Of several, the last added is on top. */
export class Hotspots {
  private readonly spots: { at: Point; radius: number; subject: Subject }[] = [];

  add(at: Point, radius: number, kind: Subject["kind"], id: number): void {
    this.spots.push({ at, radius, subject: { kind, id } });
  }

  find(pointer: Point): Subject | undefined {
    return this.spots.findLast(({ at, radius }) => distance(at, pointer) <= radius)?.subject;
  }
}
