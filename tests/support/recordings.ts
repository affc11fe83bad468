import { execFileSync } from 'node:child_process';
import { resolve } from 'node:path';
import { writeReplay } from '../../src/core/replay/replay.ts';
import { letBotPlay } from '../../src/core/sim/bot.ts';
import { begin } from './runs.ts';

export const TEN_MINUTES = 36_000;

async function botReplay(id, seed, settings, strategy, mostTurns) {
  const { game } = await import(`../../src/games/${id}/index.ts`);
  const { bots } = await import(`../../src/games/${id}/bots/index.ts`);
  const run = begin(game, seed, settings);
  return writeReplay(
    letBotPlay(run, { ...bots, mostTurns: mostTurns ?? bots.mostTurns }, strategy),
  );
}

/** Through the built library, since only a build can load the worlds. */
async function questReplay() {
  const words = ['dist/cli/catacade.cjs', 'world', 'check', 'moon-hiccups', '--json'];
  const { walkthrough } = JSON.parse(String(execFileSync(process.execPath, words)));
  const { start } = await import(resolve('dist/library/index.js'));
  const play = await start('quest', { seed: '1', world: 'moon-hiccups' });
  for (const line of walkthrough) play.send(line);
  return play.replay();
}

/** A whole game of each, as the text of its replay. */
export const RECORDINGS = {
  wizert: () => botReplay('wizert', 1, { mode: 'rabid' }, 'skilled'),
  labyrinth: () => botReplay('labyrinth', 4, {}, 'skilled'),
  quest: questReplay,
  villain: () => botReplay('villain', 1, { mode: 'daily' }, 'skilled'),
  traphouse: () => botReplay('traphouse', 2, { mode: 'easy' }, 'skilled', TEN_MINUTES),
};
