import { Sprite } from 'pixi.js';
import type { Look } from '../../content/pools.ts';
import { ART_PIXEL } from '../pictures.ts';
import type { Bounds, Layer } from './layer.ts';
import { quality } from './quality.ts';
import { blankCanvas, blob, glow, textureFrom } from './textures.ts';

/** Pixels of art to one of light. Coarse light is cheap, and suits the art. */
const COARSENESS = 2;
const UNIT = COARSENESS * ART_PIXEL;
const MOST_LIGHTS = 48;

const GLOOM: Readonly<Record<Look, string>> = {
  manor: '#140a268c',
  crypt: '#0414228c',
  cistern: '#0210308c',
  furnace: '#1c040878',
  works: '#140e0478',
};

/** A sheet of darkness over the scene, in which each light cuts a hole. */
export class Lighting {
  readonly sprite = new Sprite();
  private readonly hole = blob(48, 48, '#000', (reach) =>
    Math.min(1, Math.ceil((1 - reach) * 12) / 8),
  );
  private sheet = blankCanvas(1, 1);
  private readonly bounds: Bounds;
  private readonly tints: Layer;
  private count = 0;
  private quality = quality();

  constructor(bounds: Bounds, tints: Layer) {
    this.bounds = bounds;
    this.tints = tints;
    this.sprite.scale.set(COARSENESS);
  }

  resize(width: number, height: number): void {
    const old = this.sprite.texture;
    this.sheet = blankCanvas(Math.ceil(width / COARSENESS), Math.ceil(height / COARSENESS));
    this.sprite.texture = textureFrom(this.sheet.canvas);
    old.destroy(true);
  }

  darken(look: Look): void {
    const { sheet, bounds } = this;
    this.count = 0;
    this.quality = quality();
    this.sprite.visible = this.quality.hasDarkness;
    if (!this.quality.hasDarkness) return;
    this.sprite.position.set(bounds.left / ART_PIXEL, bounds.top / ART_PIXEL);
    sheet.globalAlpha = 1;
    sheet.globalCompositeOperation = 'copy';
    sheet.fillStyle = GLOOM[look];
    sheet.fillRect(0, 0, sheet.canvas.width, sheet.canvas.height);
    sheet.globalCompositeOperation = 'destination-out';
  }

  shine(x: number, y: number, radius: number, strength = 1, colour?: string): void {
    const { left, top, right, bottom } = this.bounds;
    const isSeen =
      x + radius > left && x - radius < right && y + radius > top && y - radius < bottom;
    if (!isSeen || !this.quality.hasDarkness || this.count++ >= MOST_LIGHTS) return;
    this.sheet.globalAlpha = strength;
    this.sheet.drawImage(
      this.hole,
      (x - radius - left) / UNIT,
      (y - radius - top) / UNIT,
      (2 * radius) / UNIT,
      (2 * radius) / UNIT,
    );
    if (!colour || !this.quality.hasGlow) return;
    const texture = glow(colour);
    const scale = (1.4 * radius) / ART_PIXEL / texture.width;
    this.tints.put(texture, x, y, { scaleX: scale, scaleY: scale, alpha: 0.3 * strength });
  }

  flush(): void {
    if (this.quality.hasDarkness) this.sprite.texture.source.update();
  }
}
