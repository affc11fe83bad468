import { Bitmap, CLEAR, grid, type Point } from '../../../../../../ui/pixels/bitmap.ts';
import { curve, points, solid, stroke } from '../../../../../../ui/pixels/brushes.ts';
import type { Figure } from '../../figure.ts';
import { animate, assemble, edged, type Placed, type Pose, turned } from '../../puppet.ts';

const WIDTH = 62;
const HEIGHT = 40;

const PIPE = grid(`
  .kkkkkk.
  seeSSddb
  eSSdddbb
  .bbbbbb.
  .seSSdb.
  .seSzdb.
  .sezUdb.
  .seSzdb.
  .seSSdb.
  seeSSddb
  .seSSdb.
  .seSSdb.
  gleSSgG.
  GggGgGGh
  .G..G...
`);

const ELBOW = grid(`
  w5.........
  5455www55..
  k44555554..
  k344444554.
  4333345w543
  32...45w543
  .....45w543
  .....45d543
  ....5ww55443
  .....4dO543
  .....45d543
  .....45w543
  .....45w543
  ....glg5gG3
  ....GgGGGh.
`);

const STOPCOCK = grid(`
  .rprrr.
  r..r..R
  .RRRRR.
  ...Y...
  ..yYd..
  ..yYd..
  .yyYYd.
  ..yYd..
`);

const SPOUT = grid(`
  I..wI..I
  .IwwwI..
  IwIwIwI.
  I.IwI.iI
  ..iIi...
  ..iIi...
`);

const EYE = grid(`
  wwn......
  .nwwwn...
  ..NnnwwwN
  .kkkkkNn.
  kyffkkyk.
  kyyykkyk.
  .kYYYYk..
  ..UUUU...
`);

const LEG = grid(`
  .zzzzU...
  z5zzzUU..
  zzzzzUU..
  UzzzUUU..
  .UzzUU...
  .UzzUU...
  .zzzzzzU.
  zzUzzUzzU
  nNknNknNn
`);

const FIN = grid(`
  ......oooo
  ..ooooOOoo
  oooOOOooOo
  .OOoooOOo.
  ..ooOOoo..
  ...Oooo...
`);

const TOOTH = grid('.n nn nN');

function tail(picture: Bitmap, swish: number): void {
  const corners = points('13,19 9,7 2,2 2,9 5,14 0,19 1,24 7,24');
  picture.polygon(
    corners.map(([x, y]): Point => [x, y + swish]),
    (x, y) => (Math.round(Math.atan2(y - swish - 19, 15 - x) * 7) % 2 === 0 ? 'o' : 'O'),
  );
}

/** The head lifts by `gape`, and leaves the chin where it was. */
function hide(gape: number, swish: number): Bitmap {
  const picture = new Bitmap(WIDTH, HEIGHT);
  tail(picture, swish + 4);
  solid(picture, 'hUUzz5', (mask) => {
    stroke(mask, curve(points(`10,${22 + swish} 15,31 26,27`)), 2, 10, 'w');
    mask.ellipse(33, 26, 18, 13, 'w').ellipse(43, 26 - gape / 2, 15, 12 + gape / 2, 'w');
  });
  const belly = (x: number, y: number): string => {
    if (picture.at(x, y) === CLEAR || picture.at(x, y) === 'k') return CLEAR;
    return y > 37 || x % 5 === 0 ? 'N' : 'n';
  };
  picture.ellipse(42, 38, 19, 6, belly);
  for (const [x, y] of points('19,24 23,21 27,18 25,24 16,27 31,17')) {
    picture.stamp(grid('h.h .h.'), x, y);
  }
  for (const x of [28, 31])
    stroke(picture, curve(points(`${x + 1},22 ${x - 2},26 ${x},30`)), 0, 0, 't');
  return picture;
}

function face(picture: Bitmap, gape: number): void {
  const middle = 28 - gape / 2;
  const open = 1 + gape * 0.65;
  solid(picture, 'RSpp', (mask) => mask.ellipse(48, middle, 12, open + 2, 'w'), 't');
  picture.ellipse(48, middle, 10, open, 'k');
  if (gape > 0) {
    picture.ellipse(48, middle + 1, 7, open - 2, 'x').ellipse(47, middle, 3, open / 3, 'k');
    picture.ellipse(49, middle + open - 1, 5, 1, 'r');
  }
  for (const x of [42, 53]) {
    picture.stamp(TOOTH.recoloured({ n: 'w' }), x, Math.round(middle + open) - 2);
  }
  picture.stamp(EYE, 36, 14 - gape).stamp(EYE.mirrored(), 49, 14 - gape);
}

/** They droop like a moustache, and bristle when it is about to strike. */
function whiskers(gape: number, sway: number): Placed {
  const picture = new Bitmap(50, 46);
  for (const side of [-1, 1]) {
    const path =
      gape > 6
        ? points('9,20 22,22 15,5 20,6')
        : points(`9,${27 - gape} 22,${22 - gape} 12,44 ${19 + sway},40`);
    const placed = path.map(([x, y]): Point => [25 + side * x, y]);
    stroke(picture, curve(placed), 1, 0, 'w');
  }
  return [picture, -10, 1];
}

function catfish({ action, bob, lean, near, far }: Pose): Placed[] {
  const gape = { rest: 0, windUp: 11, strike: 5 }[action];
  const body = hide(gape, bob - near[0] / 2 > 0 ? 1 : bob);
  face(body, gape);
  const shift = Math.sign(lean) * 2;
  const farLeg = LEG.recoloured({ '5': 'z', z: 'U', U: 'h', n: 'N' });
  const [barbels, left, lift] = whiskers(gape, bob);
  const spouts: Placed[] = [
    [SPOUT, -10 + shift, 45],
    [turned(SPOUT, 3), -28 + shift, 33],
  ];
  return [
    [farLeg, -9 + far[0], far[1]],
    [farLeg, 15 + near[0], near[1]],
    [body, -33 + shift, 5 + bob],
    edged([ELBOW, -22 + shift, 24 + bob]),
    edged([PIPE, -10 + shift, 30 + bob]),
    edged([STOPCOCK, -1 + shift, 32 + bob + (gape > 6 ? 3 : 0)]),
    ...(action === 'rest' ? [] : spouts),
    edged([LEG, -18 + near[0], near[1]]),
    edged([LEG, -2 + far[0], far[1]]),
    edged([FIN, -15 + shift, 11 + bob], 't'),
    edged([barbels, left + shift, lift + 1 + bob], 't'),
  ];
}

const BONES = grid(`
  ..........................nnnnnn....
  nn...........n...n...n..nnwwnnnnnn..
  nnn......n...n...n...n..nwnnknknnnn.
  .nnn.....n..n...n...n..nnnnnnknnnnnn
  ..nnn...n...n...n...n..nnnnnknknnnnn
  ...nnnnnnnnnnnnnnnnnnnnnNnnnnnnnnnnn
  ..nNNNNNNNNNNNNNNNNNNNNNNnnnkkkkkkkk
  .nNN....N...N...N...N..NNNnkknknknk.
  nNN......N..N...N...N...NNNNNNNNNNN.
  NN...........N...N...N....NNNNNNN...
`);

export function gullet(): Figure {
  const puddle = new Bitmap(51, 9).ellipse(25, 4, 25, 4, 'B').line(6, 6, 12, 6, 'i');
  const remains = assemble([
    [puddle, -25, 0],
    [ELBOW, -20, 5],
    [turned(PIPE, 1), -5, 8],
    edged([BONES, -16, 2]),
  ]);
  return animate(catfish, remains);
}
