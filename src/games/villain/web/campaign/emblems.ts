// An icon is a flat shape. Here it is cut into pixels, lit and outlined, to stand among the figures.

import { type Bitmap, CLEAR, paint } from '../../../../ui/pixels/bitmap.ts';
import { bands } from '../../../../ui/pixels/brushes.ts';
import { remembered } from '../../../../ui/pixels/canvas.ts';

const SIDE = 38;
/** A pixel that the shape covers less than this is left out, and less than that is in shadow. */
const [FAINT, SOLID] = [0.3, 0.62];

async function coverageOf(icon: string): Promise<(x: number, y: number) => number> {
  const image = new Image();
  image.src = `./icons/masks/${icon}.svg`;
  await image.decode();
  const context = document.createElement('canvas').getContext('2d', { willReadFrequently: true });
  context?.drawImage(image, 0, 0, SIDE, SIDE);
  const pixels = context?.getImageData(0, 0, SIDE, SIDE).data;
  return (x, y) => (x < 0 || x >= SIDE ? 0 : (pixels?.[(y * SIDE + x) * 4 + 3] ?? 0) / 255);
}

async function cut(icon: string, shades: string): Promise<Bitmap> {
  const cover = await coverageOf(icon);
  const lit = bands(shades, (x, y) => {
    const rim = Number(cover(x, y - 1) < FAINT) - Number(cover(x, y + 1) < FAINT);
    return 0.88 - (y / SIDE) * 0.55 + rim * 0.3;
  });
  return paint(SIDE, SIDE, (x, y) => {
    if (cover(x, y) < FAINT) return CLEAR;
    if (cover(x, y) < SOLID) return shades.charAt(0);
    return typeof lit === 'string' ? lit : lit(x, y);
  }).outlined('k');
}

export const emblemOf = remembered(cut);
