import { letBotPlay } from '../../src/core/sim/bot.ts';
import { bots } from '../../src/games/wizert/bots/index.ts';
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

/** The skilled bot's Rabid Hunt up to the first turn that `isThere` is true of, and its next line. */
export function huntBefore(isThere) {
  for (let seed = 1; seed < 200; seed++) {
    const fresh = () => begin(game, seed, { mode: 'rabid' });
    const { inputs } = letBotPlay(fresh(), bots, 'skilled').recording;
    const ahead = typist(fresh());
    const turn = inputs.findIndex((line) => isThere(ahead.send(line)));
    if (turn < 0) continue;
    const run = fresh();
    for (const input of inputs.slice(0, turn)) run.play(input);
    return { run, line: inputs[turn] };
  }
  throw new Error('No hunt has such a turn.');
}
