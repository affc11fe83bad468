import { Bitmap, grid, type Point } from '../../../../ui/pixels/bitmap.ts';
import { noise } from '../../../../ui/pixels/patterns.ts';

const GEMS = {
  ruby: `
    ....Rr....
    ...RwRr...
    ..RwRRrr..
    .RwRwRrrr.
    RRRwRRRrrq
    rrrRRRrqqq
    .rrrRrqqq.
    ..rrrqqq..
    ...rrqq...
    ....rq....`,
  emerald: `
    ..MMMMMm..
    .MwwMMMmg.
    .MwmmmMmg.
    .MMmmMmmg.
    .MMmMmmmg.
    .MMMmmmmg.
    .MMmmmMmg.
    .MMmmMMmg.
    .Mmggggmg.
    ..gggggg..`,
  diamond: `
    ..vwwvvu..
    .vwwvvwuu.
    vwwvvvvwut
    uuuwwwwttt
    .vuvwvvut.
    ..vuwvut..
    ...vvvt...
    ....vu....`,
};

export function gemPicture(kind: 'ruby' | 'emerald' | 'diamond'): Bitmap {
  return grid(GEMS[kind]).outlined('k');
}

/** Points east. */
export function arrowPicture(): Bitmap {
  return grid(`
    RR.....ss.....w...
    .RRR..s..s....vww.
    ..ffss....s..svwww
    .rrr.......ss.566.
    rr............5...`).outlined('k');
}

/** The arrows are staggered, so that each head shows by itself. */
export function quiverPicture(): Bitmap {
  const arrow = grid(`
    ..........w..
    RR........ww.
    .RRsssssssvww
    rr........66.
    ..........6..`).outlined('k');
  return new Bitmap(17, 15)
    .stamp(arrow, 0, 0)
    .stamp(arrow, 0, 8)
    .stamp(arrow, 2, 4)
    .rect(7, 2, 1, 11, 'u')
    .rect(8, 2, 1, 11, 't');
}

/** A flash that swells and then flies apart in sparks. */
export function burstPicture(frame: number): Bitmap {
  const picture = new Bitmap(32, 32);
  const at = (turn: number, radius: number): Point => [
    16 + radius * Math.cos((turn * Math.PI) / 8 + 0.2),
    16 + radius * Math.sin((turn * Math.PI) / 8 + 0.2),
  ];
  const star = (radius: number): Point[] =>
    Array.from({ length: 16 }, (_, turn) =>
      at(turn, radius * (turn % 2 ? 0.42 : 0.8 + 0.2 * noise(turn, 1))),
    );
  if (frame === 0) return picture.polygon(star(11), 'y').polygon(star(8), 'w');
  if (frame === 1) {
    return picture
      .polygon(star(17), 'r')
      .polygon(star(14), 'o')
      .polygon(star(11), 'y')
      .polygon(star(6), 'w');
  }
  for (let turn = 0; turn < 16; turn += 2) {
    picture.line(...at(turn, 10), ...at(turn, 14), 'o').line(...at(turn, 13), ...at(turn, 15), 'y');
    picture.dot(...at(turn + 1, 9), 'R');
  }
  return picture;
}
