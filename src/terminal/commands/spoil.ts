import { setImmediate } from 'node:timers/promises';
import type { Entry } from '../../catalog.ts';
import { optionsFor, type Settings } from '../../core/contract.ts';
import { Run } from '../../core/run.ts';
import { readGiven } from '../files.ts';
import { seedsIn } from '../seeds.ts';
import { jsonLine } from '../text.ts';

export async function spoil(entry: Entry, flags: Settings): Promise<void> {
  const { seeds: _seeds, seed: _seed, json: _json, ...settings } = flags;
  const game = await entry.load();
  const options = await optionsFor(game, settings, readGiven);
  for (const seed of seedsIn(flags)) {
    process.stdout.write(jsonLine({ seed, ...Run.begin(game, seed, options).spoil() }));
    // Gives a closed pipe its chance to end a long range.
    await setImmediate();
  }
}
