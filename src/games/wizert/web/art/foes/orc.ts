import { type Bitmap, grid } from '../../../../../ui/pixels/bitmap.ts';
import { flecks } from '../../../../../ui/pixels/patterns.ts';
import { Canvas } from '../canvas.ts';
import { BONE, STEEL, WOOD } from '../palette.ts';
import { skull, symmetric } from '../props.ts';
import type { Pose } from './pose.ts';

const SKIN = 'urrRR';
const PLATE = 'nddl';

const SCOWL = `
  .kkkk.....
  .kkkkkkk.u
  ..kYYkkkkr
  ..kYYkYkRR
  ...kkkkRRR
  .W....RRRR
  kWk..kRkkR
  kWWk..kkrr`;

const JAW = `
  kWWk......
  klWWkkkkkk
  .kWWkWkWWk
  .kllkkkkkk
  ..kkRRRRRR
  ....uuuuuu`;

const ROAR = `
  kWWkkkkkkk
  klWkkWkWWk
  .kWWkkkkkk
  .kWWkkkrrr
  .kWWkkrRRr
  .kllkWkWkW
  ..kkkkkkkk
  ....RRRRRR`;

const FIST = '.RRRRr. RRRRRrr kkkRRrr RRRRrru kkkRrru RRRrrru .rrruu.';

export function orc(pose: Pose): Bitmap {
  const sink = { idle: 0, breathe: 1, strike: 4 }[pose];
  const picture = new Canvas(64, 76)
    .stamp(legs(), 0, 0)
    .stamp(torso(), 0, Math.min(sink, 2))
    .stamp(head(pose === 'strike'), 15, sink);
  return picture.stamp(pose === 'strike' ? cleaving() : axeHeldReady(), 0, sink % 2);
}

function legs(): Bitmap {
  const leg = new Canvas(30, 76)
    .limbs('22,54 15,61 17,68', SKIN, 5.4, 4)
    .mass('12,66 23,66 23,75 23,75 7,75 7,75 8,71 12,70', WOOD)
    .block('11,63 23,64 23,68 20,67 18,69 15,67 11,68', 'dll')
    .lines('9,73 13,73', 'l');
  return new Canvas(70, 76)
    .pair(leg, 5, 0)
    .block('23,49 47,49 50,60 45,58 42,62 39,60 35,67 31,60 28,62 25,58 20,60', WOOD)
    .lines('27,54 25,57 / 31,55 31,58 / 35,58 35,63 / 40,54 41,59', 'k');
}

function torso(): Bitmap {
  const shoulder = new Canvas(24, 34)
    .block('6,22 3,13 11,19', BONE)
    .mass('3,30 3,21 12,16 19,20 17,27', PLATE)
    .lines('5,27 10,26 16,24', 'o')
    .lines('7,23 / 11,22 / 14,21', 'W');
  return new Canvas(70, 76)
    .limbs('51,27 58,39 57,47', SKIN, 5.4, 3.4)
    .mass('16,20 54,20 52,36 47,44 48,53 22,53 23,44 18,36', SKIN)
    .curves('22,36 28,40 35,36 / 35,36 42,40 48,36 / 35,30 35,47 / 29,43 41,43', 'u')
    .lines('42,31 46,36 / 42,34 45,32', 'R')
    .limbs('23,26 32,38 46,47', 'kuu', 1.4)
    .lines('27,31 / 30,35 / 34,38 / 38,41 / 42,44', 'Y')
    .slab(23, 49, 25, 4, 'kuo')
    .figure(skull(), 31, 47)
    .slab(54, 42, 8, 4, 'ndl')
    .figure(grid(FIST), 54, 47)
    .pair(shoulder, 9, 1);
}

function head(roaring: boolean): Bitmap {
  const horn = new Canvas(20, 30)
    .block('11,14 5,12 7,18 11,20', SKIN)
    .limbs('12,9 4,9 4,2', BONE, 2.2, 0.2);
  return new Canvas(41, 36)
    .pair(horn, 0, 0)
    .mass(`11,8 30,8 31,19 33,${roaring ? 33 : 30} 8,${roaring ? 33 : 30} 10,19`, SKIN)
    .mass('10,13 10,13 11,4 20,2 30,4 31,13 31,13', 'ndlW')
    .slab(10, 10, 21, 3, 'ndl')
    .lines('12,11 / 16,11 / 20,11 / 24,11 / 28,11', 'Y')
    .lines('20,3 20,8', 'W')
    .stamp(symmetric(SCOWL), 11, 14)
    .stamp(symmetric(roaring ? ROAR : JAW), 11, 22);
}

function axeHeldReady(): Bitmap {
  return new Canvas(64, 76)
    .limbs('17,33 15,43 11,44', SKIN, 4.4, 3.4)
    .limbs('13,6 9,66', 'uo', 1)
    .block('14,13 14,21 10,21 8,24 8,31 3,26 1,18 2,10 8,3 8,10 10,13', STEEL)
    .curves('7,5 2,11 1,20 6,28', 'W')
    .shape('3,19 7,20 8,29 4,26', flecks('r', 0.6))
    .slab(11, 13, 4, 8, 'ndl')
    .figure(grid(FIST), 7, 40);
}

/** The axe at the bottom of its swing, with the arc it has cut still in the air. */
function cleaving(): Bitmap {
  return new Canvas(64, 76)
    .patch('10,2 10,2 0,22 0,50 10,70 34,74 34,74 8,58 2,30', 'W')
    .curves('6,34 8,50 16,62', 'C')
    .limbs('17,34 14,44 22,42', SKIN, 4.4, 3.4)
    .limbs('14,38 60,54', 'uooo', 1.2)
    .block('45,52 52,55 51,60 55,63 62,63 55,71 45,74 35,70 29,61 37,62 43,58', STEEL)
    .curves('31,63 37,70 47,74 59,66', 'W')
    .shape('38,68 48,69 51,73 43,73', flecks('r', 0.6))
    .block('47,46 55,49 52,57 44,54', PLATE)
    .figure(grid(FIST).mirrored(), 21, 38);
}
