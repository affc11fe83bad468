import { Container, Sprite, Texture } from 'pixi.js';
import type { Bitmap } from '../../../../ui/pixels/bitmap.ts';
import { ART_PIXEL } from '../pictures.ts';
import { Sheet, type Stamp } from './sheet.ts';
import { textureOf } from './textures.ts';

interface Pose {
  /** The point of the picture that is put at the place, as shares of its size. The middle by default. */
  readonly anchorX?: number;
  readonly anchorY?: number;
  readonly scaleX?: number;
  readonly scaleY?: number;
  readonly rotation?: number;
  readonly alpha?: number;
  /** In a sorted layer, what is deeper is drawn later. The default is the picture's own y. */
  readonly depth?: number;
}

export interface Bounds {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

interface Placing {
  readonly texture: Texture;
  readonly x: number;
  readonly y: number;
  readonly pose: Pose;
}

const UPRIGHT: Pose = {};
/** From this many pictures on, one sheet is quicker than a sprite for each. */
const CROWD = 100;

/** Sprites that are placed afresh on every frame, so that the picture is a function of the view. */
export class Layer {
  readonly container = new Container();
  private readonly sprites: Sprite[] = [];
  private placings: Placing[] = [];
  private sheet: Sheet | undefined;
  private sheetSize: readonly [width: number, height: number] | undefined;
  private readonly bounds: Bounds;
  private readonly manner: 'flat' | 'sorted' | 'additive';

  /** Whatever lies outside `bounds`, which the camera moves, is not drawn. */
  constructor(bounds: Bounds, manner: 'flat' | 'sorted' | 'additive' = 'flat') {
    this.bounds = bounds;
    this.manner = manner;
  }

  put(picture: Bitmap | Texture, x: number, y: number, pose: Pose = UPRIGHT): void {
    const texture = picture instanceof Texture ? picture : textureOf(picture);
    const { left, top, right, bottom } = this.bounds;
    const size =
      ART_PIXEL *
      Math.max(
        texture.width * Math.abs(pose.scaleX ?? 1),
        texture.height * Math.abs(pose.scaleY ?? 1),
      );
    if (x + size < left || x - size > right || y + size < top || y - size > bottom) return;
    this.placings.push({ texture, x, y, pose });
  }

  /** Stands a picture with its foot at the place. */
  stand(picture: Bitmap, x: number, y: number, pose: Pose = UPRIGHT): void {
    this.put(picture, x, y, { anchorY: 1, ...pose });
  }

  /** For a renderer with no graphics card behind it. */
  useSheet(width: number, height: number): void {
    this.sheet?.destroy();
    this.sheet = undefined;
    this.sheetSize = [width, height];
  }

  /** Hands what has been put since the last frame to the sprites, or to the sheet. */
  flush(): void {
    const { placings, sprites } = this;
    // Made only when it is needed, since a party's camera changes its size in mid-fight.
    if (!this.sheet && this.sheetSize && placings.length >= CROWD) {
      this.sheet = new Sheet(...this.sheetSize);
      this.container.addChild(this.sheet.sprite);
    }
    const { sheet } = this;
    this.placings = [];
    if (this.manner === 'sorted')
      placings.sort((a, b) => (a.pose.depth ?? a.y) - (b.pose.depth ?? b.y));
    const isCrowded = sheet !== undefined && placings.length >= CROWD;
    if (sheet) sheet.sprite.visible = isCrowded;
    if (isCrowded) this.paint(sheet, placings);
    else
      for (const [index, placing] of placings.entries())
        this.place(sprites[index] ?? this.grow(), placing);
    for (const spare of sprites.slice(isCrowded ? 0 : placings.length)) spare.visible = false;
  }

  private paint(sheet: Sheet, placings: readonly Placing[]): void {
    const [left, top] = [this.bounds.left / ART_PIXEL, this.bounds.top / ART_PIXEL];
    sheet.sprite.position.set(left, top);
    for (const placing of placings) sheet.stamp(placing.texture, stampOf(placing, left, top));
    sheet.flush();
  }

  private place(sprite: Sprite, placing: Placing): void {
    const { x, y, anchorX, anchorY, scaleX, scaleY, rotation, alpha } = stampOf(placing, 0, 0);
    sprite.texture = placing.texture;
    sprite.anchor.set(anchorX, anchorY);
    sprite.position.set(x, y);
    sprite.scale.set(scaleX, scaleY);
    sprite.rotation = rotation;
    sprite.alpha = alpha;
    sprite.visible = true;
  }

  private grow(): Sprite {
    const sprite = this.container.addChild(new Sprite());
    if (this.manner === 'additive') sprite.blendMode = 'add';
    this.sprites.push(sprite);
    return sprite;
  }
}

function stampOf({ texture, x, y, pose }: Placing, left: number, top: number): Stamp {
  return {
    x: Math.round(x / ART_PIXEL) - left,
    y: Math.round(y / ART_PIXEL) - top,
    anchorX: snap(pose.anchorX ?? 0.5, texture.width),
    anchorY: snap(pose.anchorY ?? 0.5, texture.height),
    scaleX: pose.scaleX ?? 1,
    scaleY: pose.scaleY ?? 1,
    rotation: pose.rotation ?? 0,
    alpha: pose.alpha ?? 1,
  };
}

/** A whole-pixel anchor keeps a picture of odd width from smearing. */
function snap(share: number, size: number): number {
  return size === 1 ? share : Math.round(share * size) / size;
}
