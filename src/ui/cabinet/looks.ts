import type { Look } from '../../core/sim/review.ts';
import { type Bitmap, CLEAR, paint } from '../pixels/bitmap.ts';
import { noise } from '../pixels/patterns.ts';
import { PALETTE } from './palette.ts';

/** From dark to light. */
const METALS: Readonly<Record<Look, string>> = { moonlit: '0N56BB77ww', gilded: '0eEggOyyYY' };
const SPARKLES = 0.012;

function lightnessOf(ink: string): number {
  const [red = 0, green = 0, blue = 0] = [1, 3, 5].map((start) =>
    Number.parseInt(PALETTE[ink]?.slice(start, start + 2) ?? '', 16),
  );
  return (0.3 * red + 0.55 * green + 0.15 * blue) / 256;
}

/** A cabinet cast in one metal, but for its screen. */
export function inLook(cabinet: Bitmap, look: Look): Bitmap {
  const metal = METALS[look];
  return paint(cabinet.width, cabinet.height, (x, y) => {
    const ink = cabinet.at(x, y);
    const isScreen = x > 6 && x < 65 && y > 35 && y < 86;
    if (ink === CLEAR || ink === '0' || isScreen) return ink;
    if (noise(x, y) < SPARKLES) return 'w';
    return metal.charAt(Math.floor(lightnessOf(ink) ** 0.7 * metal.length));
  });
}
