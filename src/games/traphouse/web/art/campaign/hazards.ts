import { Bitmap, CLEAR, grid, type Point, paint } from '../../../../../ui/pixels/bitmap.ts';
import { points } from '../../../../../ui/pixels/brushes.ts';
import { noise } from '../../../../../ui/pixels/patterns.ts';
import { burst, cloud } from '../fire.ts';
import { TILE } from '../tiles/tile-set.ts';
import type { TrapPhase } from '../traps.ts';

/** Edge, shadow, face and light. A red frame is the warning that all floor traps share. */
const PLATE_SHADES = { idle: 'k234', warning: 'xr2r', active: 'xR2R' };

function plate(shades: string): Bitmap {
  return paint(TILE, TILE, shades.charAt(0))
    .rect(1, 1, 18, 18, shades.charAt(1))
    .rect(1, 1, 17, 17, shades.charAt(3))
    .rect(2, 2, 16, 16, shades.charAt(2));
}

const SNOWFLAKE = grid('...I... .I.I.I. ..III.. IIIwIII ..III.. .I.I.I. ...I...');

function jet(phase: TrapPhase): Bitmap {
  if (phase === 'active') {
    const billows = [
      [5, 6, 4],
      [14, 6, 4],
      [9.5, 5, 4.5],
      [9.5, 9, 4],
    ] as const;
    return plate('BIBI')
      .ellipse(9.5, 15, 6, 2.5, 'k')
      .ellipse(9.5, 15, 5, 1.5, '4')
      .stamp(cloud(TILE, billows, 'iIw'), 0, 0)
      .polygon(points('5,8 15,8 12,16 8,16'), (x) => (x % 3 === 2 ? 'I' : 'w'));
  }
  const nozzle = plate(PLATE_SHADES[phase]);
  const isIdle = phase === 'idle';
  if (!isIdle) nozzle.stamp(burst(TILE, 6, 10, 'I'), 0, 0);
  return nozzle
    .ellipse(9.5, 10, 6, 6, isIdle ? '1' : 'I')
    .ellipse(9.5, 9.5, 5.5, 5.5, isIdle ? '4' : 'w')
    .ellipse(9.5, 9.5, 4.5, 4.5, isIdle ? 'k' : 'i')
    .stamp(SNOWFLAKE.recoloured(isIdle ? { I: 'B', w: 'i' } : { I: 'w' }), 6, 6);
}

function stripes(colour: string): (x: number, y: number) => string {
  return (x, y) => ((x + y) % 6 < 3 ? colour : 'k');
}

function ironBlock(): Bitmap {
  const block = paint(18, 27, (x, y) => {
    if (y < 10) return y === 0 || y === 9 || x === 0 ? '5' : '4';
    if (x === 0) return '4';
    return x > 15 || y === 26 ? '2' : '3';
  });
  for (const x of [2, 14]) {
    for (const y of [12, 18]) block.rect(x, y, 2, 2, '1').dot(x, y, '5');
  }
  return block
    .ellipse(8.5, 5, 4, 2, '2')
    .rect(6, 0, 6, 6, (x) => '3w5432'.charAt(x - 6))
    .rect(0, 22, 18, 4, stripes('y'))
    .line(7, 17, 10, 14, '4')
    .outlined('k');
}

function press(phase: TrapPhase): Bitmap {
  if (phase === 'active') {
    const dust = grid('.5.. 5w5. w555');
    return ironBlock().stamp(dust, 0, 26).stamp(dust.mirrored(), 16, 26);
  }
  if (phase === 'idle') {
    return paint(TILE, TILE, 'k')
      .rect(1, 1, 18, 18, stripes('Y'))
      .rect(4, 4, 12, 12, '2')
      .rect(5, 5, 11, 11, '3');
  }
  return paint(TILE, TILE, 'r')
    .rect(1, 1, 18, 18, (x, y) => ((x + y) % 6 < 3 ? 'f' : 'r'))
    .rect(3, 3, 14, 14, '1')
    .rect(4, 4, 12, 12, 'k')
    .rect(9, 6, 2, 5, 'r')
    .rect(9, 12, 2, 2, 'r');
}

