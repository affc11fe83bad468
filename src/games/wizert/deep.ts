import type { Game } from '../../core/sim/contract.ts';
import { atTier, EDITIONS } from './content/deep/table.ts';
import { locks } from './deep-locks.ts';
import { format } from './rules/deep/format.ts';
import { options } from './rules/deep/options.ts';
import { refuse } from './rules/deep/refuse.ts';
import { spoil } from './rules/deep/spoil.ts';
import { start, step } from './rules/deep/step.ts';
import { outline, result, view } from './rules/deep/view.ts';
import type { Deep } from './rules/deep/view-types.ts';
import { drawing } from './text/deep/draw.ts';
import { choices, menu } from './text/deep/menu.ts';
import { question } from './text/deep/questions.ts';
import { read } from './text/deep/read.ts';
import { explain } from './text/deep/refusals.ts';
import { recap, tell, welcome } from './text/deep/tell.ts';

export const game: Game<Deep> = {
  id: 'wizert',
  locks,
  daily: () => ({ mode: 'deep', tier: 0 }),
  options,
  labelOf: ({ tier }) => `deep, tier ${tier}`,
  rules: {
    editions: { deep: EDITIONS },
    tailor: atTier,
    scratch: () => null,
    start,
    refuse,
    step,
    view,
    outline,
    result,
    spoil,
  },
  format,
  words: {
    memory: (_, table) => ({ table }),
    read,
    question,
    welcome,
    recap,
    tell,
    explain,
    choices,
    menu,
  },
  drawing,
};
