import { quote } from '../../../../core/base/problems.ts';
import type { Said } from './fields.ts';
import type { Linker } from './linker.ts';
import { idOf } from './names.ts';
import { MOST_SQUARES_ACROSS, type Sheet } from './sheet.ts';
import { CLIMBS, NONE, type World } from './world.ts';

export type Grid = Pick<World, 'rows' | 'cols' | 'squares'>;

function gridOf(map: Said | undefined, linker: Linker): Grid {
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
        const whole = [col, col - 1]
          .map((first) =>
            words
              .slice(Math.max(0, first), first + 2)
              .map(([each]) => each)
              .join('-'),
          )
          .find((joined) => known.has(idOf(joined)));
        const fix = whole
          ? `On the map a space starts a new square, so join the words with a dash: ${whole}`
          : linker
              .fix(idOf(word), known.keys(), advice)
              .replace(/(?<=mean ").*(?=")/, (name) => name.replaceAll(' ', '-'));
        note(`There is no place called ${quote(word)}. ${fix}`);
      } else if (placed.has(place))
        note(
          `${quote(word)} is on the map twice. Give one another word. Both places may still have one "name".`,
        );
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

/** A place that only stairs lead to need not be drawn. It goes below the rest, touching nothing. */
export function linkMap({ map, places = [] }: Sheet, linker: Linker): Grid {
  const { cols, squares: drawn } = gridOf(map, linker);
  const ends = places.flatMap(({ value }, place) =>
    CLIMBS.flatMap((climb) => value[climb]?.to ?? []).flatMap(({ text }) => [
      place,
      linker.registers.place.get(idOf(text)) ?? place,
    ]),
  );
  const undrawn = cols > 0 ? [...new Set(ends)].filter((place) => !drawn.includes(place)) : [];
  const squares = [...drawn];
  const across = Math.ceil(cols / 2);
  for (const [index, place] of undrawn.entries()) {
    if (index % across === 0) squares.push(...new Array<number>(2 * cols).fill(NONE));
    squares[squares.length - cols + 2 * (index % across)] = place;
  }
  return { rows: squares.length / Math.max(1, cols), cols, squares };
}
