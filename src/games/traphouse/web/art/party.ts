import { Bitmap, CLEAR, grid, paint } from '../../../../ui/pixels/bitmap.ts';
import type { Badge } from '../../content/party.ts';

interface Drawing {
  /** None is red or magenta, which mean danger. */
  readonly colour: string;
  readonly large: string;
  readonly small: string;
}

export const BADGE_DRAWINGS: Readonly<Record<Badge, Drawing>> = {
  Star: {
    colour: 'y',
    large: `
      .....f.....
      ....fyy....
      ....fyy....
      fffffyyyyyY
      .fyyyyyyyY.
      ..yyyyyyY..
      ...yyyyY...
      ..yyyYyyY..
      ..yyY.YyY..
      .yY.....YY.`,
    small: '..f.. .fyy. fyyyY .yyY. .y.Y.',
  },
  Moon: {
    colour: 'I',
    large: `
      ...wwwII..
      .wwIIi....
      .wIIi.....
      wIIi......
      wIIi......
      wIIi......
      IIIIi....I
      .IIIIi..Ii
      .iIIIIIIi.
      ...iiiii..`,
    small: '.wII. wI... wI... II..I .IIi.',
  },
  Leaf: {
    colour: 'l',
    large: `
      ......lllll
      ....llllllg
      ...lllllGlg
      ..lllllGlgg
      ..llllGlgg.
      ..lllGlggg.
      ..llGgggg..
      ..lGgggg...
      .eg........
      ee.........`,
    small: '..lll .lllg .llgg .lgg. e....',
  },
  Crown: {
    colour: 'j',
    large: `
      w....w....w
      j...wjj...j
      jj..jjj..jv
      jjj.jjj.jjv
      jjjjjjjjjjv
      jjjjjjjjjjv
      jwjjjwjjjwv
      jjjjjjjjjjv
      vvvvvvvvvvv`,
    small: 'w.w.w j.j.j jjjjj jjjjv vvvvv',
  },
};

export function badgePicture(badge: Badge, size: 'large' | 'small'): Bitmap {
  return grid(BADGE_DRAWINGS[badge][size]).outlined('k');
}

/** On a dark disc, to stand out from fire and loot. */
export function plaquePicture(badge: Badge): Bitmap {
  const picture = grid(BADGE_DRAWINGS[badge].large);
  return new Bitmap(17, 17).ellipse(8, 8, 8, 8, 'w').ellipse(8, 8, 7, 7, 'k').stamp(picture, 3, 3);
}

export function partyEmblem(): Bitmap {
  return new Bitmap(22, 19)
    .stamp(badgePicture('Moon', 'large'), 10, 7)
    .stamp(badgePicture('Star', 'large'), 0, 0);
}

const TAIL_ROWS = 7;
const DARK = 'k12aAqtx';

/** A hunter's own outline, gone pale, with a tail of mist for legs. `sway` is which way it trails. */
export function ghostPicture(body: Bitmap, colour: string, sway: number): Bitmap {
  const waist = body.height - TAIL_ROWS;
  return paint(body.width, body.height + 2, (x, y) => {
    const down = y - waist;
    if (down < 0) {
      const ink = body.at(x, y);
      return ink === CLEAR ? CLEAR : DARK.includes(ink) ? '3' : 'w';
    }
    const middle = body.width / 2 - 0.5 - (down * down) / (12 + 14 * sway);
    return Math.abs(x - middle) < 5 - down / 2 ? 'w' : CLEAR;
  })
    .outlined(colour)
    .outlined('k');
}
