import type { Game } from '../../core/sim/contract.ts';
import { EDITIONS } from './content/tuning.ts';
import { format } from './rules/format.ts';
import { options } from './rules/options.ts';
import { refuse } from './rules/refuse.ts';
import { Scratch } from './rules/scratch.ts';
import { spoil } from './rules/spoil.ts';
import { start, step } from './rules/step.ts';
import type { Traphouse } from './rules/types.ts';
import { result, view } from './rules/view.ts';
import { choices, menu } from './text/menu.ts';
import { read } from './text/read.ts';
import { explain, recap, tell, welcome } from './text/tell.ts';

/** The range never ends, so it would always be the run to continue. */
function isKept({ mode }: Traphouse['options']): boolean {
  return mode !== 'range';
}

export const game: Game<Traphouse> = {
  id: 'traphouse',
  options,
  labelOf: ({ mode }) => mode,
  resumesUnasked: isKept,
  isKept,
  rules: {
    editions: EDITIONS,
    scratch: () => new Scratch(),
    start,
    refuse,
    step,
    view,
    result,
    spoil,
  },
  format,
  words: { memory: () => null, read, welcome, recap, tell, explain, choices, menu },
};
