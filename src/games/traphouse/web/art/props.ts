import { Bitmap, grid } from '../../../../ui/pixels/bitmap.ts';
import { frameOf } from './fire.ts';
import { symmetric } from './puppet.ts';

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

/** Tread and nose colours from the top step down. The glow from below takes over half way. */
const STEPS = ['45', '34', 'Fm', 'bd', 'xO', 'aR'];

function stairwell(): Bitmap {
  const well = new Bitmap(40, 40).rect(0, 0, 40, 40, 'k');
  well.rect(1, 1, 38, 38, (x, y) => ((y < 4 ? x : y) % 8 === 3 ? '2' : '3'));
  well.rect(1, 1, 38, 1, '5').rect(1, 2, 1, 37, '4').rect(35, 5, 1, 34, '4');
  well.rect(5, 4, 30, 35, '1').rect(5, 4, 30, 7, 'k');
  well.ellipse(19.5, 14, 10, 8, 'a').ellipse(19.5, 14, 8, 6, 'x').ellipse(19.5, 14, 5, 4, 'O');
  well.ellipse(19.5, 14, 3, 2, 'o').rect(18, 13, 4, 1, 'y');
  let bottom = 39;
  for (const [index, shades] of STEPS.entries()) {
    const depth = [6, 5, 4, 4, 3, 3][index] ?? 3;
    const left = 5 + Math.round(index * 1.4);
    const width = 40 - left * 2;
    bottom -= depth;
    well.rect(left, bottom, width, depth, shades.charAt(0));
    well.rect(left, bottom + 1, width, 1, shades.charAt(1)).rect(left, bottom, width, 1, 'k');
  }
  return well.line(9, 36, 12, 37, '3').line(26, 30, 28, 32, '2');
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

export function stairsPicture(open: boolean): Bitmap {
  const stairs = stairwell();
  if (open) return stairs;
  stairs.rect(5, 4, 30, 35, (x, y) => ('345Fm'.includes(stairs.at(x, y)) ? '1' : '.'));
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
  // Seen end on, one row of bars would be a mere line, so they stand in two staggered rows.
  gate.rect(3, 8, 14, 20, (x) => 'k432222222232k'.charAt(x - 3));
  for (const top of [0, 5, 10, 15]) gate.stamp(bar(13), top % 10 === 0 ? 4 : 11, top);
  gate.rect(8, 6, 4, 20, (x) => 'k43k'.charAt(x - 8));
  for (const y of [9, 19]) gate.rect(9, y, 2, 1, 'r').rect(9, y + 1, 2, 1, 'R');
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
    .p..p..p.
    fO.fO.fO.
    yY.yY.yY.
    yY.yY.yY.
    lgggggggG
    gGGyyyGGh
    GGGGGGGhh
  `).outlined('k');
}
