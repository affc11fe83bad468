import { Bitmap, grid, type Point } from '../../../../../../ui/pixels/bitmap.ts';
import { solid, symmetric } from '../../../../../../ui/pixels/brushes.ts';
import type { Figure } from '../../figure.ts';
import { animate, assemble, edged, limb, type Placed, type Pose, turned } from '../../puppet.ts';

const CHITIN = 'Vvj';

const CAP = symmetric(
  grid(`
    .........wwww
    ......wwwwwww
    ....wwww5www5
    ...5www5www5w
    ...5ww5www5ww
    ...RRrrrrrrrr
    .w.wwRwwRwwRw
    wwww5ww5ww5ww
    w4ww4w.w4w.w4
    5ww5.........
    .w4w.........
    .5w..........
    ..5..........
  `),
  { 5: '4' },
);

const BOW = grid('rr...rr rprRrpr rrRrRrR RR...RR');

const FACE = grid(`
  ...444555555554444..
  ..45555rk555rk55554.
  .455555kk555kk555554
  .455kk555555555kk554
  44555kkkk555kkkk5554
  4455iiiii555iiiii554
  4455fyykf555fyykf554
  44554yyk55555yyk4554
  34555444555554445554
  345ppp5555555555ppp4
  345ppp5455555545ppp4
  .345554555555554k54.
  .34454555555555454..
  ..3444555555555444..
  ....334444444443....
`);

const PURSED = grid('..rr.rr.. .rRkkkRr. .wkrrrkw. .wn...nw. ..n...n..');
const SHRIEKING = grid('.rrrrrrr. rwkkkkkwr rwkxxxkwr rnkxrxknr .rkkkkkr. ..rrrrr..');
const PEARL = grid('.ww. wwwn wwnN .NN.');

const LORGNETTE = grid(`
  .yyyyy...yyyyy.
  yIwwIIy.yIwwIIy
  yIwkkIyyyIwkkIy
  yIIkkIY.yIIkkIY
  yIIIIIY.yIIIIIY
  .YYYYY...YYYYYy
  ..............y
  ..............y
  ..............y
  ..............y
  ..............y
  ..............Y
`);

const CUFF = grid('.www. w5w5w');

/** Her abdomen, worn as a bustle with two flounces of lace. */
function bustle(): Bitmap {
  const gown = new Bitmap(35, 31);
  solid(gown, 'qVvj', (mask) => mask.ellipse(17, 15, 16, 14, 'w'));
  for (const top of [9, 18]) {
    for (let x = 1; x < 34; x++) {
      const y = top + Math.round(4 * Math.sin((x * Math.PI) / 34));
      if ('.k'.includes(gown.at(x, y))) continue;
      gown.dot(x, y, 'w').dot(x, y + 1, x % 3 === 0 ? 'V' : '5');
      if (x % 3 === 1) gown.dot(x, y + 2, 'w');
    }
  }
  return gown.stamp(BOW.outlined('k'), 4, 1);
}

const BUSTLE = bustle();

function leg(hip: Point, knee: Point, foot: Point): Placed[] {
  const ankle: Point = [foot[0], foot[1] + 2];
  return [
    edged(limb([hip, knee, ankle], 1, CHITIN)),
    [CUFF, foot[0] - 2, foot[1] + 3],
    [grid('yY'), foot[0], foot[1]],
  ];
}

/** Knee and foot of the six legs she stands on. The other two serve as arms. */
const STANCE: readonly (readonly [kneeX: number, kneeY: number, footX: number])[] = [
  [-23, 20, -29],
  [26, 21, 30],
  [-15, 15, -21],
  [20, 14, 23],
  [-7, 12, -11],
  [13, 10, 15],
];

function standingLegs({ near, far, bob }: Pose): Placed[][] {
  return STANCE.map(([kneeX, kneeY, footX], index) => {
    const [step, lift] = index % 3 === 0 ? near : far;
    return leg([3, 11 + bob], [kneeX, kneeY + bob + lift], [footX + step, lift]);
  });
}

function pearls(x: number, y: number): Placed[] {
  return [-10, -8, -4, 0, 4, 8, 10].map((across, index) =>
    edged([PEARL, x + across - 2, y - ([0, 4, 7, 9, 7, 4, 0][index] ?? 0)], 'q'),
  );
}

/** She peers through the lorgnette, brandishes it when offended, and then points. */
function arms(action: Pose['action'], x: number, y: number): Placed[] {
  if (action === 'windUp') {
    return [
      edged(
        limb(
          [
            [x - 8, y - 3],
            [x - 18, y + 8],
            [x - 16, y + 24],
          ],
          1,
          CHITIN,
        ),
      ),
      [CUFF, x - 18, y + 20],
      edged(
        limb(
          [
            [x + 8, y - 3],
            [x + 19, y + 5],
            [x + 18, y + 17],
          ],
          1,
          CHITIN,
        ),
      ),
      [CUFF, x + 16, y + 14],
      [LORGNETTE.mirrored(), x + 18, y + 18],
    ];
  }
  const hand: Point = action === 'strike' ? [x + 24, y + 1] : [x + 9, y];
  const glasses: Placed =
    action === 'strike' ? [turned(LORGNETTE, 1), x + 24, y] : [LORGNETTE, x - 7, y];
  return [
    edged(limb([[x + 12, y - 6], [x + 17, y - 3], hand], 1, CHITIN)),
    edged(
      limb(
        [
          [x - 11, y - 2],
          [x - 16, y - 4],
          [x - 13, y - 8],
        ],
        1,
        CHITIN,
      ),
    ),
    glasses,
  ];
}

function matriarch(pose: Pose): Placed[] {
  const { action, lean, bob } = pose;
  const x = 8 + lean;
  const chin = { rest: 20, windUp: 25, strike: 16 }[action] + bob;
  const bodice = new Bitmap(23, 23);
  solid(bodice, 'qqVv', (mask) => mask.ellipse(11, 11, 10, 10, 'w'));
  const legs = standingLegs(pose);
  return [
    [BUSTLE, -27, 10 - bob],
    ...legs.flat(),
    [bodice, x - 12, chin - 14],
    ...pearls(x, chin - 1),
    edged([FACE, x - 10, chin]),
    [action === 'rest' ? PURSED : SHRIEKING, x - 4, chin - 1],
    edged([CAP, x - 13, chin + 9], '3'),
    ...arms(action, x, chin),
  ];
}

export function dowager(): Figure {
  const curledLegs = [-18, -11, -4, 3].map((x) =>
    edged(
      limb(
        [
          [x, 6],
          [x - 3, 15],
          [x + 1, 18],
        ],
        1,
        CHITIN,
      ),
    ),
  );
  const swoon = new Bitmap(33, 13);
  solid(swoon, 'qVvj', (mask) => mask.ellipse(16, 6, 15, 5, 'w'));
  const remains = assemble([
    ...curledLegs,
    [swoon, -24, 0],
    edged([CAP, -2, 0]),
    ...[-27, -13, 9, 25].map((x) => edged([PEARL, x, 0])),
  ]);
  return animate(matriarch, remains);
}
