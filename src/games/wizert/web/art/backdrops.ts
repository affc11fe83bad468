import type { Point } from '../../../../ui/pixels/bitmap.ts';
import { noise } from '../../../../ui/pixels/patterns.ts';
import { banded, Canvas } from './canvas.ts';

const WIDTH = 160;
const HEIGHT = 100;
const EYE_LEVEL = 38;

/** How much lighter or darker a surface is at a place on it. */
type Texture = (across: number, along: number) => number;

interface Setting {
  readonly wall: string;
  readonly floor: string;
  readonly light?: Point;
  readonly reach?: number;
  /** The row where the far wall meets the floor. */
  readonly horizon?: number;
}

interface Hall extends Setting {
  readonly facing?: Texture;
  readonly paving?: Texture;
  /** Half the width of the far wall. From 80 up, the side walls are out of sight. */
  readonly span?: number;
}

function courses(width: number, height: number): Texture {
  return (across, along) => {
    const row = Math.floor(along / height);
    const place = across / width + row / 2;
    const down = along - row * height;
    if (down < 1 || (place - Math.floor(place)) * width < 1) return -0.3;
    return (down < 2 ? 0.08 : -0.04) + (noise(Math.floor(place), row) - 0.5) * 0.2;
  };
}

const ASHLAR = courses(18, 9);
export const BRICKS = courses(10, 5);
export const BOARDS: Texture = (across, along) => courses(70, 8)(along, across);
export const STRIPES: Texture = (across) => (Math.floor(across / 4) % 2 ? -0.12 : 0.08);
export const CHEQUER: Texture = (across, along) =>
  (Math.floor(across / 13) + Math.floor(along / 9)) % 2 ? -0.3 : 0.2;
export const RIPPLES: Texture = (across, along) =>
  Math.sin(along * 1.7 + 2 * Math.sin(across / 5)) > 0.75 ? 0.3 : -0.2;

/** Boulders: cells round scattered seeds, lit on top, with cracks where two are equally near. */
export const ROCK: Texture = (across, along) => {
  const [x, y] = [across / 19, along / 12];
  let nearest = 9;
  let second = 9;
  let tone = 0;
  for (let cell = 0; cell < 9; cell++) {
    const column = Math.floor(x) + (cell % 3) - 1;
    const row = Math.floor(y) + Math.floor(cell / 3) - 1;
    const [offX, offY] = [column + noise(column, row) - x, row + noise(column, row, 1) - y];
    const distance = Math.hypot(offX, offY);
    second = Math.min(second, Math.max(nearest, distance));
    if (distance < nearest) [nearest, tone] = [distance, 0.22 * offY + 0.08 * offX];
  }
  return second - nearest < 0.08 ? -0.32 : tone;
};

export function blank(): Canvas {
  return new Canvas(WIDTH, HEIGHT);
}

/** A room in one-point perspective, fading to black away from its light. */
export function hall(setting: Hall): Canvas {
  const { facing = ASHLAR, paving = ASHLAR, span = 56, horizon = 68, reach = 115 } = setting;
  const [lightX, lightY] = setting.light ?? [80, 48];
  const lit = (x: number, y: number): number =>
    0.85 * (1 - Math.hypot(x - lightX, (y - lightY) * 1.2) / reach);
  const wallNearness = (x: number): number => Math.max(1, Math.abs(x - 79.5) / span);
  const floorNearness = (y: number): number => (y - EYE_LEVEL) / (horizon - EYE_LEVEL);
  const wall = banded(setting.wall, (x, y) => {
    const near = wallNearness(x);
    if (near === 1) return lit(x, y) + facing(x, y);
    return lit(x, y) - 0.13 + facing(140 / near, EYE_LEVEL + (y - EYE_LEVEL) / near);
  });
  const floor = banded(setting.floor, (x, y) => {
    const near = floorNearness(y);
    const skirting = Math.max(0, 0.3 - 2.5 * (near - wallNearness(x)));
    return lit(x, y) + 0.1 - skirting + paving((x - 80) / near, 75 / near);
  });
  const picture = blank().rect(0, 0, WIDTH, HEIGHT, floor);
  for (let x = 0; x < WIDTH; x++) {
    picture.rect(x, 0, 1, EYE_LEVEL + (horizon - EYE_LEVEL) * wallNearness(x), wall);
  }
  return picture;
}

export function cave(setting: Setting): Canvas {
  return hall({ facing: ROCK, paving: ROCK, span: 90, ...setting });
}

/** A ragged fringe of stalactites or icicles along the top. */
export function fringe(picture: Canvas, shades: string, longest: number): Canvas {
  for (let x = -2; x < WIDTH; x += 7) {
    const length = longest * (0.3 + noise(x, longest)) * (0.35 + Math.abs(x - 78) / 110);
    picture.block(`${x - 1},0 ${x + 8},0 ${x + 5},${length / 2} ${x + 3.5},${length}`, shades);
  }
  return picture;
}

/** An arch of dressed stones in the foreground, which frames the view. */
export function vault(picture: Canvas, shades: string): Canvas {
  const at = (step: number, swell: number): string => {
    const angle = (step * Math.PI) / 17;
    return `${80 + (76 + swell) * Math.cos(angle)},${52 - (50 + swell) * Math.sin(angle)}`;
  };
  for (let step = 0; step < 17; step++) {
    picture.shape(`${at(step, 0)} ${at(step + 1, 0)} ${at(step + 1, 60)} ${at(step, 60)}`, 'k');
  }
  for (let step = 0; step < 17; step++) {
    picture.block(`${at(step, 0)} ${at(step + 1, 0)} ${at(step + 1, 9)} ${at(step, 9)}`, shades);
  }
  for (let y = 53; y < HEIGHT; y += 12) {
    picture.slab(-2, y, 7, 11, shades).slab(155, y, 7, 11, shades);
  }
  return picture;
}
