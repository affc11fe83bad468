import { Misuse, quote } from '../../../core/base/problems.ts';
import type { AskedOptions } from '../../../core/sim/contract.ts';
import { onlyOptions } from '../../../core/sim/options.ts';
import type { Options } from './types.ts';
import { readingOf } from './world/read.ts';

export function options(asked: AskedOptions): Options {
  onlyOptions(asked, ['world']);
  const { world } = asked;
  if (typeof world !== 'object' || world === null)
    throw new Misuse(`The world cannot be ${quote(world)}.`);
  const [mistake] = readingOf(world).mistakes;
  if (mistake) throw new Misuse(`The world has a mistake in it. ${mistake.message}`);
  return { world };
}
