import { CLEAR, type Ink } from './bitmap.ts';

const BAYER = [0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5];

/** A blend of two colours by ordered dithering. `share`, from 0 to 1, is how much is `over`. */
export function dither(
  under: string,
  over: string,
  share: number | ((x: number, y: number) => number) = 0.5,
): Ink {
  return (x, y) => ((typeof share === 'number' ? share : share(x, y)) > bayer(x, y) ? over : under);
}

/** A dithered slope through the colours of `shades`, where `level` runs from 0 (first) to 1. */
export function ramp(shades: string, level: (x: number, y: number) => number): Ink {
  return (x, y) => {
    const place = Math.min(1, Math.max(0, level(x, y))) * (shades.length - 1);
    return shades.charAt(Math.floor(place + bayer(x, y)));
  };
}

/** An ink that flecks a share of the pixels it is given. */
export function flecks(colour: string, share: number, salt = 0): Ink {
  return (x, y) => (noise(x, y, salt) < share ? colour : CLEAR);
}

/** A number from 0 to 1 that looks random but is always the same for these arguments. */
export function noise(x: number, y: number, salt = 0): number {
  let hash = Math.imul(x, 374761393) + Math.imul(y, 668265263) + Math.imul(salt, 1442695041);
  hash = Math.imul(hash ^ (hash >>> 13), 1274126177);
  return ((hash ^ (hash >>> 16)) >>> 0) / 0x1_0000_0000;
}

function bayer(x: number, y: number): number {
  return ((BAYER[(y & 3) * 4 + (x & 3)] ?? 0) + 0.5) / 16;
}
