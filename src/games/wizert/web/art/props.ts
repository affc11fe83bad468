import { type Bitmap, grid, paint } from '../../../../ui/pixels/bitmap.ts';
import { Canvas } from './canvas.ts';

/** A symmetrical picture from the drawing of its left half, which ends with the middle column. */
export function symmetric(leftHalf: string): Bitmap {
  const half = grid(leftHalf);
  const middle = half.width - 1;
  return paint(2 * middle + 1, half.height, (x, y) => half.at(middle - Math.abs(x - middle), y));
}

export function skull(): Bitmap {
  return grid(`
    ..WWWWl..
    .WWWWWWl.
    WWWWWWWll
    WkkWWkkll
    WkkWWkkld
    lWWklWWl.
    .lWWWWl..
    .WkWkWk..
    .lWWWll..`);
}

/** A lit candle whose wick is here. */
export function candle(picture: Canvas, x: number, y: number, height: number): void {
  picture
    .glow(x, y - 2, 10, 'o', 0.8)
    .slab(x - 1, y + 1, 3, height, 'lWW')
    .stamp(grid('.R. .Y. RYY YWY .W.'), x - 1, y - 4);
}

/** A torch in an iron bracket, with the foot of its flame here. */
export function torch(picture: Canvas, x: number, y: number): void {
  const flame = grid('...R... ..RR... ..RYR.R .RRYRR. .RYYYR. RYYWYYR RYWWWYR .RYWYR.');
  picture
    .glow(x, y - 3, 16, 'o', 0.8)
    .limbs(`${x},${y} ${x},${y + 12}`, 'uo', 1.5, 0.5)
    .slab(x - 3, y + 1, 7, 2, 'ddl')
    .stamp(flame, x - 3, y - 7);
}

export function sparkle(colour: string): Bitmap {
  return grid('..x.. ..x.. xxWxx ..x.. ..x..').recoloured({ x: colour });
}

export function glaringEyes(colour: string): Bitmap {
  return symmetric('xx..... xxkx... .xxxx..').recoloured({ x: colour });
}

/** A fluted column with a capital and a base. */
export function column(height: number, shades: string): Bitmap {
  const picture = new Canvas(18, height).block(`3,0 15,0 15,${height} 3,${height}`, shades);
  for (const x of [5, 8, 11]) picture.rect(x, 0, 1, height, picture.dimmed());
  const trim = shades.slice(-3);
  return picture
    .slab(1, 1, 16, 4, trim)
    .slab(2, height - 8, 14, 3, trim)
    .slab(1, height - 5, 16, 4, trim);
}

/** The Wizert from a distance, 11 by 22, for reflections and long views. */
export function smallWizert(): Bitmap {
  return grid(`
    ......Bb...
    .....Bb.b..
    ....BBb....
    ....BYbb...
    ...BBbbb...
    BBBBBbbbbbb
    ..lRRRRRl..
    ..lRkRkRl..
    ..lRRRRRl..
    ..bWWWWWb..
    .BbWWkWlbb.
    BBbWWWWlbbb
    BBbbWWlbbbb
    BBnbWWlbnbb
    BbnbbWbbnbb
    RRnYYoYonRR
    ..BBbbbbn..
    ..BBbYbbn..
    .BBbbbbbbn.
    .BBbbbbbbn.
    .YYYYYYooo.
    ..uo...uo..`);
}
