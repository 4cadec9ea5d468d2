// What the preview and the map share. Only the stars and lanes in sight are read, as bulk tables.
import type { Rows } from "../link/link";
import { drawFarStars, drawNebula } from "../render/backdrop";
import { Camera } from "../render/camera";
import { palette } from "../render/palette";
import type { Point } from "../render/plane";
import type { Frame } from "../render/scene";
import type { Session } from "../session/session";
import { drawLanes } from "./lanes";
import { FULL_LIGHT, type Lights } from "./lights";
import { drawStars } from "./stars";
import { HAZE, Territories } from "./territories";

/** Below this scale, lanes would only blur the stars. */
const LANE_SCALE = 11;

export class GalaxyLayers {
  readonly camera: Camera;
  /** The far corner of the field. */
  readonly corner: Point;
  private readonly territories: Territories;
  private readonly stars: Rows<"stars">;
  private readonly lanes: Rows<"chart">;

  /** Without `lights` there is no fog. */
  constructor(
    private readonly session: Session,
    private readonly lights?: Lights,
  ) {
    const { width, height } = session.atlas.galaxy;
    this.corner = { x: width, y: height };
    this.camera = new Camera(130, Math.min(15, 240 / width), 600);
    this.territories = new Territories(session.atlas);
    this.stars = session.world.table("stars");
    this.lanes = session.world.table("chart");
  }

  /** The stars that were last drawn. */
  get inSight(): number[] {
    return Array.from({ length: this.stars.count }, (_, row) => this.stars.columns.id(row));
  }

  drawGround(frame: Frame, territories = true): void {
    const { painter, camera } = frame;
    drawNebula(painter, camera, this.session.atlas.galaxy.home, palette.blue);
    drawFarStars(painter, camera, { x: camera.centre.x * 12, y: camera.centre.y * 12 });
    const { atlas } = this.session;
    if (territories)
      this.territories.draw(frame, this.stars.read(camera.area(HAZE * atlas.galaxy.min_spacing)));
    if (camera.scale <= LANE_SCALE) return;
    const area = camera.area(0.5);
    drawLanes(frame, atlas, this.lanes.read(area), this.lights?.ofLanes(area) ?? FULL_LIGHT);
  }

  drawStars(frame: Frame): void {
    const area = frame.camera.area(0.5);
    drawStars(
      frame,
      this.session.atlas,
      this.stars.read(area),
      this.lights?.ofStars(area) ?? FULL_LIGHT,
    );
  }
}
