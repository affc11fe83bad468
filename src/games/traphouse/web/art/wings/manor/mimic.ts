import { type Bitmap, grid, paint } from '../../../../../../ui/pixels/bitmap.ts';
import type { Figure } from '../../figure.ts';
import { chestPicture } from '../../props.ts';
import { animate, assemble, edged, legs, type Placed, type Pose } from '../../puppet.ts';

// Cut from the real chest, so that the disguise follows any change to it.
const CHEST = chestPicture(false);
const WIDTH = CHEST.width - 2;
const LID_HEIGHT = 7;
const LID = paint(WIDTH, LID_HEIGHT, (x, y) => CHEST.at(x + 1, y + 1));
const BOX = paint(WIDTH, 8, (x, y) => CHEST.at(x + 1, y + LID_HEIGHT + 2));

const EYES = grid(`
  kk.....kk
  wwkk.kkww
  wwrk.kwrw
  kkkk.kkkk
`);

const UPPER_TEETH = grid('..wn.wn.wn.wwn.wwn ...n..n..n..wn..wn .............n...n');
const LOWER_TEETH = grid('..........n...n... .n..n..n..wn..wn.. .wn.wn.wn.wwn.wwn.');
const LEG = grid('.vV.. .vV.. vvV.. vvvv. nVnVn');

const LOLLING_TONGUE = grid(`
  .Rrrppppr...
  RRrrrRRrrp..
  ......rrRrp.
  .......rRrp.
  .......rRrp.
  .......rrrr.
  ........RR..
`);

const LASHING_TONGUE = grid(`
  ................ppp.
  ....ppppp.....pprrrp
  .ppprrrrrppppprrRrrr
  rrrrRRRRrrrrrrRRrrR.
  RRRR....RRRRRR..RR..
`);

/** Shears a part upward to the right, which is how the lid swings on its hinge. */
function tilted(part: Bitmap, rise: number): Bitmap {
  return paint(WIDTH, part.height + rise, (x, y) =>
    part.at(x, y - rise + Math.round((x * rise) / (WIDTH - 1))),
  );
}

function awake(pose: Pose): Placed[] {
  const { action, bob } = pose;
  const gape = { rest: bob < 0 ? 3 : 6, windUp: 12, strike: 5 }[action];
  const left = -WIDTH / 2 + { rest: 0, windUp: -2, strike: 3 }[action];
  const rim = (action === 'windUp' ? 10 : 12) + bob;
  const throat = paint(WIDTH - 2, gape + 3, (x, y) => {
    if (gape + 3 - y > 3 + (x * gape) / WIDTH) return '.';
    return x > WIDTH - 7 ? 'R' : 'x';
  });
  const parts: Placed[] = [
    ...legs(LEG, 6, pose, { v: 'V', V: 'q' }),
    [throat, left + 1, rim],
    [BOX, left, rim - BOX.height],
    [LOWER_TEETH, left + 1, rim],
    [tilted(UPPER_TEETH, gape), left + 1, rim - 1],
    [tilted(LID, gape), left, rim + 2],
    [EYES, left + 9, rim + 3 + Math.round(gape * 0.7)],
  ];
  if (action === 'windUp') return parts;
  if (action === 'strike') return [...parts, edged([LASHING_TONGUE, left + 9, rim], 'x')];
  return [...parts, edged([LOLLING_TONGUE, left + 11, rim - 5], 'x')];
}

/** The one tell is the tip of its tongue, caught under the lid. */
function disguised(tip: Bitmap): Bitmap {
  return chestPicture(false).stamp(tip, 15, LID_HEIGHT + 1);
}

export function mimic(): Figure {
  const wreck = assemble([
    [LID, -15, 0],
    edged([BOX, -7, 0]),
    [LOWER_TEETH, -6, BOX.height],
    edged([LOLLING_TONGUE, 4, 2], 'x'),
  ]);
  return { ...animate(awake, wreck), idle: [grid('rr pr'), grid('rr rr pr')].map(disguised) };
}
