import type { AskedOptions } from '../../../core/sim/contract.ts';
import { onlyOptions, wordOption } from '../../../core/sim/options.ts';
import { MODES, type Options } from './types.ts';

export function options(asked: AskedOptions): Options {
  onlyOptions(asked, ['mode']);
  return { mode: wordOption('mode', asked.mode ?? 'classic', MODES) };
}
