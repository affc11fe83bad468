import { CLEAR } from '../../../../../ui/pixels/bitmap.ts';
import { bands } from '../../../../../ui/pixels/brushes.ts';
import { dither, noise } from '../../../../../ui/pixels/patterns.ts';
import { GOLD, IRON, RED } from '../palette.ts';
import { Sketch } from '../sketch.ts';
import { masonry, type Scenery } from './scenery.ts';

export function lair(on: Scenery): Scenery {
  on.wall(masonry('k12'))
    .glow(128, 36, 62, 48)
    .arch('k', 128, 0, 29, 64)
    .arch('4', 128, 1, 28, 63)
    .arch('k', 128, 4, 25, 61)
    .arch(
      bands('DpPV', (x, y) => y / 70 + 0.3 - Math.abs(x - 128) / 70),
      128,
      5,
      24,
      60,
    )
    .moon(130, 27, 12)
    .bats([128, 21], [110, 37])
    .fill('D', '104,60 104,53 114,50 126,55 139,51 141,44 143,50 146,41 148,50 153,53 153,60')
    .trace('1', '116,16 116,60', '140,16 140,60', '104,44 152,44')
    .ground('k112', 6)
    .glow(128, 92, 46, 13);
  for (const x of [4, 58, 198, 252])
    on.column('k123', x, 0, 5)
      .rect(x - 7, 18, 15, 2, '3')
      .rect(x - 7, 69, 15, 4, '2');
  for (const x of [31, 225]) {
    on.arch('3', x, 18, 15, 72).arch('k', x, 20, 13, 72);
  }
  shelves(on, 68, 30, 27, 4);
  shelves(on, 212, 42, 27, 3);
  on.slab('k0ab', '27,34 36,34 40,44 36,72 27,72 23,44')
    .trace('d', '31,41 31,54', '28,45 34,45')
    .pixels(71, 24, '.BBBw. ABBBBB AkBBkB ABBkBB .ABBB. .A.A..')
    .rect(107, 72, 43, 3, '3')
    .rect(103, 75, 51, 3, '2')
    .rect(120, 72, 17, 6, 'q')
    .stamp(throne(), 113, 36)
    .glow(174, 54, 22)
    .stamp(cauldron(), 161, 46)
    // The keeper's old birdcage hangs open.
    .trace('4', '176,0 176,17')
    .pixels(
      171,
      17,
      '....ddd.... ..dd.d.dd.. .d.d.d.d.d. .d.d.d.d.d. .d.d...d.ddd .d.d.....d.d .d.d.....d.d .d.d.....ddd ddddddddddd',
    )
    .trace('4', '64,0 84,0 64,18', '64,0 76,12', '64,0 82,5', '64,7 69,5 72,0', '64,13 73,9 78,0');
  for (const [x, bottom, height] of [
    [88, 30, 4],
    [105, 75, 7],
    [100, 77, 4],
    [150, 75, 6],
    [155, 77, 3],
    [44, 74, 6],
    [224, 42, 4],
  ] as const) {
    on.candle(x, bottom, height);
  }
  return on;
}

export function throne(): Sketch {
  return (
    new Sketch(31, 37)
      .fill('k', '4,37 3,2 9,9 15.5,0 22,9 28,2 27,37')
      .slab(GOLD, '5,36 4,5 9,11 15.5,2 22,11 27,5 26,36')
      .slab(RED, '9,27 9,15 15.5,9 22,15 22,27')
      .slab(RED, '7,27 24,27 24,31 7,31')
      .limb(GOLD, '5,25 5,35', 1.4)
      .limb(GOLD, '25,25 25,35', 1.4)
      .ball(RED, 5, 24, 1.6)
      .ball(RED, 25, 24, 1.6)
      // His cat has taken the seat.
      .pixels(
        11,
        19,
        '....k...k ....kkkkk ....kykyk ....kkkkk ..kkkkkk. .kkkkkkk. .kkkkkkk. kkkkkkkk. k........ kk.......',
      )
  );
}

function cauldron(): Sketch {
  return new Sketch(27, 31)
    .ball(IRON, 13, 19, 11, 8)
    .ball(IRON, 13, 12, 11, 2)
    .ellipse(13, 12, 9, 1, 'M')
    .pixels(
      8,
      0,
      '.......m... ......m.m.. .m.....m... ........... ........... ..MM....... .M..M...M.. .M..M...... ..MM....... .......MM.. ......MwMM.',
    )
    .pixels(
      4,
      24,
      '.k....o...o..o...k. .k..o.oo.oyo.oo..k. kk..ooyooyyooyo..kk k..OoyyyywyyyyoO..k ..bccbbccbbccbbcc..',
    );
}

function shelves(on: Scenery, left: number, top: number, width: number, count: number): void {
  on.rect(left - 1, top, width + 2, count * 10 + 2, 'b');
  for (let shelf = 0; shelf < count; shelf++) {
    const floor = top + shelf * 10 + 10;
    on.rect(left + 1, floor - 8, width - 2, 8, 'k');
    for (let x = left + 1; x < left + width - 3; x += 3) {
      const luck = noise(x, floor);
      const height = 5 + Math.floor(noise(floor, x) * 3);
      if (luck < 0.16 && x < left + width - 7) {
        const brew = 'mEuo'.charAt(x % 4);
        on.pixels(x, floor - 6, '..d.. ..5.. ..5.. .xwx. xxxxx .xxx.'.replaceAll('x', brew));
        x += 3;
      } else {
        on.rect(x, floor - height, 2, height, 'qnHpcq'.charAt(Math.floor(luck * 6))).dot(
          x,
          floor - height + 1,
          'd',
        );
      }
    }
  }
}

