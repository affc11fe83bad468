import { Bitmap, grid, paint } from '../../ui/pixels/bitmap.ts';
import { dither, noise } from '../../ui/pixels/patterns.ts';
import { figure, points, SKULL } from './shapes.ts';

const TILE_WIDTH = 96;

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
  points(route).reduce((from, to) => {
    tile.line(from[0] + 1, from[1], to[0] + 1, to[1], '3').line(...from, ...to, '0');
    return to;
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

export function floorTile(): Bitmap {
  const floor = stonework(48, 8, 32).recoloured({ 0: '1', 1: '2', 2: '3', 3: '4' });
  floor.rect(0, 0, TILE_WIDTH, 48, (x, y) => (floor.at(x, y) === '4' && x % 32 > 12 ? '3' : '.'));
  floor.ellipse(70, 28, 7, 1, dither('3', '2'));
  crack(floor, '14,17 20,19 18,21 26,23');
  moss(floor, 44, 40, 7);
  return floor;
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
