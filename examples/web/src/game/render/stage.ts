// The canvas: draws one scene a frame, and turns gestures into its camera's moves and its clicks.
import { Gesture } from "@use-gesture/vanilla";
import { AdvancedBloomFilter } from "pixi-filters/advanced-bloom";
import { Application } from "pixi.js";
import { FONT } from "./labels";
import { Painter } from "./painter";
import { palette } from "./palette";
import type { Point } from "./plane";
import { Hotspots, type Scene, type Subject } from "./scene";

export class Stage {
  /** Where the pointer is, while it is over the canvas. */
  pointer: Point | undefined;
  private readonly painter = new Painter();
  private readonly bloom = new AdvancedBloomFilter({ threshold: 0.35, bloomScale: 0.9, blur: 5 });
  private hotspots = new Hotspots();
  private scene: Scene | undefined;

  static async create(canvas: HTMLCanvasElement): Promise<Stage> {
    const app = new Application();
    await document.fonts.load(`12px "${FONT}"`);
    await app.init({
      canvas,
      resizeTo: window,
      background: palette.space,
      resolution: devicePixelRatio,
      autoDensity: true,
      autoStart: false,
      eventFeatures: { click: false, move: false, globalMove: false, wheel: false },
    });
    return new Stage(app);
  }

  private constructor(private readonly app: Application) {
    app.stage.addChild(this.painter.view, this.painter.labels.view);
    this.painter.view.filters = [this.bloom];
    this.painter.view.filterArea = app.screen;
    this.bloom.resolution = "inherit";
    this.listen(app.canvas);
  }

  get hovered(): Subject | undefined {
    return this.pointer && this.hotspots.find(this.pointer);
  }

  draw(scene: Scene | undefined, time: number, glow: boolean): void {
    this.bloom.enabled = this.painter.backdrop.visible = glow;
    this.scene = scene;
    this.hotspots = new Hotspots();
    this.painter.clear();
    if (scene) {
      scene.camera.screen = this.app.screen;
      scene.draw({ painter: this.painter, camera: scene.camera, hotspots: this.hotspots, time });
    }
    this.app.canvas.style.cursor = this.hovered ? "pointer" : "crosshair";
    this.app.render();
  }

  private listen(canvas: HTMLCanvasElement): void {
    const point = ([x, y]: [number, number]): Point => ({ x, y });
    canvas.addEventListener("pointermove", ({ x, y }) => (this.pointer = { x, y }));
    canvas.addEventListener("pointerleave", () => (this.pointer = undefined));
    new Gesture(
      canvas,
      {
        onDrag: ({ tap, xy, delta, pinching }) => {
          if (tap) this.click(point(xy));
          else if (!pinching) this.scene?.camera.pan(...delta);
        },
        onWheel: ({ delta, pinching }) => {
          if (!pinching) this.scene?.camera.zoom(Math.exp(-delta[1] / 500), this.pointer);
        },
        onPinch: ({ offset: [scale], origin, memo = scale }) => {
          this.scene?.camera.zoom(scale / memo, point(origin));
          return scale;
        },
      },
      { drag: { filterTaps: true, tapsThreshold: 5 }, eventOptions: { passive: false } },
    );
  }

  private click(at: Point): void {
    this.scene?.click(this.scene.camera.toScene(at), this.hotspots.find(at));
  }
}
