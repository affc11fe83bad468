import { Bitmap, CLEAR, grid, paint } from '../../../../../../ui/pixels/bitmap.ts';

/** Eight teeth round a hub, lit from the upper left. `shades` is hole, shadow, face and light. */
export function gear(side: number, shades: string): Bitmap {
  const middle = (side - 1) / 2;
  return paint(side, side, (x, y) => {
    const [across, down] = [x - middle, y - middle];
    const reach = Math.hypot(across, down) / (side / 2);
    const isTooth = Math.cos(Math.atan2(down, across) * 8) > 0;
    if (reach > (isTooth ? 1.03 : 0.74)) return CLEAR;
    if (reach < 0.22) return shades.charAt(0);
    if (reach > 0.36 && reach < 0.52) return shades.charAt(1);
    return shades.charAt(across + down < -1 ? 3 : 2);
  });
}

export const GAUGE = grid(`
  ..yyyY..
  .ynnnnY.
  ynnnnrnY
  ynnnrnnY
  ynnknnNd
  YnnnnNNd
  .YNNNNd.
  ..dddd..
`).outlined('k');

export const BLUEPRINT = grid(`
  BBBBBBBBBBBBBB
  BBBBIBBBBBBBBB
  BBBIBIBBBiiiiB
  BBIBBBIBBBBBBB
  BIIIIIIIBiiiBB
  BBIBBBIBBBBBBB
  BBIBIBIBBiBiiB
  BBIIIIIBBiiBiB
  BBBBBBBBBBBBBB
`);

const BED = grid(`
  455555555555555554
  444444444444444443
  3y33333333333333Y2
  333333333333333332
  222222222222222222
`);

const GOVERNOR = grid(`
  ........fy........
  .......fyyY.......
  ......5.54.4......
  .....5..54..4.....
  ....5...54...4....
  .fyy....54....fyy.
  fwyyY...54...fwyyY
  yyyYY5..54..4yyyYY
  yyYYd.5.54.4.yyYYd
  .Ydd...fyyY...Ydd.
  ........54........
  ........54........
`);

function bedded(height: number): Bitmap {
  return new Bitmap(18, height).stamp(BED, 0, height - BED.height);
}

function flywheel(): Bitmap {
  return bedded(23)
    .stamp(gear(18, 'kdYy').outlined('k'), -1, -1)
    .rect(8, 9, 2, 10, (x) => '43'.charAt(x - 8))
    .rect(8, 8, 2, 2, '5');
}

function engine(): Bitmap {
  return bedded(27)
    .rect(1, 12, 16, 11, (x) => 'YyffyyYYYYYYYddb'.charAt(x - 1))
    .rect(1, 12, 16, 1, 'f')
    .stamp(GOVERNOR, 0, 0)
    .stamp(GAUGE, 4, 13);
}

function draughtingTable(): Bitmap {
  const table = new Bitmap(18, 23);
  for (const x of [1, 14]) table.rect(x, 14, 3, 9, (column) => 'yYd'.charAt(column - x));
  return table
    .rect(4, 19, 10, 2, (_, y) => '43'.charAt(y - 19))
    .rect(0, 0, 18, 16, (_, y) => 'eddddddddddddeeb'.charAt(y))
    .rect(1, 1, 16, 11, 'i')
    .stamp(BLUEPRINT, 2, 2)
    .rect(9, 13, 5, 1, 'n')
    .dot(14, 13, 'r');
}

function piston(): Bitmap {
  return bedded(27)
    .rect(6, 5, 6, 8, (x) => '4w5543'.charAt(x - 6))
    .rect(2, 12, 14, 11, (x, y) => (y % 3 === 2 ? 'b' : 'YyffyyYYYYYddb'.charAt(x - 2)))
    .rect(0, 0, 18, 7, (_, y) => '5444532'.charAt(y))
    .rect(7, 1, 4, 2, (_, y) => 'yd'.charAt(y - 1));
}

/** Each is drawn 18 wide, so that it fills a tile once outlined. */
export function worksCover(): Bitmap[] {
  return [piston, flywheel, engine, draughtingTable].map((draw) => draw().outlined('k'));
}
