import type { AskedOptions } from '../../../core/sim/contract.ts';
import { onlyOptions, wordOption } from '../../../core/sim/options.ts';
import type { Tuning } from '../content/tuning.ts';
import { MODES, type Options } from './types.ts';

export function options(asked: AskedOptions): Options {
  onlyOptions(asked, ['mode']);
  return { mode: wordOption('mode', asked.mode ?? 'classic', MODES) };
}

export function tailor(tuning: Tuning, { mode }: Options): Tuning {
  return mode === 'rabid' ? { ...tuning, ...tuning.inHunt } : tuning;
}
