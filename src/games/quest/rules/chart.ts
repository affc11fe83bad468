import { at } from '../../../kit/lookup.ts';
import { Recent, remembering } from '../../../kit/memo.ts';
import { isOpen } from './facts.ts';
import type { State } from './types.ts';
import { placeAt } from './world/link-map.ts';
import { NONE, type Place, type Way, type World } from './world/world.ts';

const CELL = 6;
/** As much of a large map as fits beside the story in 80 columns and 24 rows. */
const MOST_ROWS = 5;
const MOST_COLS = 7;
const CHARTS_KEPT = 64;

function centred(text: string): string {
  const cut = text.slice(0, CELL);
  return cut.padStart(Math.floor((CELL + cut.length) / 2)).padEnd(CELL);
}

const BLANK = ' '.repeat(CELL);
const WALL = '-'.repeat(CELL);
const UNKNOWN = centred('?');

/** The first row or column to draw, and the one after the last. */
function window(centre: number, size: number, most: number): [number, number] {
  const length = Math.min(size, most);
  const first = Math.max(0, Math.min(size - length, centre - Math.floor(length / 2)));
  return [first, first + length];
}

const labelOf = remembering(({ label }: Place): string => {
  const ascii = label
    .normalize('NFKD')
    .replace(/[^\w ]/g, '')
    .trim();
  return centred((ascii.length <= CELL ? ascii : ascii.split(' ')[0]) || '.');
});

/** All that the map can show of a state, as text: a way opens only by an event or an item. */
function keyOf(world: World, state: State): string {
  let key = String.fromCharCode(state.place, ...state.visited);
  for (const way of gatesOf(world)) key += isOpen(world, state, way) ? '+' : '-';
  return key;
}

const gatesOf = remembering((world: World) =>
  world.places
    .flatMap(({ ways }) => Object.values(ways))
    .filter(({ until, unless, without }) => Math.max(until, unless, without) !== NONE),
);

const chartsOf = remembering((_world: World) => new Recent<readonly string[]>(CHARTS_KEPT));

/** The map in ASCII: @ is the player, ? a place not yet seen, and ! a danger. */
export function chartOf(world: World, state: State): string[] {
  return [...chartsOf(world).get(keyOf(world, state), () => drawn(world, state))];
}

function cellOf(world: World, state: State, index: number): string {
  const place = world.places[index];
  if (!place) return BLANK;
  if (index === state.place) return centred('(@)');
  const isKnown = state.visited.includes(index);
  if (place.danger === null) return isKnown ? labelOf(place) : UNKNOWN;
  const isNearKnown = Object.values(place.ways).some(({ to }) => state.visited.includes(to));
  return isKnown || isNearKnown ? centred('!!') : UNKNOWN;
}

function isSeenShut(world: World, state: State, from: number, way: Way): boolean {
  return state.visited.includes(from) && !isOpen(world, state, way);
}

/** Whether to draw a wall between two squares. A way that nobody has seen is left open. */
function isWalled(
  world: World,
  state: State,
  one: number,
  other: number,
  isBelow: boolean,
): boolean {
  if (one < 0 || other < 0) return one >= 0 || other >= 0;
  const { ways: onward } = at(world.places, one);
  const { ways: backward } = at(world.places, other);
  return (
    (other !== state.place &&
      isSeenShut(world, state, one, isBelow ? onward.south : onward.east)) ||
    (one !== state.place &&
      isSeenShut(world, state, other, isBelow ? backward.north : backward.west))
  );
}

function drawn(world: World, state: State): string[] {
  const here = at(world.places, state.place);
  const [top, bottom] = window(here.row, world.rows, MOST_ROWS);
  const [left, right] = window(here.col, world.cols, MOST_COLS);
  const lines: string[] = [];
  // Each square draws its north and west sides, so one more row and column close the frame.
  for (let row = top; row <= bottom; row++) {
    let across = '';
    let through = '';
    for (let col = left; col <= right; col++) {
      const square = placeAt(world, row, col);
      const north = placeAt(world, row - 1, col);
      const west = placeAt(world, row, col - 1);
      across += Math.max(square, north, west, placeAt(world, row - 1, col - 1)) >= 0 ? '+' : ' ';
      through += isWalled(world, state, west, square, false) ? '|' : ' ';
      if (col === right) break;
      across += isWalled(world, state, north, square, true) ? WALL : BLANK;
      through += cellOf(world, state, square);
    }
    lines.push(across.trimEnd());
    if (row < bottom) lines.push(through.trimEnd());
  }
  return lines;
}
