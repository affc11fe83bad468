import { type Direction, STEPS } from '../../../../kit/directions.ts';
import { type Bitmap, CLEAR, grid, type Point, paint } from '../../../../ui/pixels/bitmap.ts';
import { bands, clouds, curve } from '../../../../ui/pixels/brushes.ts';
import { dither, noise } from '../../../../ui/pixels/patterns.ts';
import { EARTH, ROCK } from './palette.ts';
import { stoneAt } from './rock.ts';

export const CELL = 64;

const MIDDLE = (CELL - 1) / 2;
/** Half the width of a passage where it leaves the cell: pixels 25 to 38. */
const MOUTH = 7;
const CHAMBER_RADIUS = 24.5;

/** How many pixels into the rock a place is. It is negative on the floor. */
type Ground = (x: number, y: number) => number;

const STALAGMITES = grid(`
  ..6......
  ..64.....
  .654..6..
  .654..54.
  .6543654.
  655436543
  a5433543a
  .aaaaaaa.`);
const PEBBLES = grid(`
  .65....
  6543...
  b33b.54
  .bb..bb`);
const MUSHROOMS = grid(`
  .vuu....
  vuuut...
  nn6nn.vu
  ..6..uut
  ..5...6.
  .bbb.bbb`);
const BONE = grid(`
  ....s.
  ....ss
  ...sb.
  sssb..
  bsb...`);
const LITTER = [STALAGMITES, PEBBLES, MUSHROOMS, PEBBLES, STALAGMITES, BONE, PEBBLES];

/** Two exits make a narrow tunnel, and any other number a wide cave. */
export function cellPicture(exits: readonly Direction[], variant: number): Bitmap {
  const [from, to] = exits;
  if (from && to && exits.length === 2) return carve(tunnel(from, to, variant), variant, 0);
  const picture = carve(cave(exits, variant), variant, 0.3);
  // Litter keeps to the diagonals, where it hides neither an exit nor whoever stands in the middle.
  for (let corner = 0; corner < 4; corner++) {
    const thing = LITTER[(variant * 3 + corner + exits.length) % LITTER.length];
    if (!thing || corner === variant) continue;
    const angle = ((corner + 0.35 + 0.3 * noise(corner, variant)) * Math.PI) / 2;
    const [x, y] = [MIDDLE + 18 * Math.cos(angle), MIDDLE + 18 * Math.sin(angle)];
    picture.stamp(thing, Math.round(x - thing.width / 2), Math.round(y - thing.height / 2));
  }
  return picture;
}

/** For an unexplored cell: a passage that enters from this side and is lost in the dark. */
export function shadePicture(direction: Direction): Bitmap {
  const { row, col } = STEPS[direction];
  const light = (x: number, y: number): number =>
    ((x - MIDDLE) * col + (y - MIDDLE) * row - 11) / 20;
  const passage = carve((x, y) => Math.abs(col ? y - MIDDLE : x - MIDDLE) - MOUTH, 0, 0, light);
  const shown = dither(CLEAR, 'k', (x, y) => light(x, y) * 2.2);
  const mask = paint(CELL, CELL, shown);
  return paint(CELL, CELL, (x, y) => (mask.at(x, y) === CLEAR ? CLEAR : passage.at(x, y)));
}

/** Solid rock, which repeats from cell to cell. */
export function bedrockPicture(): Bitmap {
  const stones = bands('k1234', (x, y) => {
    const { crack, relief } = stoneAt(x, y, 5);
    return crack ? 0.12 : 0.45 + 0.2 * relief;
  });
  return paint(CELL, CELL, stones);
}

/** From 0 at the cell's edge to 1 well inside. Whatever varies is scaled by it, to hide the seams. */
function freedom(x: number, y: number): number {
  return Math.max(0, Math.min(1, (Math.min(x, y, CELL - 1 - x, CELL - 1 - y) - 1) / 9));
}

function roughness(x: number, y: number, variant: number): number {
  return (clouds(x / 5, y / 5, variant) - 0.5) * freedom(x, y);
}

