import { Bitmap, CLEAR, paint } from '../../../../ui/pixels/bitmap.ts';
import { noise } from '../../../../ui/pixels/patterns.ts';
import { type Billow, burst, cloud } from './fire.ts';

const SIDE = 88;
const MIDDLE = SIDE / 2;

/** Lumps in a rough ring, the lowest in front. */
function ring(count: number, reach: number, radius: number, lift = 0): Billow[] {
  return Array.from({ length: count }, (_, index): Billow => {
    const angle = ((index + noise(index, count) * 0.6) / count) * 2 * Math.PI;
    const distance = reach * (0.85 + 0.15 * noise(index, count, 1));
    return [
      MIDDLE + Math.cos(angle) * distance,
      MIDDLE + Math.sin(angle) * distance - lift,
      radius * (0.65 + 0.35 * noise(index, count, 2)),
    ];
  }).sort(([, aY], [, bY]) => aY - bY);
}

/** Smoke with a round bite out of each lump, so that it thins to crescents. */
function tattered(billows: readonly Billow[], bite: number): Bitmap {
  const smoke = cloud(SIDE, billows, '234');
  const isBitten = (x: number, y: number): boolean =>
    billows.some(([lumpX, lumpY, radius]) => {
      const inward = (radius * 0.7) / Math.hypot(MIDDLE - lumpX, MIDDLE - lumpY);
      const biteX = lumpX + (MIDDLE - lumpX) * inward;
      const biteY = lumpY + (MIDDLE - lumpY) * inward;
      return Math.hypot(x - biteX, y - biteY) < radius * bite;
    });
  return paint(SIDE, SIDE, (x, y) => (isBitten(x, y) ? CLEAR : smoke.at(x, y)));
}

function layers(frame: number): Bitmap[] {
  switch (frame) {
    case 0:
      return [burst(SIDE, 18, 36, 'f'), burst(SIDE, 15, 30, 'w')];
    case 1:
      return [
        burst(SIDE, 26, 44, 'y'),
        cloud(SIDE, ring(9, 20, 13), 'oyf'),
        cloud(SIDE, [...ring(6, 11, 11), [MIDDLE, MIDDLE, 11]], 'fww'),
      ];
    case 2:
      return [
        cloud(SIDE, ring(11, 29, 14), 'ROo'),
        cloud(SIDE, ring(8, 17, 14), 'Ooy'),
        cloud(SIDE, ring(5, 7, 11), 'yfw'),
      ];
    case 3:
      return [
        cloud(SIDE, ring(11, 31, 13), '123'),
        cloud(SIDE, ring(8, 19, 14, 2), 'xRO'),
        cloud(SIDE, ring(5, 9, 10, 3), 'Ooy'),
      ];
    case 4:
      return [
        tattered(ring(11, 32, 11, 1), 0.5),
        cloud(SIDE, ring(8, 17, 9, 4), '234'),
        cloud(SIDE, ring(7, 24, 2, 3), 'Ooy'),
      ];
    default:
      return [tattered(ring(11, 35, 7, 2), 0.85), tattered(ring(8, 19, 6, 8), 0.7)];
  }
}

export function blastPicture(frame: number): Bitmap {
  const blast = new Bitmap(SIDE, SIDE);
  for (const layer of layers(frame)) blast.stamp(layer, 0, 0);
  return blast;
}

export function scorchPicture(): Bitmap {
  const soot = burst(40, 14, 21, 'J').stamp(burst(40, 8, 15, 'K').mirrored(), 0, 0);
  return paint(40, 32, (x, y) => {
    const colour = soot.at(x, Math.round(y * 1.25));
    return colour === 'K' && noise(x, y, 6) < 0.12 ? 'J' : colour;
  });
}
