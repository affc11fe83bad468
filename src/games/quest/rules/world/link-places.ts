import { quote } from '../../../../core/base/problems.ts';
import { DIRECTIONS, type Direction, OPPOSITE, STEPS } from '../../../../kit/directions.ts';
import { capitalised } from '../../../../kit/prose.ts';
import type { Named, Said } from './fields.ts';
import type { Linker } from './linker.ts';
import { idOf } from './names.ts';
import { MOST_SQUARES_ACROSS, type PlaceSheet, type Sheet, type WaySheet } from './sheet.ts';
import { NONE, type Place, type Thing, type Way, type World } from './world.ts';

type Grid = Pick<World, 'rows' | 'cols' | 'squares'>;

const WALL = 'You cannot go that way.';

export function linkMap(map: Said | undefined, linker: Linker): Grid {
  const lines = (map?.text ?? '')
    .split('\n')
    .map((text, line) => ({ line, words: [...text.matchAll(/\S+/g)] }))
    .filter(({ words }) => words.length > 0);
  const rows = lines.length;
  const cols = lines.reduce((most, { words }) => Math.max(most, words.length), 0);
  if (!map) return { rows: 0, cols: 0, squares: [] };
  if (Math.max(rows, cols) > MOST_SQUARES_ACROSS) {
    const limit = `The limit is ${MOST_SQUARES_ACROSS} by ${MOST_SQUARES_ACROSS}.`;
    const fix = rows === 1 ? ' Put a | after "map:", and each row on its own line.' : '';
    linker.note(map, `The map is ${cols} squares across and ${rows} down. ${limit}${fix}`);
    return { rows: 0, cols: 0, squares: [] };
  }
  const squares = new Array<number>(rows * cols).fill(NONE);
  const placed = new Set<number>();
  for (const [row, { line, words }] of lines.entries()) {
    for (const [col, { 0: word, index: column }] of words.entries()) {
      if (idOf(word) === '') continue;
      const known = linker.registers.place;
      const place = known.get(idOf(word));
      const note = (message: string): number =>
        linker.mistakes.push({ path: map.path, message, within: { line, column } });
      if (place === undefined) {
        const advice = 'Add it under "places". Join a name of two words with a dash.';
        note(
          `There is no place called ${quote(word)}. ${linker.fix(idOf(word), known.keys(), advice)}`,
        );
      } else if (placed.has(place)) note(`${quote(word)} is on the map twice. Rename one.`);
      else {
        squares[row * cols + col] = place;
        placed.add(place);
      }
    }
  }
  return { rows, cols, squares };
}

export function placeAt({ rows, cols, squares }: Grid, row: number, col: number): number {
  const inside = row >= 0 && row < rows && col >= 0 && col < cols;
  return inside ? (squares[row * cols + col] ?? NONE) : NONE;
}

/** The way as one side wrote it, or as seen from the other side. */
function wayOf(written: WaySheet, to: number, isOwn: boolean, linker: Linker): Way {
  // Its mistakes are noted once, from the side that wrote it.
  const noted = linker.mistakes.length;
  const until = linker.find('event', written.until);
  const without = linker.find('item', written.without);
  const isDoor = Boolean(written.until ?? written.without);
  const oneWay = written['one way'];
  if (to === NONE && (isDoor || oneWay)) {
    linker.note(written, 'No place lies that way on the map. Check the direction.', true);
  }
  if (oneWay && written.blocked && !isDoor) {
    linker.note(written, 'A way cannot be both "blocked" and "one way". Keep one.', true);
  }
  if (!isOwn) linker.mistakes.length = noted;
  if (oneWay && !isOwn) return { to: NONE, blocked: oneWay.text, until: NONE, without: NONE };
  const blocked = written.blocked?.text ?? WALL;
  return { to: isDoor || oneWay ? to : NONE, blocked, until, without };
}

export function linkPlaces(
  sheet: Sheet,
  grid: Grid,
  things: readonly Thing[],
  linker: Linker,
): Place[] {
  const entries: readonly Named<PlaceSheet>[] = sheet.places ?? [];
  const squareOf = new Map(grid.squares.map((place, square) => [place, square]));
  const fixtures = entries.map((): number[] => []);
  for (const [index, { kind, home }] of things.entries()) {
    if (kind !== 'item') fixtures[home]?.push(index);
  }
  return entries.map(({ name, value }, index) => {
    const square = squareOf.get(index);
    if (square === undefined && grid.rows > 0) {
      linker.note(
        name,
        `${quote(name.text)} is not on the map. Add it there, or take it out.`,
        true,
      );
    }
    const row = Math.floor((square ?? 0) / Math.max(1, grid.cols));
    const col = (square ?? 0) % Math.max(1, grid.cols);
    const way = (direction: Direction): Way => {
      const to = placeAt(grid, row + STEPS[direction].row, col + STEPS[direction].col);
      const own = value[direction];
      const written = own ?? entries[to]?.value[OPPOSITE[direction]];
      if (written && square !== undefined) return wayOf(written, to, own !== undefined, linker);
      return { to, blocked: sheet.edge?.text ?? WALL, until: NONE, without: NONE };
    };
    const label = capitalised(name.text.replace(/[-_]/g, ' '));
    return {
      id: idOf(name.text),
      label,
      name: value.name?.text ?? label,
      also: (value.also ?? []).map(({ text }) => text),
      row,
      col,
      guises: [
        { after: NONE, text: value.text?.text ?? '', picture: idOf((value.picture ?? name).text) },
        ...(value.later ?? []).map((later) => ({
          after: linker.find('event', later.name, true),
          text: later.value.text?.text,
          picture: later.value.picture && idOf(later.value.picture.text),
        })),
      ],
      danger: value.danger?.text ?? null,
      ways: Object.fromEntries(DIRECTIONS.map((each) => [each, way(each)])) as Place['ways'],
      replies: linker.replies(value.replies),
      fixtures: fixtures[index] ?? [],
      path: name.path,
    };
  });
}
