import { type Bitmap, CLEAR, grid, paint } from '../../../../../../ui/pixels/bitmap.ts';
import { TILE, type TileSet, wallTop } from '../../tiles/tile-set.ts';
import { BLUEPRINT, GAUGE, gear, worksCover } from './cover.ts';

const SPANNER = grid('.33......33. 3.333333333. ..33333333.3 333......3..');
const SPRING = grid('.d..d..d.. d.dd.dd.dd d.d..d..d. .d..d..d..');
const NUTS = grid('.33..... 3113.... 3113..d. .33..d1d ......d.');
const TORN_PLAN = grid('BBBBBBB.. B4444BBB. B4BB4B4BB B4444BBB. .BBBBBB..');

/** Every variant has a seam along its top and left, so any meets any other. */
function steelPlate(): Bitmap {
  const plate = paint(TILE, TILE, (x, y) => (x === 0 || y === 0 ? '1' : '2'));
  for (const x of [3, 17]) {
    for (const y of [3, 16]) plate.dot(x, y, '3').dot(x, y + 1, '1');
  }
  return plate;
}

function grille(): Bitmap {
  return steelPlate().rect(6, 6, 9, 9, (_, y) => (y % 2 === 0 ? '1' : CLEAR));
}

function treadPlate(): Bitmap {
  const plate = steelPlate();
  for (const x of [6, 12]) {
    for (const y of [6, 12]) {
      const rise = x === y ? 0 : 2;
      plate.line(x, y + rise, x + 2, y + 2 - rise, 'u');
    }
  }
  return plate;
}

/** A steel panel between two brass rails. */
function panel(): Bitmap {
  const wall = paint(TILE, TILE, (_, y) => 'yYdk23333333332kYdbk'.charAt(y));
  wall.rect(0, 4, 1, 11, '1').rect(1, 5, 1, 9, '4');
  for (const x of [4, 16]) wall.dot(x, 6, 'y').dot(x, 12, 'Y');
  return wall;
}

function clockwork(): Bitmap {
  return panel()
    .rect(1, 4, 19, 11, 'k')
    .stamp(gear(10, 'k345'), 10, 5)
    .stamp(gear(12, 'kdYy'), 0, 4);
}

export function works(): TileSet {
  return {
    floors: [
      steelPlate(),
      steelPlate().rect(0, 10, TILE, 1, '1'),
      treadPlate(),
      grille(),
      steelPlate().ellipse(10, 10, 6, 6, '1').stamp(gear(11, '1bCC'), 5, 5),
      steelPlate().rect(6, 7, 9, 7, 'C').rect(7, 8, 7, 5, '2').rect(9, 10, 3, 1, 'd'),
    ],
    wallFaces: [
      panel(),
      panel().stamp(GAUGE, 5, 4),
      clockwork(),
      panel().rect(2, 4, 16, 11, 'I').stamp(BLUEPRINT, 3, 5),
    ],
    wallTop: wallTop(),
    cover: worksCover(),
    decals: [gear(12, '1Cdd'), SPANNER, SPRING, NUTS, TORN_PLAN],
  };
}
