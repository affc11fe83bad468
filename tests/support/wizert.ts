import { game } from '../../src/games/wizert/index.ts';
import { begin, typist } from './runs.ts';

function playOut(seed, choose) {
  const play = typist(begin(game, seed));
  const dungeon = play.run.spoil();
  const lines = [];
  let [row, col] = dungeon.start;
  while (play.frame.status === 'playing') {
    const line = choose(play.frame.view, row, col, dungeon);
    row += { north: -1, south: 1 }[line] ?? 0;
    col += { west: -1, east: 1 }[line] ?? 0;
    if (!play.send(line).ok) throw new Error(`${line} was refused.`);
    lines.push(line);
  }
  return lines;
}

function towards(row, col, [goalRow, goalCol]) {
  if (row !== goalRow) return row < goalRow ? 'south' : 'north';
  return col < goalCol ? 'east' : 'west';
}

/** Straight to the exit, through whatever is in the way. */
export function winningLines(seed) {
  return playOut(seed, (view, row, col, { exit }) =>
    view.enemy ? 'attack' : towards(row, col, exit),
  );
}

/** Heals in front of the first enemy met, until the magic or the Wizert gives out. */
export function losingLines(seed) {
  return playOut(seed, (view, row, col, { exit }) =>
    view.enemy ? 'heal' : towards(row, col, exit),
  );
}
