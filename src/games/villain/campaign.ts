import type { Game } from '../../core/sim/contract.ts';
import { custom } from './campaign-custom.ts';
import { daily } from './campaign-daily.ts';
import { locks } from './campaign-locks.ts';
import { EDITIONS } from './content/campaign/table.ts';
import { format } from './rules/campaign/format.ts';
import { refuse } from './rules/campaign/menus.ts';
import { labelOf, options } from './rules/campaign/options.ts';
import { start, step } from './rules/campaign/step.ts';
import { outline, result, spoil, view } from './rules/campaign/view.ts';
import type { Campaign } from './rules/campaign/view-types.ts';
import { drawing } from './text/campaign/draw.ts';
import { choices, menu } from './text/campaign/menu.ts';
import { question } from './text/campaign/questions.ts';
import { read } from './text/campaign/read.ts';
import { explain, tell, welcome } from './text/campaign/tell.ts';

export const game: Game<Campaign> = {
  id: 'villain',
  locks,
  daily,
  custom,
  loadReview: async () => (await import('./review/campaign/index.ts')).review,
  options,
  labelOf,
  rules: {
    editions: { campaign: EDITIONS },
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
    memory: () => null,
    read,
    question,
    welcome,
    recap: () => [],
    tell,
    explain,
    choices,
    menu,
  },
  drawing,
};
