// The galaxy that a seed makes, beside the start screen's form.
import type { Camera } from "../render/camera";
import { palette } from "../render/palette";
import { shifted } from "../render/plane";
import type { Frame, Scene } from "../render/scene";
import type { Session } from "../session/session";
import { drawShipMarker } from "./chart";
import { GalaxyLayers } from "./galaxy";

/** The form's width, with its margins. */
const FORM = 470;

export class PreviewScene implements Scene {
  readonly camera: Camera;
  private readonly galaxy: GalaxyLayers;

  constructor(readonly session: Session) {
    this.galaxy = new GalaxyLayers(session);
    this.camera = this.galaxy.camera;
  }

  draw(frame: Frame): void {
    const { width, height } = this.camera.screen;
    const beside = { left: FORM, top: 70, right: width - 60, bottom: height - 90 };
    const above = { left: 30, top: 16, right: width - 30, bottom: 0.28 * height - 44 };
    this.camera.fit(this.galaxy.corner, width > 2 * FORM ? beside : above);
    this.galaxy.drawGround(frame);
    this.galaxy.drawStars(frame);
    const home = this.session.atlas.star(this.session.atlas.galaxy.home);
    drawShipMarker(frame, home);
    frame.painter.labels.add(
      "You start here",
      shifted(this.camera.toScreen(home), 0, 26),
      palette.cyan,
    );
  }

  click(): void {}
}
