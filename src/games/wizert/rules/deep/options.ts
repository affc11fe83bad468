import type { AskedOptions } from '../../../../core/sim/contract.ts';
import { numberOption, onlyOptions, wordOption } from '../../../../core/sim/options.ts';
import { TIERS } from '../../content/deep/tiers.ts';
import type { Options } from './types.ts';

export function options(asked: AskedOptions): Options {
  onlyOptions(asked, ['mode', 'tier']);
  return {
    mode: wordOption('mode', asked.mode ?? 'deep', ['deep']),
    tier: numberOption('tier', asked.tier ?? 0, 0, TIERS.length - 1),
  };
}
