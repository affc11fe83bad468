import { Bitmap, grid } from '../../../../../../ui/pixels/bitmap.ts';
import type { Figure } from '../../figure.ts';
import { animate, assemble, edged, legs, limb, type Placed, type Pose } from '../../puppet.ts';

const SKULL = grid(`
  ....nnnnn..
  ..Nnwwwnnn.
  .Nnwwnnnnnn
  .NnnNNnnNNn
  .NnnkkknkkN
  .NnnkyknkyN
  .NNnnnnknnn
  ..mNNnnnnn.
  ....nknknk.
  ....NNnnnN.
`);

const LIVERY = grid(`
  ...yyyBwrwr.
  ..yYyYiBwwB.
  ...BiiiBwwB.
  ...BiiiBywB.
  ..BBiiiBrrB.
  ..BiiiBByrB.
  .BBiiByRRRB.
  .BiiByRRRR..
  BBiBy.......
  yyyy........
`);

const STOCKING = grid('RR. w5. w5. w5. 3y3');

const TRAY = grid(`
  ....yyy....
  ...y...Y...
  ...wwww5...
  ..w544445..
  .w54555554.
  .w455ww554.
  w545ww55543
  w45ww555w43
  w4ww555w543
  w4w555w5543
  w4555w55543
  w455w555543
  55455555443
  .545555543.
  .554554443.
  ..5444443..
  ...43333...
  ...Y...Y...
  ....YYY....
`);

const FLAT_TRAY = new Bitmap(21, 6)
  .ellipse(10, 3, 8, 2, '4')
  .ellipse(10, 2, 8, 2, 'w')
  .ellipse(10, 2, 6, 1, '5')
  .stamp(grid('.y y. .Y'), 0, 1)
  .stamp(grid('y. .y Y.'), 19, 1);

const GLOVE = grid('ww w5');
const RUSH = grid('5555. ..... ..555 ..... 5555.');

/** The tray goes overhead before a blow, to change his whole outline. */
function tray({ action, bob }: Pose): Placed[] {
  if (action === 'windUp') {
    return [
      edged(
        limb(
          [
            [-4, 12],
            [-10, 16],
            [-10, 23],
          ],
          1,
          'Bii',
        ),
      ),
      edged(
        limb(
          [
            [3, 12],
            [6, 17],
            [5, 23],
          ],
          1,
          'Bii',
        ),
      ),
      edged([FLAT_TRAY, -13, 25]),
      [GLOVE, -11, 24],
      [GLOVE, 4, 24],
    ];
  }
  if (action === 'strike') {
    return [
      edged(
        limb(
          [
            [0, 10],
            [9, 10],
          ],
          1,
          'Bii',
        ),
      ),
      edged([TRAY, 8, 2]),
      [RUSH, -15, 10],
    ];
  }
  return [edged([TRAY, 1, 1 + bob]), edged([GLOVE, 0, 9 + bob])];
}

function servant(pose: Pose): Placed[] {
  const { lean, bob } = pose;
  return [
    ...legs(STOCKING, 0, pose, { w: '5', 5: '4' }),
    [LIVERY, -9, 4 + bob],
    [SKULL, -8 + lean, 14 + bob],
    ...tray(pose),
  ];
}

export function footman(): Figure {
  const served = assemble([[FLAT_TRAY, -10, 0], edged([SKULL.recoloured({ y: 'k' }), -6, 3])]);
  return animate(servant, served);
}
