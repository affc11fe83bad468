import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Dice } from '../src/core/sim/dice.ts';
import type { Play } from '../src/index.ts';

/** Through the built library, as a program would. */
export async function startBuilt(game: string, mode?: string): Promise<Play> {
  const library = pathToFileURL(resolve('dist/library/index.js')).href;
  const { start }: typeof import('../src/index.ts') = await import(/* @vite-ignore */ library);
  return start(game, { seed: 1, ...(mode && { mode }) });
}

/** Takes any choice, and after an ending plays again. */
export function playAtRandom(play: Play, dice: Dice, turns: number): number {
  for (let turn = 0; turn < turns; turn++) {
    const { choices, status } = play.frame;
    const frame = play.send(status === 'playing' ? dice.pick(choices).command : 'again');
    if (!frame.ok || frame.text.length === 0) throw new Error('A choice was not played.');
  }
  return turns;
}
