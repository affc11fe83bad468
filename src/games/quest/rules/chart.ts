import { at } from '../../../kit/lookup.ts';
import { Recent, remembering } from '../../../kit/memo.ts';
import { isOpen } from './facts.ts';
import { labelsOf, NARROWEST_CELL } from './labels.ts';
import type { State } from './types.ts';
import { placeAt } from './world/link-map.ts';
import { NONE, type Way, type World } from './world/world.ts';

/** As much of a large map as fits beside the story in 80 columns and 24 rows. */
const MOST_ROWS = 5;
const MOST_LETTERS_ACROSS = 50;
const CHARTS_KEPT = 64;

function centred(text: string, width: number): string {
  return text.padStart(Math.floor((width + text.length) / 2)).padEnd(width);
}

/** Each column is as wide as its longest label. */
const widthsOf = remembering((world: World): number[] => {
  const widths = new Array<number>(world.cols).fill(NARROWEST_CELL);
  for (const [place, { col }] of world.places.entries())
    widths[col] = Math.max(at(widths, col), at(labelsOf(world), place).length);
  return widths;
});

/** The first row or column to draw, and the one after the last. */
function window(centre: number, size: number, most: number): [number, number] {
  const length = Math.min(size, most);
  const first = Math.max(0, Math.min(size - length, centre - Math.floor(length / 2)));
  return [first, first + length];
}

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
  if (!place) return '';
  if (index === state.place) return '(@)';
  const isKnown = state.visited.includes(index);
  if (place.danger === null) return isKnown ? at(labelsOf(world), index) : '?';
  const isNearKnown = Object.values(place.ways).some(({ to }) => state.visited.includes(to));
  return isKnown || isNearKnown ? '!!' : '?';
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
  const widths = widthsOf(world);
  const mostCols = Math.floor(MOST_LETTERS_ACROSS / (Math.max(...widths) + 1));
  const [left, right] = window(here.col, world.cols, mostCols);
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
      const width = at(widths, col);
      across += (isWalled(world, state, north, square, true) ? '-' : ' ').repeat(width);
      through += centred(cellOf(world, state, square), width);
    }
    lines.push(across.trimEnd());
    if (row < bottom) lines.push(through.trimEnd());
  }
  return lines;
}
