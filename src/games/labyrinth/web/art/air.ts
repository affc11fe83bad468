import { Bitmap, CLEAR, type Point, paint } from '../../../../ui/pixels/bitmap.ts';
import { bands, points, stroke } from '../../../../ui/pixels/brushes.ts';
import { CELL } from './cells.ts';

const FRAMES = 4;

/** Haze lies in banks, since a ring of it would make a tunnel look like a cave. */
const STENCH = {
  faint: { puffs: points('20,39 26,41 43,33'), fumes: points('18,38 45,32'), radius: 7 },
  strong: {
    puffs: points('15,36 23,39 44,37 51,34 22,23 31,20 41,23 27,47 38,47 32,33'),
    fumes: points('13,35 21,24 42,23 51,34 44,48 20,49'),
    radius: 9.5,
  },
};

/** Each gust blows east from its start, and ends in a curl that turns up (1) or down (−1). */
const GUSTS = [
  { x: 15, y: 23, length: 27, curl: 1 },
  { x: 20, y: 42, length: 25, curl: -1 },
  { x: 6, y: 36, length: 12, curl: 1 },
];

/** A faint stench is two thin fumes. A strong one is a thick fog with many, and flies. */
export function stenchPicture(strength: 'faint' | 'strong', frame: number): Bitmap {
  const { puffs, fumes, radius } = STENCH[strength];
  const phase = (frame / FRAMES) * 2 * Math.PI;
  const thickness = (x: number, y: number): number =>
    puffs.reduce((sum, [puffX, puffY], index) => {
      const turn = phase + index * 2.4;
      const distance = Math.hypot(
        x - puffX - 1.3 * Math.cos(turn),
        (y - puffY - Math.sin(turn)) * 1.5,
      );
      return sum + Math.max(0, 1 - (distance / (radius + (index % 3))) ** 2);
    }, 0);
  const picture = paint(
    CELL,
    CELL,
    bands(`${CLEAR}xX`, (x, y) => thickness(x, y) * 0.8),
  );
  fumes.forEach(([x, y], index) => {
    for (let rise = 0; rise < 14; rise++) {
      const across = x + 1.45 * Math.sin(rise * 0.55 - phase + index * 2);
      picture.dot(across, y - rise, rise > 1 && rise < 12 ? 'Z' : 'X');
      if (rise > 2 && rise < 10) picture.dot(across + 1, y - rise, 'X');
    }
  });
  if (strength === 'faint') return picture;
  points('31,11 51,46 12,43').forEach(([x, y], index) => {
    const flyX = Math.round(x + 2 * Math.cos(phase + index));
    const flyY = Math.round(y + 2 * Math.sin(phase + index));
    picture
      .rect(flyX, flyY, 2, 2, 'k')
      .dot(flyX - 1, flyY - 1, 'L')
      .dot(flyX + 2, flyY - 1, 'L');
  });
  return picture;
}

/** Wisps run level and curl, where fumes rise, so the two differ in more than colour. */
export function breezePicture(frame: number): Bitmap {
  const picture = new Bitmap(CELL, CELL);
  GUSTS.forEach(({ x, y, length, curl }, index) => {
    const run = Array.from(
      { length },
      (_, step): Point => [x + step, y + curl * (Math.cos((length - step) / 4.5) - 1) * 1.2],
    );
    const spiral = Array.from({ length: 22 }, (_, step): Point => {
      const radius = 4.5 - step * 0.13;
      return [
        x + length + radius * Math.sin(step / 3.4),
        y + curl * (radius * Math.cos(step / 3.4) - 4.5),
      ];
    });
    const beat = (frame + index) % FRAMES;
    const path = [...run, ...spiral].slice((beat * length) / 8, length + 13 + beat * 3);
    for (const [atX, atY] of path) picture.dot(atX, atY + 1, 'l');
    stroke(picture, path, 0, 0, 'l');
    stroke(picture, path.slice(4), 0, 0, 'L');
  });
  return picture;
}
