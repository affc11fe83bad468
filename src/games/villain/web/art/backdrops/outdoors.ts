import { CLEAR } from '../../../../../ui/pixels/bitmap.ts';
import { bands, clouds } from '../../../../../ui/pixels/brushes.ts';
import { noise } from '../../../../../ui/pixels/patterns.ts';
import { HORIZON, masonry, type Scenery, WIDTH } from './scenery.ts';

export function town(on: Scenery): Scenery {
  on.sky('DQqOoY', 'S').hills('q', 16, 30);
  for (let x = 4; x < WIDTH; x += 17) {
    const eaves = 50 + Math.floor(noise(x, 1) * 12);
    on.spire('Q', x, eaves - 11, 9, eaves)
      .rect(x - 7, eaves, 15, 24, 'Q')
      .rect(x, eaves + 2, 1, 2, 'o');
  }
  on.rect(116, 26, 25, 46, masonry('0ab', 6, 4))
    .rect(140, 26, 1, 46, 'c')
    .spire('1', 128, 4, 15, 26)
    .trace('4', '129,6 142,25')
    .pixels(125, 0, '.k.k.kk kkkkkk. ...k... ...k... ...k...')
    .window(128, 17, 5)
    .rect(114, 26, 29, 2, 'b')
    .ellipse(128, 38, 8, 8, 'k')
    .ellipse(128, 38, 7, 7, 'Y')
    .ellipse(128, 38, 6, 6, 'y')
    .dots('c', '128,32 134,38 128,44 122,38 132,34 124,34 124,42 132,42')
    .trace('k', '128,33 128,38 125,36')
    .arch('b', 128, 52, 8, 72)
    .arch('k', 128, 54, 6, 72);
  for (const [x, eaves] of [
    [90, 46],
    [167, 44],
    [54, 36],
    [203, 38],
    [16, 28],
    [241, 26],
  ] as const) {
    house(on, x, eaves);
  }
  on.ground('k00a', 11).bats([96, 14], [156, 20]);
  for (const x of [108, 149]) {
    on.glow(x, 55, 11)
      .glow(x, 77, 14, 3)
      .rect(x, 58, 1, 19, 'k')
      .pixels(x - 2, 51, '..k.. .kkk. kkkkk koyok kywyk .kyk. .kkk.');
  }
  // A poster with the villain's horned cowl: he is wanted here.
  return on.pixels(93, 60, 'AAAAAAA ApAAApA AApppAA AAMpMAA AApppAA AAAAAAA AaaaaaA AAAAAA.');
}

function house(on: Scenery, x: number, eaves: number): void {
  const [left, right, peak] = [x - 14, x + 14, eaves - 20];
  on.rect(x + 7, peak + 1, 4, 14, '0')
    .rect(left, eaves, 29, HORIZON - eaves, 'b')
    .rect(left, 59, 29, 13, masonry('0aa', 6, 3))
    .spire('0', x, peak - 3, 19, eaves + 2)
    .spire('b', x, peak + 4, 13, eaves + 2)
    .trace('O', `${x},${peak - 3} ${right + 4},${eaves}`)
    .trace(
      '0',
      `${left},71 ${left},${eaves + 2} ${right},${eaves + 2} ${right},71`,
      `${x},${eaves + 2} ${left},58 ${right},58 ${x},${eaves + 2} ${x},58`,
    )
    .window(x, eaves - 8)
    .window(x - 9, eaves + 5, 5)
    .window(x + 9, eaves + 5, 5)
    .arch('k', x - 5, 61, 4, 72);
}

