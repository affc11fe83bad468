import { bands, clouds } from '../../../../../ui/pixels/brushes.ts';
import { noise } from '../../../../../ui/pixels/patterns.ts';
import { GOLD, ICE, IRON, ROCK } from '../palette.ts';
import { Sketch } from '../sketch.ts';
import { type Scenery, WIDTH } from './scenery.ts';

export function mines(on: Scenery): Scenery {
  const crag = (x: number, y: number): number => clouds(x / 9, y / 7, 2);
  on.wall(
    bands(
      'kTUW7',
      (x, y) => 0.55 - Math.abs(x - 128) / 330 + (crag(x, y) - crag(x + 1, y - 2)) * 1.3,
    ),
  )
    .ground('kTTU')
    .strew('.WW. UUUW', 26);
  for (let x = 0; x < WIDTH; x += 9) on.spire('k', x, 6 + noise(x, 4) * 18, 5, 0);
  // A dwarf king carved in the rock, with the forge's fire in his mouth.
  const lava = bands(
    'rOoyw',
    (x, y) => clouds(x / 1.5, y / 9) * 0.6 + 0.4 - Math.abs(x - 128) / 22,
  );
  on.stamp(carvedKing(), 98, 3)
    .glow(128, 66, 34, 20)
    .ellipse(128, 73, 33, 4, 'k')
    .ellipse(
      128,
      72,
      30,
      3,
      bands('qrOoy', (x, y) => 0.7 - Math.abs(x - 128) / 45 + clouds(x / 5, y) * 0.4),
    )
    .rect(123, 43, 11, 28, lava)
    .dots('o', '117,62 140,58 143,66 112,67 137,50');
  for (const x of [14, 190]) pitProps(on, x);
  on.rect(0, 77, WIDTH, 1, '4').rect(0, 81, WIDTH, 1, '4');
  for (let x = 2; x < WIDTH; x += 9) on.line(x + 1, 78, x, 80, 'b').rect(x - 2, 82, 3, 1, 'a');
  for (const x of [2, 160, 240]) on.glow(x + 9, 62, 17).stamp(crystals(), x, 51);
  return on.stamp(cart(), 68, 57);
}

function carvedKing(): Sketch {
  return new Sketch(61, 68)
    .slab('kUW7', '10,22 51,22 57,48 48,68 13,68 4,48')
    .trace('1', '12,42 16,64', '18,46 20,66', '48,42 44,64', '42,46 40,66')
    .slab(ROCK, '14,16 47,16 45,38 16,38')
    .slab(ROCK, '10,19 8,2 18,9 22,1 30.5,8 39,1 43,9 53,2 51,19')
    .trace('d', '10,16 50,16')
    .fill('k', '17,21 28,24 28,28 18,27')
    .fill('k', '44,21 33,24 33,28 43,27')
    .pixels(21, 24, 'oyo.............oyo .oyyo.........oyyo.')
    .rect(23, 36, 15, 9, 'k')
    .horn(ROCK, '29,35 16,34 12,45', 3)
    .horn(ROCK, '31,35 44,34 48,45', 3)
    .slab(ROCK, '29,22 32,22 35,34 26,34');
}

function pitProps(on: Scenery, left: number): void {
  const right = left + 48;
  on.arch('k', left + 26, 26, 20, 72)
    .trace('b', `${left + 3},38 ${left + 14},27`, `${right},38 ${right - 11},27`)
    .column('0abc', left + 2, 24, 2)
    .column('0abc', right + 2, 24, 2)
    .rect(left - 4, 22, 61, 5, 'b')
    .rect(left - 4, 22, 61, 1, 'c')
    .glow(left + 26, 37, 16)
    .pixels(left + 24, 27, '..4.. ..4.. ..4.. ..4.. .444. 44444 4oyo4 4ywy4 4oyo4 44444');
}

function crystals(): Sketch {
  return new Sketch(20, 23)
    .slab(ICE, '5,23 0,13 1,8 6,11 10,23')
    .slab(ICE, '7,23 6,6 10,0 13,6 12,23')
    .slab(ICE, '10,23 14,13 19,10 19,16 15,23');
}

function cart(): Sketch {
  return new Sketch(26, 24)
    .slab(GOLD, '3,8 6,3 9,4 13,0 17,4 20,3 23,8')
    .slab('kabc', '1,8 25,8 22,19 4,19')
    .trace('5', '1,8 24,8', '6,9 7,17', '19,9 18,17')
    .ball(IRON, 7, 20, 3)
    .ball(IRON, 18, 20, 3)
    .dots('k', '7,20 18,20');
}
