import { Bitmap, grid, paint } from '../../../../../../ui/pixels/bitmap.ts';
import { curve } from '../../../../../../ui/pixels/brushes.ts';
import type { Figure } from '../../figure.ts';
import {
  animate,
  assemble,
  edged,
  legs,
  type Placed,
  type Pose,
  STANDING,
  turned,
} from '../../puppet.ts';

const BOW_HEIGHT = 25;
const BOW_LEFT = 6;

const HEAD = grid(`
  ....ooo.....
  ...oyyoO....
  ..ooyoooO...
  OOOOOOOOOOOd
  ..Nnnnnnnn..
  ..Nkkknkkk..
  ..Nnkrnnkk..
  ..NNnnknnn..
  ...mnknknk..
  ....NnnnN...
`);

const RIBS = grid(`
  OooooooO
  OoOnnnN.
  Oo1dn11.
  OONndnN.
  O.11nd..
  ..NnnnN.
`);

const QUIVER = grid('r.r.. wrwr. .n.n. .eeed .eddd ..edd ..edd ..edd');
const LEG = grid('.n. .n. .n. Nn. .N. .N. .nn');
const ARROW = grid('rr.............M.. .rnnnnnnnnnnnnnMMw rr.............M..');

/** The stave, `depth` from its tips to its grip. */
function stave(depth: number): Bitmap {
  const wood = new Bitmap(depth + 2, BOW_HEIGHT);
  const last = BOW_HEIGHT - 1;
  for (const [x, y] of curve([
    [0, 0],
    [depth * 2, last / 2],
    [0, last],
  ]))
    wood.dot(x, y, 'y');
  return wood.rect(depth, last / 2 - 1, 1, 3, 'n');
}

/** The string goes on after the outline, which would make it as thick as the stave. */
function strung(picture: Bitmap, pull: number): Bitmap {
  const tipX = picture.width / 2 + BOW_LEFT;
  const bottom = picture.height - 2;
  const middle = bottom - (BOW_HEIGHT - 1) / 2;
  return picture
    .line(tipX, bottom - 1, tipX - pull, middle, '5')
    .line(tipX, bottom - BOW_HEIGHT + 2, tipX - pull, middle, '5');
}

function drawingArm(action: Pose['action']): Placed[] {
  if (action === 'rest') return [];
  if (action === 'strike') return [edged([grid('n.n.... .nn.... ..Nn... ...Nnnn'), -11, 11])];
  return [edged([ARROW, 0, 11]), edged([grid('nnnnnnnnnn Nn......nn .NNNN.....'), -12, 10])];
}

function sniper(pose: Pose): Placed[] {
  const { action, bob } = pose;
  const isDrawn = action === 'windUp';
  const back = isDrawn ? -4 : 0;
  const depth = isDrawn ? 7 : 4;
  return [
    ...legs(LEG, isDrawn ? 5 : 1, isDrawn ? STANDING : pose, { n: 'N', N: 'm' }),
    [QUIVER, -9 + back, 8 + bob],
    edged([RIBS, -5 + back, 7 + bob]),
    [paint(BOW_LEFT + depth - 2 - back, 1, 'N'), 2 + back, 11],
    [HEAD, -7 + back, 13 + bob],
    [stave(depth), BOW_LEFT, 0],
    ...drawingArm(action),
  ];
}

export function archer(): Figure {
  const heap = assemble([
    [turned(stave(4), 3), -12, 0],
    edged([turned(QUIVER, 1), 4, 0]),
    edged([HEAD.recoloured({ r: 'k' }), -8, 0]),
  ]);
  const { idle, walk, windUp, strike, remains } = animate(sniper, heap);
  return {
    idle: idle.map((frame) => strung(frame, 0)),
    walk: walk.map((frame) => strung(frame, 0)),
    windUp: strung(windUp, 8),
    strike: strung(strike, 0),
    remains,
  };
}
