import { CanvasSource, Texture } from 'pixi.js';
import { type Bitmap, CLEAR, paint } from '../../../../ui/pixels/bitmap.ts';
import { remembered, toCanvas } from '../../../../ui/pixels/canvas.ts';
import { PALETTE } from '../art/palette.ts';

/** Wraps a function of a picture so that it runs once for each. */
export function perPicture<Made>(make: (picture: Bitmap) => Made): (picture: Bitmap) => Made {
  const made = new WeakMap<Bitmap, Made>();
  return (picture) => {
    if (!made.has(picture)) made.set(picture, make(picture));
    return made.get(picture) as Made;
  };
}

export function textureFrom(canvas: HTMLCanvasElement): Texture {
  return new Texture({ source: new CanvasSource({ resource: canvas, scaleMode: 'nearest' }) });
}

export function blankCanvas(width: number, height: number): CanvasRenderingContext2D {
  const context = Object.assign(document.createElement('canvas'), { width, height }).getContext(
    '2d',
  );
  if (!context) throw new Error('This browser cannot draw.');
  return context;
}

export const canvasOf = perPicture((picture) => toCanvas(picture, PALETTE));
export const textureOf = perPicture((picture) => textureFrom(canvasOf(picture)));

/** All white, for the flash of a hit. It is painted, as tinting is slow on a plain canvas. */
export const flashOf = perPicture((picture) =>
  paint(picture.width, picture.height, (x, y) => (picture.at(x, y) === CLEAR ? CLEAR : 'w')),
);

/** Drained of its colours, so that nobody takes the dead for the living. */
export const drained = perPicture((picture) =>
  paint(picture.width, picture.height, (x, y) => {
    const ink = picture.at(x, y);
    if (ink === CLEAR) return CLEAR;
    const green = Number.parseInt(PALETTE[ink]?.slice(3, 5) ?? '', 16);
    return green > 150 ? 'm' : green > 40 ? 'F' : 'A';
  }),
);

export const gilded = perPicture((picture) => picture.outlined('y'));

export const highlighted = perPicture((picture) => picture.outlined('w'));

/** An ellipse whose opacity at each distance from its centre, from 0 to 1, is given by `opacity`. */
export function blob(
  radiusX: number,
  radiusY: number,
  colour: string,
  opacity: (reach: number) => number,
): HTMLCanvasElement {
  const context = blankCanvas(2 * radiusX, 2 * radiusY);
  context.fillStyle = colour;
  context.fillRect(0, 0, 2 * radiusX, 2 * radiusY);
  const image = context.getImageData(0, 0, 2 * radiusX, 2 * radiusY);
  for (let pixel = 0; pixel < image.width * image.height; pixel++) {
    const x = ((pixel % image.width) + 0.5) / radiusX - 1;
    const y = (Math.floor(pixel / image.width) + 0.5) / radiusY - 1;
    const reach = Math.hypot(x, y);
    image.data[4 * pixel + 3] = reach > 1 ? 0 : 255 * opacity(reach);
  }
  context.putImageData(image, 0, 0);
  return context.canvas;
}

export const shadow = remembered((radius: number) =>
  textureFrom(blob(radius, Math.ceil(radius / 2.6), '#000', () => 0.35)),
);

export const disc = remembered((radius: number, colour: string) =>
  textureFrom(blob(radius, radius, colour, () => 1)),
);

export const ring = remembered((radius: number, colour: string) =>
  textureFrom(blob(radius, radius, colour, (reach) => (reach > 1 - 1.2 / radius ? 1 : 0))),
);

export const glow = remembered((colour: string) =>
  textureFrom(blob(32, 32, colour, (reach) => Math.ceil((1 - reach) ** 2 * 10) / 10)),
);

/** One pixel, to be stretched into a bar or thrown as debris. */
export const speck = remembered((colour: string) => {
  const context = blankCanvas(1, 1);
  context.fillStyle = colour;
  context.fillRect(0, 0, 1, 1);
  return textureFrom(context.canvas);
});