function blade(): Bitmap {
  return paint(17, 17, (x, y) => {
    const reach = Math.hypot(x - 8, y - 8);
    const turns = Math.atan2(y - 8, x - 8) / (2 * Math.PI) + 1;
    if (reach > 5.8 + ((turns * 10) % 1) * 3.4) return CLEAR;
    if (reach < 2.3) return reach < 1.1 ? 'k' : 'r';
    if (reach > 5.4) return 'w';
    return (turns * 2) % 1 < 0.4 ? '5' : '4';
  }).outlined('k');
}

const BLADE_TOP = { idle: 10, warning: 7, active: 0 };

function saw(phase: TrapPhase): Bitmap {
  const slot = plate(PLATE_SHADES[phase]);
  const top = BLADE_TOP[phase];
  const floor = phase === 'active' ? 15 : 14;
  slot.rect(2, 11, 16, 5, phase === 'warning' ? 'O' : '1').rect(2, 12, 16, 3, 'k');
  const disc = phase === 'idle' ? blade().recoloured({ w: '5', 5: '4' }) : blade();
  slot.rect(0, top, TILE, floor + 1 - top, (x, y) => disc.at(x, y - top));
  if (phase === 'warning') {
    const sparks = grid('f...y .y..f ..y.. y..o. .o...');
    slot.stamp(sparks, 3, 4).stamp(sparks.mirrored(), 12, 4);
  }
  return slot.rect(2, floor + 1, 16, 1, phase === 'idle' ? '4' : 'y');
}

/** The globe's shadow, face and light, then the winding's dark and light turns. */
const COIL_SHADES = { idle: '345be', warning: 'oyfOy', active: 'IwwiI' };

const ARCS = {
  idle: [],
  warning: ['3,3 1,1', '16,3 18,1', '2,8 0,8', '17,8 19,8', '9,1 9,0'],
  active: [
    '5,5 2,4 3,2 0,0',
    '14,5 17,4 16,2 19,0',
    '5,10 1,13 4,16 0,21',
    '14,10 18,13 15,17 19,22',
  ],
};

function coil(phase: TrapPhase): Bitmap {
  const [shadow = '', face = '', light = '', dark = '', bright = ''] = COIL_SHADES[phase];
  const tower = new Bitmap(18, 30)
    .rect(1, 24, 16, 6, (_, y) => '544332'.charAt(y - 24))
    .rect(1, 27, 16, 2, stripes(phase === 'idle' ? 'Y' : 'r'))
    .rect(6, 10, 6, 16, (x, y) => (y % 2 === 0 || x === 11 ? dark : bright));
  for (const y of [14, 21]) tower.rect(4, y, 10, 2, (_, row) => (row === y ? 'n' : 'm'));
  tower.ellipse(8.5, 6.5, 4.5, 4.5, shadow).ellipse(8, 6, 3.5, 3.5, face).rect(6, 4, 2, 2, light);
  const picture = tower.outlined({ idle: 'k', warning: 'r', active: 'B' }[phase]);
  for (const arc of ARCS[phase]) {
    const bends = points(arc);
    for (const [index, to] of bends.entries()) {
      const from = bends[index - 1] ?? to;
      if (phase === 'active') picture.line(from[0], from[1] + 1, to[0], to[1] + 1, 'i');
      picture.line(...from, ...to, phase === 'active' ? 'w' : 'y');
    }
  }
  return picture;
}

/** Those taller than a tile are anchored at the bottom. */
export const HAZARD_PICTURES = { jet, press, saw, coil };

const [NORTH, EAST, SOUTH, WEST] = [1, 2, 4, 8];

