import { setImmediate } from 'node:timers/promises';
import type { Entry } from '../../catalog.ts';
import { optionsFor, type Settings } from '../../core/contract.ts';
import { Misuse, quote } from '../../core/problems.ts';
import { Run } from '../../core/run.ts';
import { checkedSeed } from '../../core/seed.ts';
import { readGiven } from '../files.ts';
import { jsonLine } from '../text.ts';

function* seedsIn(range: unknown): Generator<string> {
  if (range === undefined) throw new Misuse('Say which seeds to spoil, as in --seeds 1..25.');
  const [, first, last = first] = /^(\d{1,15})(?:\.\.(\d{1,15}))?$/.exec(String(range)) ?? [];
  if (first === undefined || Number(last) < Number(first)) {
    throw new Misuse(`--seeds cannot be ${quote(range)}. Give a rising range, such as 1..25.`);
  }
  for (let seed = Number(first); seed <= Number(last); seed++) yield String(seed);
}

export async function spoil(entry: Entry, flags: Settings): Promise<void> {
  const { seeds, seed: only, json: _json, ...settings } = flags;
  const game = await entry.load();
  const options = await optionsFor(game, settings, readGiven);
  for (const seed of only === undefined ? seedsIn(seeds) : [checkedSeed(only)]) {
    process.stdout.write(jsonLine({ seed, ...Run.begin(game, seed, options).spoil() }));
    // Gives a closed pipe its chance to end a long range.
    await setImmediate();
  }
}
