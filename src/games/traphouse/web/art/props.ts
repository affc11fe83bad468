import { Bitmap, grid } from '../../../../ui/pixels/bitmap.ts';
import { symmetric } from '../../../../ui/pixels/brushes.ts';
import { ramp } from '../../../../ui/pixels/patterns.ts';
import { frameOf } from './fire.ts';

export { potionPicture } from './potions.ts';

const CHEST_SHADOW = { f: 'y', y: 'Y', r: 'R', p: 'r' };

const CHEST_BODY = `
  fyyyyyyyfy
  yYddddddyk
  yYeeeeedyk
  yYddddddYy
  yYbbbbbbbb
  fYeedeeeee
  yYdddddddd
  yyyYYYYYYY
  YYY.......`;

const SHUT_LID = `
  ..ffeeeefy
  .fyeeeeeyy
  fyeedeeeyy
  yYddddddyY
  yYeeeedeyY
  yYddddddYY
  yyyyyyyyff
  aaaaaaayfy`;

const RAISED_LID = `
  ..fyyyyyyy
  .fYddddddd
  .yYxRRRRRR
  .yYxRrRRrR
  .yYxRRRRRR
  .yYxxxxxxx
  .YYYYYYYYY
  yYkkkkkkkk
  yYkaaaaaaa
  yYabyYbbbb`;

export function chestPicture(open: boolean): Bitmap {
  const half = grid((open ? RAISED_LID : SHUT_LID) + CHEST_BODY);
  return symmetric(half, CHEST_SHADOW).outlined('k');
}

/** Each step's tread and nose, from the top down. Treads darken as noses catch the glow. */
const STEPS = ['45', '34', '3m', '2d', '1O', 'ao'];

/** The steps fall to the right, because their jagged edge against the wall is what shows depth. */
function stairwell(): Bitmap {
  const well = new Bitmap(40, 40).rect(0, 0, 40, 40, 'k');
  well.rect(1, 1, 38, 38, (x, y) => ((y < 4 || y > 35 ? x : y) % 8 === 3 ? '2' : '3'));
  well.rect(1, 1, 38, 1, '4').rect(1, 1, 1, 38, '4').rect(3, 36, 33, 1, '4');
  const wall = ramp('11axRO', (x, y) => 1.1 - Math.hypot(x - 36, y - 30) / 26);
  const isMortar = (x: number, y: number): boolean => y % 4 === 3 || (x + (y & 4)) % 8 === 0;
  well.rect(3, 4, 33, 32, wall).rect(3, 4, 33, 32, (x, y) => (isMortar(x, y) ? 'k' : '.'));
  well.rect(33, 30, 3, 6, 'o').rect(34, 32, 2, 4, 'y');
  for (const [index, [tread = 'k', nose = 'k']] of STEPS.entries()) {
    const left = 3 + index * 5;
    const top = 5 + index * 4;
    well.rect(left, top, 5, 36 - top, tread).rect(left, top, 5, 1, nose);
    well.rect(left + 4, top, 1, 36 - top, nose).rect(left, top, 1, 36 - top, index ? 'k' : tread);
  }
  return well.line(4, 24, 6, 27, '3').line(9, 15, 11, 17, '2');
}

const PADLOCK = grid(`
  ..555..
  .5...4.
  .5...4.
  fyyyyyY
  yyykyyY
  yyykyYY
  YYYYYYY
`).outlined('k');

const SHADED_STEPS = { 5: '3', 4: '3', 3: '2', m: 'b', d: 'b', O: 'x' };

export function stairsPicture(open: boolean): Bitmap {
  if (open) return stairwell();
  const stairs = stairwell().recoloured(SHADED_STEPS);
  for (let x = 7; x < 34; x += 6) stairs.rect(x, 3, 1, 35, '4').rect(x + 1, 3, 1, 35, '2');
  for (const y of [8, 20, 32]) {
    stairs
      .rect(3, y, 34, 1, '4')
      .rect(3, y + 1, 34, 1, '3')
      .rect(3, y + 2, 34, 1, 'k');
    for (let x = 7; x < 34; x += 6) stairs.dot(x, y, 'w');
  }
  return stairs.stamp(PADLOCK, 15, 16);
}

