// Immediate-mode drawing in screen pixels: a scene says each frame what there is to see.
import { Container, Graphics, Sprite, type Texture } from "pixi.js";
import { Batch } from "./batch";
import { Labels } from "./labels";
import { type Point, TURN, bearing, between, clamp, distance, toward } from "./plane";
import { dotTexture, glowTexture, lineTexture } from "./textures";

export interface Stroke {
  color: number;
  alpha?: number;
  width?: number;
}

const LONGEST_DASHED = 20_000;

export class Painter {
  /** All but the labels, which stay clear of the bloom. */
  readonly view = new Container();
  readonly labels = new Labels();
  /** For filled shapes, which lie under all but the backdrop. */
  readonly fills = new Graphics();
  readonly backdrop = new Container();
  private readonly pictures = new Container();
  private readonly glows = new Batch(glowTexture(), "add");
  private readonly lines = new Batch(lineTexture(), "add");
  private readonly dots = new Batch(dotTexture(), "normal");
  private readonly sprites: Sprite[] = [];
  private spritesUsed = 0;

  constructor() {
    const { backdrop, fills, glows, pictures, lines, dots } = this;
    this.view.addChild(backdrop, fills, glows.view, pictures, lines.view, dots.view);
  }

  clear(): void {
    for (const layer of [this.fills, this.glows, this.lines, this.dots, this.labels]) layer.clear();
    this.backdrop.removeChildren();
    this.pictures.removeChildren();
    this.spritesUsed = 0;
  }

  glow(at: Point, radius: number, color: number, alpha = 1): void {
    this.glows.add(at, 2 * radius, 2 * radius, color, alpha);
  }

  /** A glow that is drawn out along an angle. */
  flare(at: Point, angle: number, length: number, { color, alpha = 1, width = 4 }: Stroke): void {
    this.glows.add(at, length, width, color, alpha, angle);
  }

  dot(at: Point, radius: number, color: number, alpha = 1): void {
    this.dots.add(at, 4 * radius, 4 * radius, color, alpha);
  }

  line(a: Point, b: Point, { color, alpha = 1, width = 1.3 }: Stroke): void {
    this.lines.add(between(a, b, 0.5), distance(a, b), 2 * width, color, alpha, bearing(a, b));
  }

  path(points: Point[], stroke: Stroke): void {
    for (let i = 1; i < points.length; i++) this.line(points[i - 1], points[i], stroke);
  }

  outline(points: Point[], stroke: Stroke): void {
    this.path([...points, ...points.slice(0, 1)], stroke);
  }

  /** Dashes that creep toward the path's end as `shift` grows. They are lined up with that end. */
  dashes(points: Point[], stroke: Stroke, shift = 0): void {
    const [dash, period] = [7, 13];
    let next = -(shift % period);
    for (let i = points.length - 1; i > 0; i--) {
      const [a, b] = [points[i], points[i - 1]];
      const length = distance(a, b);
      if (length > LONGEST_DASHED) {
        this.line(a, b, stroke);
        continue;
      }
      const at = (covered: number): Point => between(a, b, clamp(covered / length, 0, 1));
      for (; next < length; next += period) this.line(at(next), at(next + dash), stroke);
      next -= length + period;
    }
  }

  arc(centre: Point, radius: number, stroke: Stroke, start = 0, sweep = TURN): void {
    const steps = Math.ceil(Math.abs(sweep) * Math.sqrt(radius) * 0.9) + 1;
    const point = (step: number): Point => toward(centre, start + (sweep * step) / steps, radius);
    for (let i = 0; i < steps; i++) this.line(point(i), point(i + 1), stroke);
  }

  /** A circle of evenly spaced strokes, of which there are few however large it is. */
  dashedRing(centre: Point, radius: number, stroke: Stroke, start = 0): void {
    const dashes = clamp(Math.round(radius / 2.5), 8, 240);
    const point = (step: number): Point => toward(centre, start + (TURN * step) / dashes, radius);
    for (let i = 0; i < dashes; i++) this.line(point(i), point(i + 0.5), stroke);
  }

  /** An arc that fills clockwise from the top. */
  progress(centre: Point, radius: number, share: number, color: number): void {
    this.arc(centre, radius, { color, alpha: 0.18, width: 3 });
    this.arc(centre, radius, { color, width: 3 }, -TURN / 4, clamp(share, 0, 1) * TURN);
  }

  /** A square picture. The caller may go on to tint or turn it. */
  picture(texture: Texture, at: Point, radius: number, layer = this.pictures): Sprite {
    const sprite = (this.sprites[this.spritesUsed++] ??= new Sprite({ anchor: 0.5 }));
    Object.assign(sprite, { texture, tint: 0xffffff, alpha: 1, rotation: 0 });
    sprite.position.set(at.x, at.y);
    sprite.setSize(2 * radius);
    return layer.addChild(sprite);
  }

  distantPicture(texture: Texture, at: Point, radius: number): Sprite {
    return this.picture(texture, at, radius, this.backdrop);
  }
}
