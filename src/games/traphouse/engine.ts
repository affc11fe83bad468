import type { Game } from '../../core/sim/contract.ts';
import { format } from './rules/format.ts';
import { refuse } from './rules/refuse.ts';
import { Scratch } from './rules/scratch.ts';
import { spoil } from './rules/spoil.ts';
import { start, step } from './rules/step.ts';
import type { Traphouse } from './rules/types.ts';
import { result, view } from './rules/view.ts';
import { choices, menu } from './text/menu.ts';
import { read } from './text/read.ts';
import { explain, recap, tell, welcome } from './text/tell.ts';

type Parts = Pick<Game<Traphouse>, 'rules' | 'format' | 'words'>;

/** What every mode is played by. */
export function engine(
  editions: Parts['rules']['editions'],
  tailor: Parts['rules']['tailor'],
): Parts {
  return {
    rules: {
      editions,
      tailor,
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
}
