import { grid, type Point } from '../../../../../../ui/pixels/bitmap.ts';
import { points, symmetric } from '../../../../../../ui/pixels/brushes.ts';
import type { Figure } from '../../figure.ts';
import { animate, assemble, edged, legs, limb, type Placed, type Pose } from '../../puppet.ts';

const BROW = `
  ....222k222....
  ..22443k34432..
  .23322zzz22332.
  .222zIIIIIz222.
  .22zIIIIIIIII2.`;

const HAUGHTY = grid(`${BROW}
  .2UzkkkIIIIkkk.
  z2UzIIIkIIkIII.
  zzUzUUUIIIUUUI.
  Uz5zfykIIIfykI.
  .U5zzzIIIIIIzI.
  .55UzIIIzIIIIII
  .555zIIIzzzIIII
  .w55zIIIIIUUzz.
  ..wUzIkkkkkkI..
  ...UzkIIIIIIk..
  ...UzzIIzzIII..
  ....UzzIIIII...
  ......UzzzI....
`);

const FURIOUS = grid(`${BROW}
  .2UkkIIIIIIIIk.
  z2UzkkkIIIIkkI.
  zzUzffkkIIkffI.
  Uz5zfrfIIIfrfI.
  .U5zzzIIIIIIzI.
  .55UzIIIzIIIIII
  .555zIIIzzzIIII
  .w55zkkkkkUUzz.
  ..wUkwwwwwwwk..
  ...UkkxxxxxkI..
  ...UkxxrrxxkI..
  ....Ukwwwwkz...
  ......UzzzI....
`);

const TAILCOAT = symmetric(
  grid(`
    ......w5ww
    ..4444wrww
    4443334rrR
    4333324rww
    33333242ww
    233332425w
    .23332425k
    .233332R5w
    .233332RRw
    ..23332RrR
    ..23332RrR
    ..23332Rry
    ...2332RrR
    ...2332RrR
    ...2332Yry
    ...2332RYR
    ..23332RrR
    ..2332RRR2
    ..23322R22
    .23332....
    .2332.....
    .2332.....
    23332.....
    2332......
    232.......
    32........
  `),
  { 4: '3' },
);

const TROUSER = grid(`${'.4343.. '.repeat(5)} ${'..434.. '.repeat(7)} ..www.. ..ww544 .222222`);

const GLOVE = grid('w.w.w wwwww 5www5 .555.');
const PLATE = grid(
  '..wwwww.. .wiiiiiw. wiwwwwwi5 wiwwiwwi5 wiwiBiwi5 wiwwiw5i5 wiwww55i5 .5iiiii5. ..55555..',
);
const FLUNG_PLATE = grid('..wwwww.. wwiiiiiww .5wwwww5.');
const STACK = grid(
  'wwwwwww55 .BiiiiiB. wwwwwww55 .BiiiiiB. wwwwwww55 .BiiiiiB. wwwwwww55 ..45554..',
);
const CLOCHE = grid('.....y..... ...ww554... ..ww55544.. .w5w555443. .w55555443. wwwww555544');
const TEAPOT = grid('....y..... ..wwww5..w ww5iiw55w5 w.wiBiw55. .wwwww55.. ...5554...');
const NAPKIN = grid('wwww5 ww5w5 ww5w5 ww5w5 iiBiB ww5..');
const SHARDS = grid('.w.......w5.. wi5..w..wii5. w555.i5.55555');

/** Shoulder, elbow and wrist of the two left arms and then the two right. */
const ARMS: Readonly<Record<Pose['action'], readonly string[]>> = {
  rest: ['-8,32 -15,30 -18,36', '-6,26 -12,21 -18,21', '7,32 14,29 18,34', '5,26 11,20 18,20'],
  windUp: ['-8,32 -14,37 -15,45', '-6,26 -16,25 -23,31', '7,32 12,37 12,45', '5,26 15,25 21,31'],
  strike: ['7,33 15,37 21,41', '5,24 12,18 18,15', '2,31 13,31 23,32', '-2,26 10,23 22,23'],
};

const SERVICE = [STACK, NAPKIN, CLOCHE, TEAPOT];

function arm({ action, bob }: Pose, route: string, index: number): Placed[] {
  const joints = points(route).map(([x, y]): Point => [x, y + bob]);
  const [x, y] = joints.at(-1) ?? [0, 0];
  const sleeve = edged(limb(joints, 1, '345'));
  const glove = edged([GLOVE, x - 2, y - 1]);
  if (action === 'strike') return [sleeve, glove, [FLUNG_PLATE, x + 5, y]];
  const held = action === 'windUp' ? PLATE : (SERVICE[index] ?? PLATE);
  if (held === NAPKIN) return [sleeve, glove, edged([NAPKIN, x + 4, y - 5])];
  return [sleeve, glove, edged([held, x - (held.width >> 1), y + 3])];
}

function steward(pose: Pose): Placed[] {
  const { action, lean, bob } = pose;
  const arms = ARMS[action].map((route, index) => arm(pose, route, index));
  const inFront = action === 'strike' ? 2 : arms.length;
  return [
    ...legs(TROUSER, 0, pose, { 4: '3', 3: '2', w: '5' }),
    ...arms.slice(0, inFront).flat(),
    edged([TAILCOAT, -10, 11 + bob]),
    ...arms.slice(inFront).flat(),
    edged([action === 'rest' ? HAUGHTY : FURIOUS, -7 + lean, 36 + bob]),
  ];
}

export function butler(): Figure {
  const foldedCoat = grid(`
    ......44wrwwrw44......
    ...444334rrRRrr43344..
    .44333332rw55wr2333334
    4333233322wwww22332333
    2222222222RRRR22222222
  `);
  const remains = assemble([
    [foldedCoat, -11, 0],
    edged([CLOCHE, -5, 5]),
    edged([SHARDS, -23, 0]),
    edged([TEAPOT, 11, 0]),
  ]);
  return animate(steward, remains);
}
