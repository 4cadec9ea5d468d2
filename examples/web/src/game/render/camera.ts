// Where a scene is seen from: turns its own units into screen pixels, and back.
import { type Area, type Point, clamp } from "./plane";

export class Camera {
  centre: Point = { x: 0, y: 0 };
  screen = { width: 1, height: 1 };
  /** Whether the scene keeps it on the ship. Dragging lets go. */
  following = true;

  /** Scales are pixels a unit. */
  constructor(
    public scale: number,
    public least: number,
    private readonly most: number,
  ) {}

  get middle(): Point {
    return { x: this.screen.width / 2, y: this.screen.height / 2 };
  }

  toScreen = ({ x, y }: Point): Point => ({
    x: (x - this.centre.x) * this.scale + this.screen.width / 2,
    y: (y - this.centre.y) * this.scale + this.screen.height / 2,
  });

  toScene({ x, y }: Point): Point {
    return {
      x: (x - this.screen.width / 2) / this.scale + this.centre.x,
      y: (y - this.screen.height / 2) / this.scale + this.centre.y,
    };
  }

  /** Whether a screen point is in sight, or within `margin` pixels of it. */
  sees({ x, y }: Point, margin = 0): boolean {
    const { width, height } = this.screen;
    return x > -margin && y > -margin && x < width + margin && y < height + margin;
  }

  /** What is in sight, as the library's views take it, with a margin in the scene's units. */
  area(margin = 0): Area {
    const first = this.toScene({ x: 0, y: 0 });
    const last = this.toScene({ x: this.screen.width, y: this.screen.height });
    return {
      left: first.x - margin,
      top: first.y - margin,
      right: last.x + margin,
      bottom: last.y + margin,
    };
  }

  lookAt({ x, y }: Point): void {
    this.following = false;
    this.centre = { x, y };
  }

  pan(x: number, y: number): void {
    this.lookAt({ x: this.centre.x - x / this.scale, y: this.centre.y - y / this.scale });
  }

  /** Zooms, and keeps what is under the screen point `pivot` where it is. */
  zoom(factor: number, pivot = this.middle): void {
    const before = this.toScene(pivot);
    this.scale = clamp(this.scale * factor, this.least, this.most);
    const after = this.toScene(pivot);
    this.centre = { x: this.centre.x + before.x - after.x, y: this.centre.y + before.y - after.y };
  }

  /** Shows all from the origin to `corner` in a part of the screen. */
  fit(corner: Point, { left, top, right, bottom }: Area): void {
    const scale = Math.min((right - left) / corner.x, (bottom - top) / corner.y);
    this.scale = clamp(scale, this.least, this.most);
    this.lookAt({ x: corner.x / 2, y: corner.y / 2 });
    this.pan((left + right) / 2 - this.middle.x, (top + bottom) / 2 - this.middle.y);
  }
}
