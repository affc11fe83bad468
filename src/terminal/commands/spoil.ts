import { setImmediate } from 'node:timers/promises';
import type { Manifest } from '../../catalog.ts';
import type { AskedOptions } from '../../core/sim/contract.ts';
import { setupFor } from '../../core/sim/editions.ts';
import { Run } from '../../core/sim/run.ts';
import { readGiven } from '../files.ts';
import { seedsIn } from '../seeds.ts';
import { jsonLine } from '../text.ts';

export async function spoil(manifest: Manifest, flags: AskedOptions): Promise<void> {
  const { seeds: _seeds, seed: _seed, json: _json, ...asked } = flags;
  const { game, options, edition } = await setupFor(await manifest.load(), asked, readGiven);
  for (const seed of seedsIn(flags)) {
    process.stdout.write(jsonLine({ seed, ...Run.begin(game, seed, options, edition).spoil() }));
    // Gives a closed pipe its chance to end a long range.
    await setImmediate();
  }
}