export function forest(on: Scenery): Scenery {
  on.sky('GgHHm', 'M').moon(128, 30, 19, 'ABB');
  pines(on, 'H', 44, 9);
  pines(on, 'g', 52, 13);
  on.ground('kGGg').strew('H...H .H.H. .HgH.', 34).strew('.g.g gg.g', 50);
  // The hollow oak.
  for (const [bough, girth] of [
    ['128,74 124,55 129,42', 8],
    ['126,48 108,42 116,22 92,20', 4],
    ['130,46 152,44 140,24 168,18', 4],
    ['128,44 134,30 120,24 126,8', 3],
    ['112,36 100,40 92,33', 1.6],
    ['146,36 158,40 166,32', 1.6],
    ['108,25 110,16 104,11', 1],
    ['150,25 144,18 148,9', 1],
    ['128,28 136,24 137,16', 1],
    ['124,68 120,79 104,80', 4],
    ['131,68 136,80 152,79', 4],
  ] as const) {
    on.sweep('k', bough, girth, girth > 5 ? 5 : 0);
  }
  on.pixels(
    121,
    50,
    'y.........y yyo.....oyy .yyo...oyy. ........... ........... ........... ..o.o.o.o.. .oOoOoOoOo. ..O.O.O.O..',
  );
  for (const [x, lean] of [
    [8, 8],
    [38, -6],
    [66, -8],
    [192, 8],
    [220, 5],
    [248, -8],
  ] as const) {
    const trunk = `${x},76 ${x - lean},40 ${x + lean},0`;
    on.sweep('H', trunk, 5, 3)
      .sweep(
        (a, b) => (clouds(a, b / 9) > 0.7 ? 'G' : 'k'),
        `${x + Math.sign(lean)},77 ${x - lean},40 ${x + lean},0`,
        5,
        3,
      )
      .sweep('k', `${x},38 ${x - lean * 2},30 ${x - lean * 3},12`, 2, 0)
      .sweep('k', `${x - 11},79 ${x},68 ${x + 11},79`, 1);
  }
  on.rect(0, 0, WIDTH, 36, (x, y) => {
    const cover = Math.abs(x - 128) / 5 - y - 14 + clouds(x / 7, y / 4) * 18 + noise(x >> 1, y) * 3;
    return cover < 0 ? CLEAR : cover < 2 ? 'g' : clouds(x / 4, y / 2) > 0.6 ? 'G' : 'k';
  });
  for (const [x, y] of [
    [24, 52],
    [84, 48],
    [101, 60],
    [158, 54],
    [177, 42],
    [207, 58],
  ] as const) {
    on.glow(x, y, 4).dot(x, y, 'j');
  }
  for (const x of [22, 78, 88, 168, 230]) {
    on.pixels(x, 68 + (x % 5), '..rrr.. .rBrrr. qrrrBrq ...A... ...A...');
  }
  return on;
}

function pines(on: Scenery, colour: string, top: number, spacing: number): void {
  for (let x = 0; x < WIDTH; x += spacing) {
    const tip = top - noise(x, top) * 10 - Math.abs(x - 128) / 6;
    for (let y = tip, half = 3; y < HORIZON; y += 5, half++) on.spire(colour, x, y, half, y + 10);
  }
}

export function castle(on: Scenery): Scenery {
  on.sky('kNntt', 'v').moon(160, 19, 12, '89w').hills('n', 30, 22).hills('N', 16, 17);
  battlements(on, 0, 54, WIDTH);
  tower(on, 128, 19, 7);
  battlements(on, 101, 34, 55);
  for (const side of [-1, 1]) {
    tower(on, 128 + side * 29, 28, 7);
    tower(on, 128 + side * 60, 42, 6);
    tower(on, 128 + side * 108, 36, 9);
    on.pixels(
      125 + side * 17,
      40,
      'YYYYYYY .rrrrq. .yryry. .yyyyy. .rrrrq. .rrrrq. .rrrrq. .rr.rq. .r...q.',
    )
      .glow(128 + side * 17, 60, 10)
      .pixels(127 + side * 17, 57, '.o. oyo ywy kkk .k. .k.');
  }
  const firelight = bands('qOoy', (x, y) => (y - 50 - Math.abs(x - 128)) / 24);
  return on
    .arch('4', 128, 45, 12, 72)
    .arch('k', 128, 47, 10, 72)
    .arch(firelight, 128, 49, 9, 72)
    .arch((x, y) => (x % 3 === 2 || y % 4 === 0 ? 'k' : CLEAR), 128, 49, 9, 68)
    .ground('kNNn', 7);
}

function battlements(on: Scenery, left: number, top: number, width: number): void {
  on.rect(left, top, width, HORIZON - top, masonry('123', 8, 4));
  for (let x = left; x < left + width; x += 7)
    on.rect(x, top - 3, 4, 4, '3').rect(x, top - 3, 4, 1, '7');
}

function tower(on: Scenery, x: number, top: number, half: number): void {
  const tip = top - half * 2 - 1;
  on.column('1234', x, top, half)
    .rect(x - half, top, half * 2, HORIZON - top, masonry('2..', 6, 4))
    .spire('k', x, tip, half + 2, top)
    .spire('q', x + 1, tip + 2, half, top - 1)
    .line(x, tip + 1, x + half + 1, top - 2, 'r')
    .pixels(x, tip - 4, 'krrr.. krrrrr k..rr. k..... k.....')
    .window(x, top + 4);
}
