// What a card's subject stands before: a small night of its element's own colour.

import { type Bitmap, CLEAR } from '../../../../../ui/pixels/bitmap.ts';
import { bands, clouds } from '../../../../../ui/pixels/brushes.ts';
import { noise } from '../../../../../ui/pixels/patterns.ts';
import { Sketch } from '../sketch.ts';

const [WIDTH, HEIGHT] = [80, 52];
const [MIDDLE_X, MIDDLE_Y] = [WIDTH / 2, HEIGHT / 2];

type Ground = (on: Sketch, ink: string, salt: number) => void;

/** A skyline, by the height of each column. It is low in the middle, where the subject is. */
function skyline(heightAt: (x: number, salt: number) => number): Ground {
  return (on, ink, salt) => {
    for (let x = 0; x < WIDTH; x++) {
      const rise = Math.round(heightAt(x, salt) * (0.3 + Math.abs(x - MIDDLE_X) / MIDDLE_X));
      on.rect(x, HEIGHT - rise, 1, rise, ink);
    }
  };
}

function peaks(span: number, height: number): Ground {
  return skyline((x, salt) => {
    const tall = 0.4 + noise(Math.floor((x + salt) / span), salt) * 0.6;
    return 3 + height * tall * (1 - Math.abs((((x + salt) % span) * 2) / span - 1));
  });
}

const FLAMES = skyline((x, salt) => 4 + clouds(x / 2.5, 0, salt) ** 2 * 26);
const HILLS = skyline((x, salt) => 5 + clouds(x / 11, 0, salt) * 13);
const REEDS = skyline((x, salt) => 6 + (noise(x, salt) > 0.68 ? noise(x, salt, 1) * 20 : 0));
const TOWERS = skyline(
  (x, salt) => 6 + noise(Math.floor((x + salt) / 10), salt) * 18 + ((x + salt) % 4 < 2 ? 2 : 0),
);

interface Mood {
  /** From the corners to the glow in the middle. */
  readonly sky: string;
  readonly ground: Ground;
  /** Far and near. */
  readonly land: string;
  readonly motes: string;
  readonly rays: number;
  /** For the subject, from shadow to highlight. */
  readonly shades: string;
}

export const MOODS = {
  fire: { sky: 'QqrO', ground: FLAMES, land: 'oQ', motes: 'y', rays: 0, shades: 'Ooyw' },
  frost: { sky: 'Nntu', ground: peaks(9, 24), land: '8N', motes: 'w', rays: 6, shades: 'uv9w' },
  venom: { sky: 'GgHh', ground: REEDS, land: 'iG', motes: 'j', rays: 0, shades: 'mijB' },
  blood: { sky: 'kQqr', ground: peaks(6, 20), land: 'qk', motes: 'R', rays: 0, shades: 'rRsw' },
  ward: { sky: 'TUWt', ground: TOWERS, land: '7T', motes: 'v', rays: 8, shades: '789w' },
  hex: { sky: 'kDpE', ground: peaks(7, 22), land: 'pk', motes: 'F', rays: 5, shades: 'PVFw' },
  steel: { sky: '1QqE', ground: TOWERS, land: 'q1', motes: 'o', rays: 11, shades: '56Bw' },
  arcane: { sky: 'NDpP', ground: HILLS, land: 'nN', motes: 'v', rays: 7, shades: 'tuvw' },
  guile: { sky: 'GTHm', ground: TOWERS, land: 'HG', motes: 'y', rays: 9, shades: 'deBw' },
  pact: { sky: '0abO', ground: peaks(12, 26), land: 'c0', motes: 'y', rays: 12, shades: 'dYyw' },
  wild: { sky: 'NUHm', ground: peaks(8, 26), land: 'gG', motes: 'j', rays: 0, shades: 'dYyw' },
  dawn: { sky: '34Ae', ground: HILLS, land: 'ig', motes: 'w', rays: 10, shades: 'dYyw' },
  junk: { sky: '1234', ground: HILLS, land: '31', motes: '5', rays: 0, shades: '45AB' },
} as const satisfies Record<string, Mood>;

export type MoodId = keyof typeof MOODS;

/** `salt` makes each card's scene its own. */
export function cardScene(mood: MoodId, salt: number): Bitmap {
  const { sky, ground, land, motes, rays } = MOODS[mood];
  const glow = (x: number, y: number): number => {
    const [across, down] = [x - MIDDLE_X, y - MIDDLE_Y];
    const streak = rays
      ? Math.sign(Math.sin(Math.atan2(down, across) * rays + salt)) * 0.12
      : (clouds(x / 12, y / 4, salt) - 0.5) * 0.5;
    return 1.12 - Math.hypot(across, down * 1.2) / 46 + streak;
  };
  const on = new Sketch(WIDTH, HEIGHT)
    .rect(0, 0, WIDTH, HEIGHT, bands(sky, glow))
    .rect(0, 0, WIDTH, HEIGHT, (x, y) => (noise(x, y, salt) < 0.012 ? motes : CLEAR));
  const near = new Sketch(WIDTH, HEIGHT);
  ground(on, land.charAt(0), salt);
  ground(near, land.charAt(1), salt + 5);
  return on.stamp(near, 0, 3);
}

export function withSubject(scene: Bitmap, subject: Bitmap): Bitmap {
  const [left, top] = [(WIDTH - subject.width) >> 1, ((HEIGHT - subject.height) >> 1) + 2];
  return new Sketch(WIDTH, HEIGHT).stamp(scene, 0, 0).stamp(subject, left, top);
}