/** Pixels from a place to the nearest open edge, across and down. */
function margins(x: number, y: number, edges: number): Point {
  const gap = (side: number, distance: number): number => (edges & side ? distance : TILE);
  return [
    Math.min(gap(WEST, x), gap(EAST, TILE - 1 - x)),
    Math.min(gap(NORTH, y), gap(SOUTH, TILE - 1 - y)),
  ];
}

function pit(edges: number): Bitmap {
  return paint(TILE, TILE, (x, y) => {
    const [across, down] = margins(x, y, edges);
    if (across === 0 || down === 0) return (x + y) % 7 === 3 ? '4' : '5';
    if (across === 1 || down === 1) return '3';
    if (!(edges & NORTH) || y > 10) return 'k';
    const isMortar = y % 3 === 2 || (x + Math.floor(y / 3) * 5) % 10 === 0;
    return (isMortar ? 'k1k' : '321').charAt(y === 2 ? 1 : Math.floor((y - 2) / 3));
  });
}

type Liquid = 'water' | 'oil' | 'fire';

/** Short strokes of light that repeat each tile, so that neighbours join. */
const RIPPLES = new Bitmap(TILE, TILE)
  .stamp(grid('.III.. I...II'), 3, 5)
  .stamp(grid('.II.. I..II'), 12, 13)
  .stamp(grid('w'), 15, 6);

const SHEEN = new Bitmap(TILE, TILE)
  .stamp(grid('...dYYYd... .dYVvvvVYd. dVvq...qVVq qq.........'), 2, 4)
  .stamp(grid('qV.....Vd .qVvvvVY. ...dYYd..'), 9, 12)
  .stamp(grid('55 ...'), 5, 13);

/** The colour of a liquid `depth` pixels in from its shore. */
function liquid(kind: Liquid, x: number, y: number, depth: number): string {
  if (depth < 0) return CLEAR;
  if (kind === 'fire') {
    const heat = noise((x + (y & 2)) >> 1, y >> 1, 5) * Math.min(1, depth / 4 + 0.2);
    return depth < 1 ? 'R' : 'xxROOooy'.charAt(heat * 8);
  }
  const isWater = kind === 'water';
  if (depth < 1) return isWater ? 'I' : 'V';
  const glint = (isWater ? RIPPLES : SHEEN).at(x % TILE, y % TILE);
  if (depth >= 2 && glint !== CLEAR) return glint;
  return isWater ? 'i' : depth < 2 ? 'q' : 'k';
}

const CORNER_RADIUS = 7;

/** Bits 1, 2, 4 and 8 of `edges` mark a north, east, south or west neighbour of another kind. */
export function groundPicture(kind: 'pit' | 'water' | 'oil', edges: number): Bitmap {
  if (kind === 'pit') return pit(edges);
  return paint(TILE, TILE, (x, y) => {
    const [across, down] = margins(x, y, edges);
    const inset = (margin: number): number => Math.max(0, CORNER_RADIUS - margin);
    // The shore is level at the ends of a tile, where it meets the next.
    const wave = Math.sin((Math.PI * (across < down ? y : x)) / (TILE - 1)) ** 2;
    const depth = CORNER_RADIUS - Math.hypot(inset(across), inset(down)) - 0.6 - wave * 0.7;
    return liquid(kind, x, y, depth);
  });
}

/** A puddle in the middle of a square picture, reaching at most `radius` pixels. */
export function poolPicture(kind: Liquid, radius: number): Bitmap {
  const middle = Math.ceil(radius);
  return paint(middle * 2 + 1, middle * 2 + 1, (x, y) => {
    const angle = Math.atan2(y - middle, x - middle);
    const wobble = 0.04 * Math.sin(angle * 3 + radius) + 0.04 * Math.sin(angle * 5 + 1);
    return liquid(kind, x, y, radius * (0.92 + wobble) + 0.5 - Math.hypot(x - middle, y - middle));
  });
}
