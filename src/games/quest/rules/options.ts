import type { Settings } from '../../../core/contract.ts';
import { Misuse, quote } from '../../../core/problems.ts';
import { onlySettings } from '../../../core/settings.ts';
import type { Options, Tuning } from './types.ts';
import { readingOf } from './world/read.ts';

export function options(settings: Settings): Options {
  onlySettings(settings, ['world']);
  const { world } = settings;
  if (typeof world !== 'object' || world === null)
    throw new Misuse(`The world cannot be ${quote(world)}.`);
  const [mistake] = readingOf(world).mistakes;
  if (mistake) throw new Misuse(`The world has a mistake in it. ${mistake.message}`);
  return { world };
}

export function tailor(_edition: Tuning, { world }: Options): Tuning {
  return { world: readingOf(world).world };
}
