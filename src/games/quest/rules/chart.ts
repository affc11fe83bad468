import type { Direction } from '../../../kit/directions.ts';
import { Recent, remembering } from '../../../kit/memo.ts';
import { isOpen } from './facts.ts';
import type { State } from './types.ts';
import { placeAt } from './world/link-places.ts';
import { NONE, type Place, type World } from './world/world.ts';

const CELL = 6;
/** As much of a large map as fits beside the story in 80 columns and 24 rows. */
const MOST_ROWS = 5;
const MOST_COLS = 7;
const CHARTS_KEPT = 64;

function centred(text: string): string {
  const cut = text.slice(0, CELL);
  return cut.padStart(Math.floor((CELL + cut.length) / 2)).padEnd(CELL);
}

function window(centre: number, size: number, most: number): number[] {
  const length = Math.min(size, most);
  const first = Math.max(0, Math.min(size - length, centre - Math.floor(length / 2)));
  return Array.from({ length }, (_, index) => first + index);
}

const labelOf = remembering(({ label }: Place): string => {
  const ascii = label
    .normalize('NFKD')
    .replace(/[^\w ]/g, '')
    .trim();
  return (ascii.length <= CELL ? ascii : ascii.split(' ')[0]) || '.';
});

/** All that the map can show of a state, as text: a way opens only by an event or an item. */
function keyOf(world: World, state: State): string {
  let key = String.fromCharCode(state.place, ...state.visited);
  for (const way of gatesOf(world)) key += isOpen(way, state) ? '+' : '-';
  return key;
}

const gatesOf = remembering((world: World) =>
  world.places
    .flatMap(({ ways }) => Object.values(ways))
    .filter(({ until, without }) => until !== NONE || without !== NONE),
);

const chartsOf = remembering((_world: World) => new Recent<readonly string[]>(CHARTS_KEPT));

/** The map in ASCII: @ is the player, ? a place not yet seen, and ! a danger. */
export function chartOf(world: World, state: State): string[] {
  return [...chartsOf(world).get(keyOf(world, state), () => drawn(world, state))];
}

function drawn(world: World, state: State): string[] {
  const visited = new Set(state.visited);
  const here = world.places[state.place];
  const rows = window(here?.row ?? 0, world.rows, MOST_ROWS);
  const cols = window(here?.col ?? 0, world.cols, MOST_COLS);
  const isNearKnown = ({ ways }: Place): boolean =>
    Object.values(ways).some(({ to }) => visited.has(to));

  const cell = (row: number, col: number): string => {
    const index = placeAt(world, row, col);
    const place = world.places[index];
    if (!place) return ' '.repeat(CELL);
    if (index === state.place) return centred('(@)');
    if (place.danger !== null && (visited.has(index) || isNearKnown(place))) return centred('!!');
    return centred(visited.has(index) ? labelOf(place) : '?');
  };
  /** Whether to draw a wall between two squares. A way that nobody has seen is left open. */
  const isWalled = (
    one: number,
    other: number,
    onward: Direction,
    backward: Direction,
  ): boolean => {
    const [first, second] = [world.places[one], world.places[other]];
    if (!first || !second) return first !== second;
    const shut = (from: number, place: Place, direction: Direction): boolean =>
      visited.has(from) && !isOpen(place.ways[direction], state);
    if (other === state.place) return shut(other, second, backward);
    return shut(one, first, onward) || (one !== state.place && shut(other, second, backward));
  };
  const across = (row: number): string => {
    const walls = cols.map((col) => {
      const walled = isWalled(
        placeAt(world, row - 1, col),
        placeAt(world, row, col),
        'south',
        'north',
      );
      return (walled ? '-' : ' ').repeat(CELL);
    });
    const hasPlace = (col: number): boolean =>
      placeAt(world, row - 1, col) >= 0 || placeAt(world, row, col) >= 0;
    const corner = (col: number): string => (hasPlace(col - 1) || hasPlace(col) ? '+' : ' ');
    return (
      cols.map((col, index) => corner(col) + walls[index]).join('') + corner((cols.at(-1) ?? 0) + 1)
    );
  };
  const through = (row: number): string => {
    const side = (col: number): string =>
      isWalled(placeAt(world, row, col - 1), placeAt(world, row, col), 'east', 'west') ? '|' : ' ';
    return cols.map((col) => side(col) + cell(row, col)).join('') + side((cols.at(-1) ?? 0) + 1);
  };
  const lines = [
    ...rows.flatMap((row) => [across(row), through(row)]),
    across((rows.at(-1) ?? 0) + 1),
  ];
  return lines.map((line) => line.trimEnd());
}
