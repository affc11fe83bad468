import { Container, Sprite, Texture } from 'pixi.js';
import type { Bitmap } from '../../../../ui/pixels/bitmap.ts';
import { ART_PIXEL } from '../pictures.ts';
import { textureOf } from './textures.ts';

export interface Pose {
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

/** Sprites that are placed afresh on every frame, so that the picture is a function of the view. */
export class Layer {
  readonly container = new Container();
  private readonly sprites: Sprite[] = [];
  private placings: Placing[] = [];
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

  /** Hands what has been put since the last frame to the sprites. */
  flush(): void {
    const { placings, sprites } = this;
    if (this.manner === 'sorted')
      placings.sort((a, b) => (a.pose.depth ?? a.y) - (b.pose.depth ?? b.y));
    placings.forEach(({ texture, x, y, pose }, index) => {
      const sprite = sprites[index] ?? this.grow();
      sprite.texture = texture;
      // A whole-pixel anchor keeps a picture of odd width from smearing.
      sprite.anchor.set(
        snap(pose.anchorX ?? 0.5, texture.width),
        snap(pose.anchorY ?? 0.5, texture.height),
      );
      sprite.position.set(Math.round(x / ART_PIXEL), Math.round(y / ART_PIXEL));
      sprite.scale.set(pose.scaleX ?? 1, pose.scaleY ?? 1);
      sprite.rotation = pose.rotation ?? 0;
      sprite.alpha = pose.alpha ?? 1;
      sprite.visible = true;
    });
    for (const spare of sprites.slice(placings.length)) spare.visible = false;
    this.placings = [];
  }

  private grow(): Sprite {
    const sprite = this.container.addChild(new Sprite());
    if (this.manner === 'additive') sprite.blendMode = 'add';
    this.sprites.push(sprite);
    return sprite;
  }
}

function snap(share: number, size: number): number {
  return size === 1 ? share : Math.round(share * size) / size;
}
