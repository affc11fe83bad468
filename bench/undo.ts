import { cpuMs, type Figure, median, rounded } from './measure.ts';
import { startBuilt } from './random-play.ts';

const UNDOS = 64;

/** A Quest that paces between two places, and then takes back its last steps one by one. */
async function undoMs(turn: number): Promise<number> {
  const play = await startBuilt('quest');
  while (play.frame.turn < turn) play.send(play.frame.turn % 2 === 0 ? 'north' : 'south');
  globalThis.gc?.();
  const began = cpuMs();
  for (let undo = 0; undo < UNDOS; undo++) play.send('undo');
  const spent = cpuMs() - began;
  if (play.frame.turn !== turn - UNDOS) throw new Error('An undo was not played.');
  return spent;
}

export async function undo(): Promise<Figure[]> {
  const [early, late]: [number[], number[]] = [[], []];
  for (let round = 0; round < 25; round++) {
    late.push(await undoMs(3000));
    early.push(await undoMs(300));
  }
  const figure = rounded(median(late.slice(4)) / median(early.slice(4)));
  return [{ what: 'Undo at turn 3,000 over undo at turn 300', figure, target: 'at most 1.5' }];
}
