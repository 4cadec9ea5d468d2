// Text on the canvas. A label that would cover an earlier one of the same frame is left out.
import { Container, Rectangle, Text, TextStyle } from "pixi.js";
import { palette } from "./palette";
import type { Point } from "./plane";

export const FONT = "Exo 2 Variable";

/** Rendering text is costly, so a label is kept for this many frames after it was last used. */
const KEPT_FRAMES = 120;

export class Labels {
  readonly view = new Container();
  private readonly style = new TextStyle({
    fontFamily: [FONT, "sans-serif"],
    fontSize: 12,
    fontWeight: "500",
    fill: palette.white,
    stroke: { color: palette.space, width: 3, join: "round" },
  });
  private readonly kept = new Map<string, { label: Text; frame: number }>();
  private taken: Rectangle[] = [];
  private frame = 0;

  clear(): void {
    this.frame++;
    this.taken = [];
    for (const [key, { label, frame }] of this.kept) {
      label.visible = false;
      if (this.frame - frame < KEPT_FRAMES) continue;
      label.destroy();
      this.kept.delete(key);
    }
  }

  /** Centres text on a point, and tells whether there was room. */
  add(text: string, at: Point, color: number, alpha = 1): boolean {
    const label = this.unused(text);
    const { width, height } = label;
    const box = new Rectangle(at.x - width / 2, at.y - height / 2 + 2, width, height - 4);
    if (this.taken.some((other) => other.intersects(box))) return false;
    this.taken.push(box);
    label.position.set(at.x, at.y);
    Object.assign(label, { tint: color, alpha, visible: true });
    return true;
  }

  private unused(text: string): Text {
    let key = text;
    while (this.kept.get(key)?.label.visible) key += "\0";
    const label =
      this.kept.get(key)?.label ??
      this.view.addChild(
        new Text({ text, style: this.style, anchor: 0.5, roundPixels: true, visible: false }),
      );
    this.kept.set(key, { label, frame: this.frame });
    return label;
  }
}
