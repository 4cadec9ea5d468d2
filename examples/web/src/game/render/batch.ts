// Any number of tinted copies of one texture, given anew each frame and drawn in one call.
import { type BLEND_MODES, Particle, ParticleContainer, type Texture } from "pixi.js";
import { type Point, clamp } from "./plane";

export class Batch {
  readonly view: ParticleContainer;
  private readonly pool: Particle[] = [];

  constructor(
    private readonly texture: Texture,
    blendMode: BLEND_MODES,
  ) {
    const dynamicProperties = { position: true, rotation: true, vertex: true, color: true };
    this.view = new ParticleContainer({ texture, blendMode, dynamicProperties });
  }

  clear(): void {
    this.view.particleChildren.length = 0;
    this.view.update();
  }

  add(at: Point, width: number, height: number, color: number, alpha: number, rotation = 0): void {
    const { texture, pool } = this;
    const shown = this.view.particleChildren;
    const particle = (pool[shown.length] ??= new Particle({ texture, anchorX: 0.5, anchorY: 0.5 }));
    particle.x = at.x;
    particle.y = at.y;
    particle.scaleX = width / texture.width;
    particle.scaleY = height / texture.height;
    particle.rotation = rotation;
    // Packed as 0xAABBGGRR, since the `tint` setter parses its colour anew for every particle.
    particle.color =
      ((clamp(alpha, 0, 1) * 255) << 24) | ((color & 255) << 16) | (color & 0xff00) | (color >> 16);
    shown.push(particle);
  }
}