export function temple(on: Scenery): Scenery {
  on.wall(masonry('kQQ'))
    .glow(128, 34, 52, 46)
    .arch('c', 128, -10, 36, 72)
    .arch('k', 128, -7, 34, 72)
    .arch(masonry('Qqq'), 128, -4, 31, 72)
    .ellipse(128, 28, 24, 24, 'k')
    .ellipse(128, 28, 23, 23, 'd')
    .ellipse(128, 28, 21, 21, roseGlass)
    .ground('kQQq', 5)
    .fill(
      bands('qQ', (_, y) => (y - 85) / 60),
      '116,72 141,72 162,144 95,144',
    )
    .trace(dither('b', 'c'), '116,72 95,143', '140,72 161,143');
  for (const side of [-1, 1]) {
    for (const x of [128 + side * 61, 128 + side * 103]) {
      on.arch('c', x, 14, 9, 56)
        .arch(
          (a, b) =>
            (a + b) % 6 === 0 || (a - b + 60) % 6 === 0
              ? 'k'
              : 'rOrYOE'.charAt(noise(Math.floor((a + b) / 6), Math.floor((a - b) / 6)) * 6),
          x,
          16,
          7,
          54,
        )
        .candle(x - 5, 73, 6)
        .candle(x + 3, 74, 4);
    }
    for (const reach of [41, 82, 124]) {
      const x = 128 + side * reach;
      on.column('k0abc', x, 0, 5)
        .rect(x - 7, 20, 15, 2, 'd')
        .rect(x - 7, 68, 15, 5, 'b')
        .rect(x - 7, 68, 15, 1, 'd');
    }
    on.candle(128 + side * 14, 61, 6).candle(128 + side * 9, 61, 4);
  }
  return on
    .rect(111, 62, 35, 10, 'c')
    .rect(109, 61, 39, 3, 'B')
    .rect(123, 64, 11, 7, 'r')
    .rect(105, 71, 47, 3, 'b')
    .pixels(125, 53, 'YYyyywy .YYyyy. .YYryy. ..YYy.. ...Y... ...Y... ...Y... .YYyyy.');
}

/** Twelve petals round a sun, leaded in black. */
function roseGlass(x: number, y: number): string {
  const reach = Math.hypot(x - 128, y - 28);
  const turn = (Math.atan2(y - 28, x - 128) / Math.PI + 1) * 6 + 0.5;
  const aside = Math.abs((turn % 1) - 0.5);
  const petal = reach + aside * aside * 22;
  if (reach < 5) return reach < 3 ? 'w' : 'y';
  if (reach < 6 || Math.abs(petal - 19.5) < 0.8) return 'k';
  if (petal > 19.5) return 't';
  if ((0.5 - aside) * reach < 1 || Math.abs(petal - 12.5) < 0.5) return 'k';
  return (petal < 12.5 ? 'oy' : 'rR').charAt(aside < 0.17 ? 1 : 0);
}

export function academy(on: Scenery): Scenery {
  const night = bands('NDpE', (_, y) => y / 85);
  on.wall(masonry('kDD'))
    .glow(128, 36, 56, 50)
    .arch('P', 128, -14, 39, 72)
    .arch('k', 128, -12, 38, 72)
    .arch(night, 128, -9, 36, 72)
    .arch((x, y) => (noise(x, y) < 0.015 ? 'V' : CLEAR), 128, -9, 36, 60)
    .ground('kDDp');
  for (const x of [2, 32, 59, 172, 199, 229]) shelves(on, x, 10, 26, 6);
  on.trace('d', '186,14 194,75', '193,14 201,75');
  for (let y = 18; y < 74; y += 6) on.rect(186 + Math.round((y - 14) / 7.6), y, 7, 1, 'd');
  // The orrery.
  on.glow(128, 33, 20)
    .spire('c', 128, 48, 5, 70)
    .spire('Y', 129, 50, 2, 70)
    .rect(117, 69, 23, 2, 'd')
    .rect(113, 71, 31, 3, 'b');
  ring(on, 33, 21, 21, 0, 'd');
  ring(on, 33, 30, 8, 0.35, 'Y');
  on.ball('EEFw', 128, 33, 7);
  ring(on, 33, 27, 11, -0.5, 'y');
  on.ball('ntuv', 102, 24, 3).ball('GHmM', 151, 20, 2).ball('qOoy', 153, 43, 3);
  ring(on, 100, 70, 18, 0, 'P');
  ring(on, 100, 60, 14, 0, 'p');
  for (const [x, y] of [
    [24, 30],
    [52, 20],
    [80, 40],
    [100, 56],
    [158, 60],
    [176, 28],
    [222, 36],
  ] as const)
    on.candle(x, y, 5);
  return on;
}

function ring(
  on: Scenery,
  y: number,
  wide: number,
  tall: number,
  tilt: number,
  colour: string,
): void {
  for (let angle = 0; angle < 2 * Math.PI; angle += 0.9 / wide) {
    const [along, across] = [Math.cos(angle) * wide, Math.sin(angle) * tall];
    const [cos, sin] = [Math.cos(tilt), Math.sin(tilt)];
    on.dot(128 + along * cos - across * sin, y + along * sin + across * cos, colour);
  }
}
