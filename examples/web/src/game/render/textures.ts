// Pictures are painted when they are first needed, so the game ships no image.
import { CanvasSource, Texture } from "pixi.js";

/** A colour as 0xRRGGBB, and its opacity. */
export type Pixel = [color: number, alpha: number];

/** A square texture. `shade` is given each pixel's centre, from -1 to 1 both ways. */
export function shadeTexture(size: number, shade: (x: number, y: number) => Pixel): Texture {
  const image = new ImageData(size, size);
  const unit = (index: number): number => (2 * index + 1) / size - 1;
  for (let i = 0; i < size * size; i++) {
    const [color, alpha] = shade(unit(i % size), unit(Math.floor(i / size)));
    image.data.set([color >> 16, (color >> 8) & 255, color & 255, alpha * 255], i * 4);
  }
  const canvas = Object.assign(document.createElement("canvas"), { width: size, height: size });
  canvas.getContext("2d", { willReadFrequently: true })?.putImageData(image, 0, 0);
  return new Texture({ source: new CanvasSource({ resource: canvas, autoGenerateMipmaps: true }) });
}

const white = (size: number, alpha: (x: number, y: number) => number): Texture =>
  shadeTexture(size, (x, y) => [0xffffff, alpha(x, y)]);

export const glowTexture = (): Texture =>
  white(64, (x, y) => Math.max(0, 1 - x * x - y * y) ** 2 * Math.exp(-2.5 * (x * x + y * y)));

/** The disc fills the middle half, and the clear margin keeps it smooth at any size. */
export const dotTexture = (): Texture => white(64, (x, y) => (0.5 - Math.hypot(x, y)) * 32 + 0.5);

/** The same for a stripe, which smooths lines without multisampling. */
export function lineTexture(): Texture {
  const texture = white(4, (_, y) => (Math.abs(y) < 0.5 ? 1 : 0));
  texture.source.autoGenerateMipmaps = false;
  return texture;
}