const BARREL = grid(`
  ....45555554....
  ..45RRRRRRRR43..
  .5RRrrrrrr45RR3.
  .5Rrrrrrrr23rR3.
  .455rrrrrrrr433.
  .R345555444433x.
  .rpRRRRRRRRRRRx.
  rpprrrrrrrrrRRRx
  455rrrrryrrrRR32
  r34rrrryyrrrR32x
  rpprrrryyyrrRRRx
  rpprryryyyrrRRRx
  rpprryyyfyyrRRRx
  rpprryyfwfyrRRRx
  rpprryyfwfyrRRRx
  rpprrryyfyrrRRRx
  45prrrrrrrrrRR32
  .34554444443322.
  .Rr33333222222x.
  .RprrrrrrrrRRxx.
  ..RRRRRRRRRxxx..
  ....xxxxxxxx....
`);

const WHITE_HOT = {
  x: 'O',
  R: 'y',
  r: 'f',
  p: 'w',
  y: 'r',
  f: 'o',
  2: 'O',
  3: 'O',
  4: 'o',
  5: 'y',
};

export function barrelPicture(lit: boolean): Bitmap {
  if (!lit) return BARREL.outlined('k');
  const hot = BARREL.recoloured(WHITE_HOT);
  const swollen = new Bitmap(20, hot.height).rect(0, 0, 20, hot.height, (x, y) => {
    const stretch = 1 + 0.25 * Math.sin((Math.PI * y) / hot.height) ** 2;
    return hot.at(Math.round(7.5 + (x - 9.5) / stretch), y);
  });
  return swollen.outlined('R');
}

const LEVER_BASE = grid(`
  ....455554....
  ...45kkkk43...
  ..4543yY3332..
  ..4433YY3322..
  45555555544443
  45333333333352
  22222222222222
`);

const LEVER_HANDLE = grid(`
  .rrr....
  rwprR...
  rprrR...
  rrrRR...
  .RRR....
  ..54....
  ..54....
  ...54...
  ...54...
  ....54..
  ....54..
  .....54.
  .....54.
`);

export function leverPicture(pulled: boolean): Bitmap {
  const handle = pulled
    ? LEVER_HANDLE.mirrored().recoloured({ r: 'g', R: 'G', p: 'l' })
    : LEVER_HANDLE;
  return new Bitmap(14, 18)
    .stamp(LEVER_BASE, 0, 11)
    .stamp(handle, pulled ? 6 : 0, 0)
    .outlined('k');
}

const SPEARHEAD = grid('..k.. .kwk. .k5k. k554k k543k .k3k.');

const BARBS = symmetric(grid('w....... 55554444 .4433333'), { 5: '4' }).outlined('k');

function bar(height: number): Bitmap {
  return new Bitmap(5, height)
    .rect(0, 6, 4, height - 6, (x) => 'k53k'.charAt(x))
    .stamp(SPEARHEAD, 0, 0);
}

export function gatePicture(way: 'across' | 'along'): Bitmap {
  const gate = new Bitmap(20, 28);
  if (way === 'across') {
    gate.rect(0, 24, 20, 4, (_, y) => 'k32k'.charAt(y - 24));
    for (const x of [1, 8, 14]) gate.stamp(bar(26), x, 0);
    for (const top of [9, 18]) {
      gate.rect(0, top, 20, 4, (_, y) => 'k43k'.charAt(y - top));
      for (const x of [2, 9, 15]) gate.rect(x, top + 1, 2, 1, 'r').rect(x, top + 2, 2, 1, 'R');
    }
    return gate;
  }
  // Seen end on, bars would be a mere line, so barbs stick out to either side.
  gate.rect(6, 8, 8, 20, (x) => 'k433322k'.charAt(x - 6));
  for (const top of [0, 10]) {
    gate.stamp(BARBS, 1, top + 10).stamp(bar(15), 8, top);
    gate.rect(9, top + 8, 2, 1, 'r').rect(9, top + 9, 2, 1, 'R');
  }
  return gate;
}

const SCONCE = grid('455443 .3432. ..ed.. .4ed3. ..d3..');

const TORCH_FLAMES = [
  grid('..O... ..oO.. .OoO.. .oyoO. Ooyyo. oyfyoO oywfyO'),
  grid('....O. ...O.. ..Oo.. .OoyO. .oyyoO OyffyO oyfwyO'),
  grid('.O.... ...O.. .O.oO. .oOyo. OoyyoO oyfyoO oywwyO'),
] as const;

export function torchPicture(frame: number): Bitmap {
  return new Bitmap(8, 14)
    .stamp(frameOf(TORCH_FLAMES, frame).outlined('x'), 0, 0)
    .stamp(SCONCE.outlined('k'), 0, 7);
}

export function ammoPicture(): Bitmap {
  return grid(`
    .s...s...s.
    sSO.sSO.sSO
    fyY.fyY.fyY
    fyY.fyY.fyY
    43343334333
    fyY.fyY.fyY
    yYd.yYd.yYd
  `).outlined('k');
}
