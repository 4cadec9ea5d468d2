// The galaxy map, as the player knows it.
import type { Rows } from "../link/link";
import type { Game } from "../game";
import type { Camera } from "../render/camera";
import { blend, palette } from "../render/palette";
import type { Point } from "../render/plane";
import type { Frame, Scene, Subject } from "../render/scene";
import { CAPTION_SCALE, drawNames, drawPrices } from "./captions";
import { drawChartedRegion, drawReticle, drawRoute, drawShipMarker } from "./chart";
import { drawClouds, smearCentre } from "./clouds";
import { GalaxyLayers } from "./galaxy";
import { Lights } from "./lights";
import { drawFleetMarks, drawFoldRange, drawSightings } from "./marks";

/** The pixels that cards cover at the sides of a wide screen, with some room to spare. */
const LEFT_COLUMN = 355;
const PANEL = 540;

export class MapScene implements Scene {
  readonly camera: Camera;
  territories = true;
  clouds = true;
  folds = true;
  /** The system whose card is open, or 0. */
  chosen = 0;
  /** The good whose prices are shown, or "". */
  good = "";
  private readonly galaxy: GalaxyLayers;
  private readonly smears: Rows<"smears"> | undefined;
  private readonly prices: Rows<"prices"> | undefined;

  constructor(private readonly game: Game) {
    const { world, atlas } = game.session;
    this.galaxy = new GalaxyLayers(
      game.session,
      atlas.has("fog") ? new Lights(game.session) : undefined,
    );
    this.camera = this.galaxy.camera;
    if (!atlas.has("economy")) return;
    this.good = atlas.catalog("goods")[0].key;
    this.prices = world.table("prices");
    if (atlas.has("clouds")) this.smears = world.table("smears");
  }

  draw(frame: Frame): void {
    const { session, panel, trader } = this.game;
    const ship = { x: session.ship.map_x, y: session.ship.map_y };
    if (this.camera.following) this.camera.centre = this.framing(ship);
    this.galaxy.drawGround(frame, this.territories);
    drawChartedRegion(frame, session);
    drawRoute(frame, session);
    if (this.folds) drawFoldRange(frame, session);
    if (this.smears && this.clouds) {
      const smears = this.smears.read(this.camera.area(1)).rows();
      drawClouds(frame, session.atlas, smears, panel === "Traders" ? trader : 0);
    }
    this.galaxy.drawStars(frame);
    drawSightings(frame, session);
    drawFleetMarks(frame, session);
    drawShipMarker(frame, ship);
    if (this.chosen) drawReticle(frame, session.atlas.star(this.chosen), palette.white);
    this.drawCaptions(frame);
  }

  click(_: Point, subject: Subject | undefined): void {
    if (subject?.kind === "cloud") this.game.openTrader(subject.id);
    else if (subject?.kind === "ship") this.game.board(subject.id);
    else this.chosen = subject?.kind === "star" ? subject.id : 0;
  }

  showAll(): void {
    const { width, height } = this.camera.screen;
    const wide = width > 900;
    const left = wide ? LEFT_COLUMN : 30;
    const right = width - (wide && this.game.panel ? PANEL : 50);
    this.camera.fit(this.galaxy.corner, {
      left,
      top: 100,
      right,
      bottom: height - 100,
    });
  }

  showSystem(id: number): void {
    this.chosen = id;
    this.show(this.game.session.atlas.star(id));
  }

  /** Goes to where a trader is likeliest to be. */
  showCloud(trader: number): void {
    const { views, atlas } = this.game.session;
    const [likeliest] = views.list("smears", { trader }).toSorted((a, b) => b.mass - a.mass);
    if (likeliest) this.show(smearCentre(atlas, likeliest));
  }

  private show(place: Point): void {
    this.camera.scale = Math.max(this.camera.scale, 110);
    this.camera.lookAt(place);
    this.game.scene = this;
  }

  /** Home is in a corner, so centring on the ship would leave most of the screen empty. */
  private framing(ship: Point): Point {
    const { middle, scale } = this.camera;
    const within = (place: number, size: number, pixels: number): number => {
      const margin = Math.min(size / 2, Math.max(0, pixels) / scale);
      return Math.min(Math.max(place, margin), size - margin);
    };
    const { x, y } = this.galaxy.corner;
    const covered = this.game.panel ? Infinity : LEFT_COLUMN;
    return { x: within(ship.x, x, middle.x - covered), y: within(ship.y, y, middle.y - 170) };
  }

  private drawCaptions(frame: Frame): void {
    const { session } = this.game;
    const marked = [session.ship.system, this.chosen, session.views.read("career").destination];
    drawNames(frame, session, [...new Set(marked.filter(Boolean))], palette.white);
    if (this.camera.scale < CAPTION_SCALE) return;
    drawNames(
      frame,
      session,
      this.galaxy.inSight.filter((id) => !marked.includes(id)),
      blend(palette.muted, palette.text, 0.5),
    );
    if (this.prices && this.good)
      drawPrices(frame, session, this.prices.read({ good: this.good, ...this.camera.area() }));
  }
}
