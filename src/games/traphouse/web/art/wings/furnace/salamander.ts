import { grid } from '../../../../../../ui/pixels/bitmap.ts';
import type { Figure } from '../../figure.ts';
import { animate, assemble, edged, limb, type Placed, type Pose } from '../../puppet.ts';

const HEAD = grid(`
  ..yyy.....
  .yowkoyy..
  yoowkoooyy
  ooooooooko
  OoOkkkkkk.
  .OOffffy..
`);

const GAPING_HEAD = grid(`
  ..yyy..yyy
  .yowkyyoko
  yoowkoooO.
  ooookwkw..
  OookRyf...
  OOokRRyf..
  .OOfkkwkw.
  ..OOffffy.
`);

const BODY = grid(`
  ...yyyyyyy....
  .yyoxxooooyyyy
  yoooxooxxooxoo
  ooxooooxoooooo
  OOOOOOOOOOOOOO
  ..OyffffffyO..
`);

const FOOT = grid(`
  oO...
  oO...
  .oO..
  yOyOy
`);

const FLAME = grid(`
  ..r..
  .rr..
  .ror.
  royor
  ryfor
  .ofo.
`);

const CREST = grid(`
  r....r.....
  rr..rr...r.
  ror.ror.rr.
  royrryorror
`);

const BLAZE = grid(`
  ....r.......
  r...rr...r..
  rr.ror..rr..
  ror.ror.ror.
  royrryorryr.
  ryyooyyooyor
  ryfyyffyyfyr
  offfffwfffyo
`);

function lizard({ action, bob, near, far }: Pose): Placed[] {
  const isRearing = action === 'windUp';
  const farFoot = FOOT.recoloured({ o: 'O', O: 'R', y: 'O' });
  const crest = bob < 0 ? CREST.mirrored() : CREST;
  const tip = { rest: 7 + Math.sign(near[0]), windUp: 12, strike: 4 }[action];
  const headLeft = { rest: 4, windUp: 2, strike: 7 }[action];
  return [
    [farFoot, -4 + far[0], far[1]],
    [farFoot, 4 + near[0], near[1]],
    [isRearing ? BLAZE : crest, -8, 7 + bob],
    [bob < 0 ? FLAME.mirrored() : FLAME, -15, tip + 1],
    limb(
      [
        [-7, 5 + bob],
        [-11, 4],
        [-13, tip],
      ],
      1,
      'Ooy',
    ),
    limb(
      [
        [3, 5 + bob],
        [5, isRearing ? 12 : 5],
      ],
      2,
      'Ooy',
    ),
    [BODY, -8, 2 + bob],
    [action === 'rest' ? HEAD : GAPING_HEAD, headLeft, isRearing ? 11 : 3 + bob],
    edged([FOOT, -7 + near[0], near[1]], 'x'),
    edged([FOOT, 1 + far[0], far[1]], 'x'),
  ];
}

export function salamander(): Figure {
  const cooled = { y: 'm', o: 'F', O: 'E', f: 'E', x: 'O', w: 'k' };
  const remains = assemble([
    limb(
      [
        [-7, 2],
        [-13, 1],
      ],
      1,
      'EFm',
    ),
    [BODY.recoloured(cooled), -8, 0],
    [HEAD.recoloured(cooled), 4, 0],
  ]);
  return animate(lizard, remains);
}
