import { Sprite, type Texture } from 'pixi.js';
import { blankCanvas, textureFrom } from './textures.ts';

/** Where and how a picture lies, in whole pixels of the sheet, as a sprite would have it. */
export interface Stamp {
  readonly x: number;
  readonly y: number;
  readonly anchorX: number;
  readonly anchorY: number;
  readonly scaleX: number;
  readonly scaleY: number;
  readonly rotation: number;
  readonly alpha: number;
}

const pixelsByTexture = new WeakMap<Texture, Int32Array>();

function pixelsOf(texture: Texture): Int32Array {
  let pixels = pixelsByTexture.get(texture);
  if (!pixels) {
    const context = blankCanvas(texture.width, texture.height);
    context.drawImage(texture.source.resource, 0, 0);
    pixels = new Int32Array(context.getImageData(0, 0, texture.width, texture.height).data.buffer);
    pixelsByTexture.set(texture, pixels);
  }
  return pixels;
}

/** One colour over another. Each is alpha, blue, green and red, from the high byte down. */
function over(top: number, opacity: number, under: number): number {
  const showing = ((under >>> 24) / 255) * (1 - opacity);
  const whole = opacity + showing;
  const share = Math.round((256 * opacity) / whole);
  const blueAndRed = ((top & 0xff00ff) * share + (under & 0xff00ff) * (256 - share)) >>> 8;
  const green = ((top & 0xff00) * share + (under & 0xff00) * (256 - share)) >>> 8;
  return (Math.round(whole * 255) << 24) | (blueAndRed & 0xff00ff) | (green & 0xff00);
}

/** The steps between which a coordinate can be from 0 to `size`. */
function entry(from: number, step: number, size: number): number {
  return step === 0 ? 0 : Math.floor(((step > 0 ? 0 : size) - from) / step);
}

function exit(from: number, step: number, size: number): number {
  return step === 0
    ? Number.POSITIVE_INFINITY
    : Math.ceil(((step > 0 ? size : 0) - from) / step) + 1;
}

/**
 * Many small pictures painted into one by hand. With no graphics card a browser takes some ten
 * microseconds to draw a picture however small, which in a crowd is most of the frame.
 */
export class Sheet {
  readonly sprite = new Sprite();
  private readonly context: CanvasRenderingContext2D;
  private readonly image: ImageData;
  private readonly pixels: Int32Array;

  constructor(width: number, height: number) {
    this.context = blankCanvas(width, height);
    this.image = new ImageData(width, height);
    this.pixels = new Int32Array(this.image.data.buffer);
    this.sprite.texture = textureFrom(this.context.canvas);
  }

  stamp(texture: Texture, stamp: Stamp): void {
    const { x, y, scaleX, scaleY, rotation, alpha } = stamp;
    if (scaleX === 0 || scaleY === 0 || alpha <= 0) return;
    const { pixels } = this;
    const { width, height } = texture;
    const source = pixelsOf(texture);
    const [cos, sin] = [Math.cos(rotation), Math.sin(rotation)];
    const [anchorX, anchorY] = [stamp.anchorX * width, stamp.anchorY * height];

    // The box round the picture, from its middle and how far it reaches each way.
    const [offsetX, offsetY] = [(width / 2 - anchorX) * scaleX, (height / 2 - anchorY) * scaleY];
    const middleX = x + offsetX * cos - offsetY * sin;
    const middleY = y + offsetX * sin + offsetY * cos;
    const reachX = (Math.abs(width * scaleX * cos) + Math.abs(height * scaleY * sin)) / 2;
    const reachY = (Math.abs(width * scaleX * sin) + Math.abs(height * scaleY * cos)) / 2;
    const left = Math.max(0, Math.floor(middleX - reachX));
    const right = Math.min(this.image.width, Math.ceil(middleX + reachX));
    const bottom = Math.min(this.image.height, Math.ceil(middleY + reachY));

    const [stepU, stepV] = [cos / scaleX, -sin / scaleY];
    for (let row = Math.max(0, Math.floor(middleY - reachY)); row < bottom; row++) {
      const [across, down] = [left + 0.5 - x, row + 0.5 - y];
      let u = anchorX + (across * cos + down * sin) / scaleX;
      let v = anchorY + (down * cos - across * sin) / scaleY;
      // A slanted lane fills little of its box, so the rest of each row is skipped.
      const first = Math.max(0, entry(u, stepU, width), entry(v, stepV, height));
      const last = Math.min(right - left, exit(u, stepU, width), exit(v, stepV, height));
      u += first * stepU;
      v += first * stepV;
      const start = row * this.image.width + left;
      for (let place = start + first; place < start + last; place++, u += stepU, v += stepV) {
        if (u < 0 || v < 0 || u >= width || v >= height) continue;
        const colour = source[(v | 0) * width + (u | 0)] ?? 0;
        if (colour === 0) continue;
        const opacity = ((colour >>> 24) * alpha) / 255;
        if (opacity >= 1) pixels[place] = colour;
        else if (opacity > 0) pixels[place] = over(colour, opacity, pixels[place] ?? 0);
      }
    }
  }

  /** Shows what has been stamped, and is then blank for the next frame. */
  flush(): void {
    this.context.putImageData(this.image, 0, 0);
    this.sprite.texture.source.update();
    this.pixels.fill(0);
  }

  destroy(): void {
    this.sprite.destroy({ texture: true, textureSource: true });
  }
}
