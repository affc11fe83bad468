import type { AskedOptions } from '../../../core/sim/contract.ts';
import { onlyOptions, wordOption } from '../../../core/sim/options.ts';
import { MODES, type Options } from './types.ts';

const KINDS = { career: 'your villain', daily: 'fixed kit', copy: 'raid' } as const;

export function options(asked: AskedOptions): Options {
  onlyOptions(asked, ['mode']);
  return { mode: wordOption('mode', asked.mode ?? 'career', MODES) };
}

export function labelOf({ mode }: Options): string {
  return KINDS[mode];
}