function cave(exits: readonly Direction[], variant: number): Ground {
  return (x, y) => {
    const [east, south] = [x - MIDDLE, y - MIDDLE];
    const angle = Math.atan2(south, east);
    const swell = Math.sin(3 * angle + variant * 2) * 0.7 + Math.sin(5 * angle + variant) * 0.6;
    const chamber = Math.hypot(east, south) - CHAMBER_RADIUS - swell + Math.cos(4 * angle);
    const passages = exits.map((exit) => {
      const { row, col } = STEPS[exit];
      return east * col + south * row < 0 ? CELL : Math.abs(col ? south : east) - MOUTH;
    });
    return Math.min(chamber, ...passages) + 3 * roughness(x, y, variant);
  };
}

function tunnel(from: Direction, to: Direction, variant: number): Ground {
  const toward = (side: Direction, reach: number): Point => [
    MIDDLE + STEPS[side].col * reach,
    MIDDLE + STEPS[side].row * reach,
  ];
  const straight = STEPS[from].col === -STEPS[to].col;
  // A bend overshoots, so that it passes under a figure drawn in the middle of the cell.
  const pull = straight ? 11 : -3;
  const sway = (variant % 2 ? 1 : -1) * (straight ? 4.5 + (variant >> 1) : 2.5);
  const course = curve([toward(from, 32), toward(from, pull), toward(to, pull), toward(to, 32)]);
  const meander = (place: number): number =>
    sway *
    Math.sin(((place - MIDDLE) * Math.PI) / 32) *
    Math.cos(((place - MIDDLE) * Math.PI) / 64);
  const path = course.map(([x, y]): Point => [x + meander(y), y + meander(x)]);
  return (x, y) => {
    let nearest = CELL * CELL;
    for (const [pathX, pathY] of path)
      nearest = Math.min(nearest, (x - pathX) ** 2 + (y - pathY) ** 2);
    return Math.sqrt(nearest) - MOUTH + freedom(x, y) + 2.5 * roughness(x, y, variant);
  };
}

/** Paints floor where the ground is open, and round it a rim of boulders that ends in darkness. */
function carve(ground: Ground, variant: number, glow: number, light: Ground = () => 1): Bitmap {
  const floor = bands(EARTH, (x, y) => {
    const slab = stoneAt(x + variant * 17, y + variant * 29, 6);
    const worn = clouds(x / 9, y / 9, variant + 4);
    const texture = slab.crack && worn > 0.45 ? -0.13 : slab.relief * 0.05;
    const grit = noise(x, y, variant) < 0.03 ? 0.14 : 0;
    const pool = glow * Math.max(0, 1 - (Math.hypot(x - MIDDLE, y - MIDDLE) / 25) ** 2);
    // The north wall casts the longest shadow, which sinks the floor below the rim.
    const shadow = ground(x - 1, y - 3) > 0 ? 0.24 : ground(x, y) > -1.5 ? 0.15 : 0;
    return (0.53 + pool * 0.8 + (texture + grit) * freedom(x, y) - shadow) * light(x, y);
  });
  const rim = bands(`${CLEAR}${ROCK}`, (x, y) => {
    const depth = ground(x, y);
    const stone = stoneAt(x, y, 10);
    // Away from a passage the rim must die out before the cell's edge can cut it off square.
    const offAxis = Math.min(Math.abs(x - MIDDLE), Math.abs(y - MIDDLE));
    const room = offAxis < 17 ? 1 : 0.3 + freedom(x, y);
    const lit = (0.86 - depth / 11.5) * Math.min(1, room) * light(x, y);
    return stone.crack ? lit * 0.35 : lit * (1 + stone.relief * 0.4);
  });
  const picture = paint(CELL, CELL, CLEAR);
  for (let y = 0; y < CELL; y++) {
    for (let x = 0; x < CELL; x++) {
      const depth = ground(x, y);
      if (depth < 10) picture.dot(x, y, depth < 0 ? floor : depth < 0.8 ? '1' : rim);
    }
  }
  return picture;
}
