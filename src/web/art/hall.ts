import { figure, SKULL } from '../../ui/cabinet/shapes.ts';
import { Bitmap, grid, type Point, paint } from '../../ui/pixels/bitmap.ts';
import { points } from '../../ui/pixels/brushes.ts';
import { noise } from '../../ui/pixels/patterns.ts';

const TILE_WIDTH = 96;
const FLOOR_HEIGHT = 48;

/** Uneven blocks. Every course repeats after the tile's width, so the tile has no seam. */
function stonework(height: number, courseHeight: number, blockWidth: number): Bitmap {
  return paint(TILE_WIDTH, height, (x, y) => {
    const course = Math.floor(y / courseHeight);
    const shift = (course % 2) * (blockWidth / 2) + Math.floor(noise(course, 1) * 7);
    const across = (x + shift) % TILE_WIDTH;
    const [column, row] = [across % blockWidth, y % courseHeight];
    const fromCorner = Math.min(column, blockWidth - column) + Math.min(row, courseHeight - row);
    if (column === 0 || row === 0 || fromCorner < 3) return '0';
    const wear = noise(across >> 1, y, 2);
    const isPale = noise(Math.floor(across / blockWidth), course, 5) > 0.3;
    if (row === 1 && wear > 0.2) return isPale ? '3' : '2';
    if (row === courseHeight - 1 || column === blockWidth - 1 || wear < 0.04) return '1';
    if (isPale) return wear > 0.97 ? '3' : '2';
    return wear > 0.75 ? '2' : '1';
  });
}

function crack(tile: Bitmap, route: string): void {
  const corners = points(route);
  corners.forEach((to, index) => {
    const from = corners[index - 1] ?? to;
    tile.line(from[0] + 1, from[1], to[0] + 1, to[1], '3').line(...from, ...to, '0');
  });
}

function moss(tile: Bitmap, left: number, top: number, width: number): void {
  for (let x = left; x < left + width; x++) {
    tile.rect(x, top, 1, 1 + Math.floor(noise(x, top) * 5), 'f');
    if (noise(x, top, 1) > 0.7) tile.dot(x, top, 'F');
  }
}

export function wallTile(): Bitmap {
  const wall = stonework(96, 12, 24);
  wall.ellipse(66, 33, 9, 8, '3').rect(57, 33, 19, 14, '3');
  wall.ellipse(66, 34, 7, 7, '0').rect(59, 34, 15, 13, '0').rect(56, 47, 21, 1, '3');
  wall.stamp(SKULL.recoloured({ w: '4', i: '3', I: '2' }).outlined('2'), 62, 38);
  crack(wall, '20,60 23,65 21,69 26,75 25,80 28,84');
  moss(wall, 6, 13, 14);
  moss(wall, 70, 73, 17);
  return wall;
}

/** The middles of the flagstones, in a staggered lattice that has been nudged out of true. */
const SLABS = Array.from({ length: 16 }, (_, slab): Point => {
  const course = slab >> 2;
  return [slab * 24 + course * 12 + noise(slab, 1) * 12, course * 12 + noise(slab, 2) * 5];
});

function wrappedDistance(offset: number, period: number): number {
  const distance = Math.abs(offset) % period;
  return Math.min(distance, period - distance);
}

/** The nearest slab. Depth counts for more than width, which foreshortens the stones. */
function nearestSlab(x: number, y: number): number {
  const distances = SLABS.map(([slabX, slabY]) =>
    Math.hypot(
      wrappedDistance(x - slabX, TILE_WIDTH),
      wrappedDistance(y - slabY, FLOOR_HEIGHT) * 3,
    ),
  );
  return distances.indexOf(Math.min(...distances));
}

function flagstone(slabs: readonly number[], x: number, y: number): string {
  const slabAt = (column: number, row: number): number =>
    slabs[((row + FLOOR_HEIGHT) % FLOOR_HEIGHT) * TILE_WIDTH + (column % TILE_WIDTH)] ?? 0;
  const slab = slabAt(x, y);
  const wear = noise(x >> 2, y, 4);
  if (slabAt(x, y + 1) !== slab || slabAt(x + 1, y) !== slab) return '1';
  if (slabAt(x, y + 2) !== slab) return '2';
  if (slabAt(x, y - 1) !== slab && wear > 0.4) return '4';
  return wear < (slab % 3 === 0 ? 0.4 : 0.06) ? '2' : '3';
}

export function floorTile(): Bitmap {
  const slabs = Array.from({ length: TILE_WIDTH * FLOOR_HEIGHT }, (_, cell) =>
    nearestSlab(cell % TILE_WIDTH, Math.floor(cell / TILE_WIDTH)),
  );
  const floor = paint(TILE_WIDTH, FLOOR_HEIGHT, (x, y) => flagstone(slabs, x, y));
  return floor.rect(52, 30, 22, 8, (x, y) => (floor.at(x, y) === '1' ? 'f' : '.'));
}

const SCONCE = figure(`
  g..gOOg..g
  6.EeddeE.5
  6gggggggE4
  .54444433.
  ..5.ee.3..
  ...5443...
  ....Ee....
  ...4Ee3...
  ..465543..
  ..44Ee33..
  ..45Ee43..
  ...4ed3...
  ....43....
  ....4.....`);

/** A teardrop whose sway travels upwards and comes full circle in four frames. */
function flame(frame: number): Bitmap {
  const phase = (frame * Math.PI) / 2;
  const fire = paint(16, 23, (x, y) => {
    const rise = (22 - y) / (19 + Math.sin(phase) * 1.5);
    if (rise > 1) return '.';
    const centre = 7.5 + Math.sin(rise * 7 - phase) * rise * 2;
    const halfWidth = 5.6 * Math.sin(Math.PI * (0.08 + 0.92 * rise) ** 0.62) + 0.3;
    const edge = Math.abs(x - centre) / halfWidth;
    if (edge > 1) return '.';
    return 'wYyOoR'.charAt(Math.min(5, Math.hypot(edge * 4.8, (rise - 0.15) * 6.5)));
  });
  return fire.dot(3 + (frame % 2), 9 - frame * 2, 'O').dot(12, 7 - ((frame + 2) % 4) * 2, 'y');
}

export function torchPicture(frame: number): Bitmap {
  return new Bitmap(16, 36).stamp(flame(frame % 4), 0, 0).stamp(SCONCE, 2, 20);
}

const CAT = grid(`
  .O.......g
  .OE.....5E
  .gS5...5S5
  .g22555225
  g2222222225
  g2hh222hh25
  g2h0222h025
  62222k22226
  .E22121225
  ..E1111125
  ..g2266222555
  ..g22262222225
  ..E222222222225
  ..E222222212225
  ..E221221122225
  ..E221221222225
  ..E221221222222
  .E554155415554`);

const TAILS = [
  grid(`
    ..55
    .5225
    .52.5
    .52
    ..52
    ..52
    ...52
    ...52
    ..522
    5522
    222`),
  grid(`
    .
    .....5
    ....525
    ....52
    ...52
    ...52
    ...52
    ...52
    ..522
    5522
    222`),
];

export function catPicture(frame: number): Bitmap {
  const cat = new Bitmap(22, 18).stamp(CAT, 0, 0);
  return cat.stamp(TAILS[frame % 2] ?? CAT, 15, 7).outlined('0');
}
