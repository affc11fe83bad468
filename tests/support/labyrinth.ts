import { Dice } from '../../src/core/sim/dice.ts';
import { Run } from '../../src/core/sim/run.ts';
import { game } from '../../src/games/labyrinth/index.ts';
import { BITS, beside } from '../../src/games/labyrinth/rules/maze.ts';
import { visit } from '../../src/games/labyrinth/rules/senses.ts';
import { arranged, begin, typist } from './runs.ts';

/**
 * A game on a drawn map. Cells stand at even places, joined by `─` and `│`, which wrap at the edge.
 * @ player, O Otyugh, o wounded, X exit and its Otyugh, P pit, A an arrow, G a ruby, T thief, S Shadow.
 */
export function labyrinth(drawing, { seed = '1', ...changes } = {}) {
  const lines = drawing.split('\n').filter((line) => line.trim());
  const indent = Math.min(...lines.map((line) => line.search(/\S/)));
  const glyph = (row, col) => lines[row]?.[indent + col] ?? ' ';
  const rows = Math.ceil(lines.length / 2);
  const cols = Math.ceil((Math.max(...lines.map((line) => line.length)) - indent) / 2);
  const signs = Array.from({ length: rows * cols }, (_, cell) =>
    glyph(2 * Math.floor(cell / cols), 2 * (cell % cols)),
  );
  const exits = signs.map(() => 0);
  signs.forEach((_, cell) => {
    const [row, col] = [2 * Math.floor(cell / cols), 2 * (cell % cols)];
    for (const [open, way, back] of [
      [glyph(row, col + 1) === '─', 'east', 'west'],
      [glyph(row + 1, col) === '│', 'south', 'north'],
    ]) {
      if (!open) continue;
      exits[cell] |= BITS[way];
      exits[beside({ rows, cols }, cell, way)] |= BITS[back];
    }
  });
  const where = (sign) => signs.flatMap((each, cell) => (each === sign ? [cell] : []));
  const [place] = where('@');
  const snapshot = begin(game).snapshot();
  const state = {
    ...snapshot.state,
    ...{
      rows,
      cols,
      exits,
      place,
      start: place,
      route: [place],
      thieves: where('T'),
      shadows: where('S'),
    },
    exit: where('X')[0] ?? signs.findLastIndex((sign) => sign !== ' '),
    cells: signs.map((sign) => ({
      otyugh: { O: 2, X: 2, o: 1 }[sign] ?? null,
      pit: sign === 'P',
      arrows: Number(sign === 'A'),
      gems: sign === 'G' ? ['ruby'] : [],
      smelt: null,
    })),
    ...changes,
  };
  visit(state);
  return typist(
    Run.resume(game, { ...snapshot, state, dice: Dice.seeded(String(seed)).words() }, null),
  );
}

export const kinds = (frame) => frame.events.map(({ kind }) => kind);

/** The commands that the hints give, played to the end. */
export function hintedLines(seed, settings = {}) {
  const play = typist(begin(game, seed, settings));
  const lines = [];
  while (play.frame.status === 'playing' && lines.length < 5000) {
    lines.push(play.send('hint').suggestions[0]);
    if (!play.send(lines.at(-1)).ok) throw new Error(`${lines.at(-1)} was refused.`);
  }
  return { lines, frame: play.frame };
}

/** Follows the hints until `isThere` is true of a frame, a hint's own included, and gives the run. */
export function hintedUntil(seed, settings, isThere) {
  const play = typist(begin(game, seed, settings));
  while (!isThere(play.frame)) {
    if (play.frame.status !== 'playing') throw new Error('The game ended first.');
    play.send(play.frame.suggestions[0] ?? 'hint');
  }
  return play.run;
}

/** A run in which one step south meets a Shadow, and the way south goes on beyond it. */
export function beforeAShadow() {
  for (let seed = 1; ; seed++) {
    const ambush = () => {
      const run = begin(game, seed, { thieves: 0, pits: 0 });
      return arranged(run, (state) => {
        state.shadows = [beside(state, state.place, 'south')];
      });
    };
    const { view } = typist(ambush()).send('south');
    if (view.fight && view.exits.includes('south')) return ambush();
  }
}
