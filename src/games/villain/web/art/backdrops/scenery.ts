import { CLEAR, type Ink } from '../../../../../ui/pixels/bitmap.ts';
import { bands, clouds } from '../../../../../ui/pixels/brushes.ts';
import { dither, noise, ramp } from '../../../../../ui/pixels/patterns.ts';
import { Sketch } from '../sketch.ts';

export const WIDTH = 256;
const HEIGHT = 144;
export const HORIZON = 72;
const MIDDLE = WIDTH / 2;

/** Each colour is followed by the one that a little light turns it into. */
const BRIGHTENINGS = ['k123456', '0abcde', 'GgHmM', 'QqrR', 'Nntuv', 'DpPV', 'TUW7'];

export function masonry(shades: string, width = 12, height = 6): Ink {
  return (x, y) => {
    const course = Math.floor(y / height);
    const along = x + (course % 2) * (width >> 1);
    if (y % height === 0 || along % width === 0) return shades.charAt(0);
    const proud = noise(Math.floor(along / width), course) > 0.6 && y % height === 1;
    return shades.charAt(proud ? 2 : 1);
  };
}

/** A sketch with the things that several places share. */
export class Scenery extends Sketch {
  constructor() {
    super(WIDTH, HEIGHT);
  }

  wall(ink: Ink): this {
    return this.rect(0, 0, WIDTH, HORIZON, ink);
  }

  /** Brightest low in the middle, where the landmark stands against it. */
  sky(shades: string, star: string): this {
    const level = (x: number, y: number): number =>
      y / 66 - Math.abs(x - MIDDLE) / 520 + (clouds(x / 38, y / 4) - 0.5) * 0.26;
    return this.wall(bands(shades, level)).wall((x, y) =>
      noise(x, y, 3) < 0.009 - y / 5000 ? star : CLEAR,
    );
  }

  moon(x: number, y: number, radius: number, shades = 'ABw'): this {
    const seas = bands(
      shades,
      (a, b) => clouds(a / 4, b / 4, 5) * 0.8 + 0.22 + (a - x) / radius / 6,
    );
    return this.glow(x, y, radius * 2).ellipse(x, y, radius, radius, seas);
  }

  hills(ink: Ink, height: number, span: number): this {
    for (let x = 0; x < WIDTH; x++) {
      const rise = height * (0.2 + clouds(x / span, 0, height)) + clouds(x / 4, 0) * 3;
      this.line(x, HORIZON - rise, x, HORIZON - 1, ink);
    }
    return this;
  }

  /** A pointed arch, filled. */
  arch(ink: Ink, x: number, top: number, half: number, bottom: number): this {
    for (let y = top; y < bottom; y++) {
      const rise = Math.max(0, 1 - (y - top + 0.5) / (half * 1.7));
      const reach = Math.round(half * (Math.sqrt(4 - 3 * rise * rise) - 1));
      this.rect(x - reach, y, reach * 2 + 1, 1, ink);
    }
    return this;
  }

  /** Filled by rows, as a polygon scans the whole picture and a forest has hundreds of these. */
  spire(ink: Ink, x: number, tip: number, half: number, base: number): this {
    for (let y = Math.round(Math.min(tip, base)); y < Math.max(tip, base); y++) {
      const reach = Math.floor(((half + 0.5) * (y + 0.5 - tip)) / (base - tip));
      this.rect(x - reach, y, reach * 2 + 1, 1, ink);
    }
    return this;
  }

  /** An upright cylinder down to the horizon. */
  column(shades: string, x: number, top: number, half: number): this {
    const round = bands(shades, (across) => 1 - Math.abs(across - x - half * 0.4) / (half * 1.4));
    return this.rect(x - half, top, half * 2 + 1, HORIZON - top, round);
  }

  window(x: number, top: number, height = 6): this {
    return this.arch('k', x, top - 1, 2, top + height + 1)
      .arch('o', x, top, 1, top + height)
      .rect(x, top + 1, 1, height - 2, 'y');
  }

  candle(x: number, bottom: number, height = 4): this {
    const wick = bottom - height;
    return this.glow(x, wick - 2, 10)
      .rect(x, wick, 2, height, 'A')
      .pixels(x, wick - 4, '.o oy yw .b BB');
  }

  glow(x: number, y: number, radius: number, radiusY = radius): this {
    const lit = dither(
      CLEAR,
      'w',
      (a, b) => 2 - 2 * Math.hypot((a - x) / radius, (b - y) / radiusY),
    );
    return this.ellipse(x, y, radius, radiusY, (a, b) => {
      if (typeof lit !== 'string' && lit(a, b) === CLEAR) return CLEAR;
      const colour = this.at(a, b);
      const shades = BRIGHTENINGS.find((each) => each.includes(colour)) ?? '';
      return shades[shades.indexOf(colour) + 1] ?? CLEAR;
    });
  }

  /** A pool of light like a stage's, kept dim so that figures stand out. Paved if given `slabs`. */
  ground(shades: string, slabs = 0): this {
    const level = (x: number, y: number): number => {
      const pool = 1 - Math.hypot((x - MIDDLE) / 190, (y - 84) / 74);
      if (slabs === 0) return pool + (clouds(x / 14, y / 2.5) - 0.6) * 0.35;
      const row = (at: number): number => Math.floor(Math.log(at - 46) * slabs);
      const slab = (at: number): number =>
        Math.floor((((at - MIDDLE) / (y - 20)) * slabs) / 3 + row(y) / 2);
      const joint = row(y) !== row(y + 1) || slab(x) !== slab(x + 1);
      return pool + noise(slab(x), row(y)) * 0.16 - (joint ? 0.42 : 0.1);
    };
    return this.rect(0, HORIZON, WIDTH, HEIGHT - HORIZON, bands(shades, level)).rect(
      0,
      HORIZON,
      WIDTH,
      3,
      ramp(`k${CLEAR}`, (_, y) => (y - HORIZON) / 3),
    );
  }

  /** Strews a small picture over the ground. */
  strew(rows: string, count: number): this {
    for (let index = 0; index < count; index++) {
      const [x, y] = [noise(index, count) * WIDTH, noise(index, count, 1) ** 2 * 66];
      this.pixels(Math.floor(x), HORIZON + Math.floor(y), rows);
    }
    return this;
  }

  bats(...places: [x: number, y: number][]): this {
    for (const [x, y] of places)
      this.pixels(x, y, '.kk.k.k.kk. kkkkkkkkkkk k..kkkkk..k .....k.....');
    return this;
  }
}
