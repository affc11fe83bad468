import type { Game, SeparateModes } from '../../core/sim/contract.ts';
import { ownOptions } from '../../core/sim/modes.ts';
import { EDITIONS } from './content/tuning.ts';
import { format } from './rules/format.ts';
import { options } from './rules/options.ts';
import { refuse } from './rules/refuse.ts';
import { spoil } from './rules/spoil.ts';
import { start, step } from './rules/step.ts';
import { MODES, type Wizert } from './rules/types.ts';
import { result, view } from './rules/view.ts';
import { drawing } from './text/draw.ts';
import { choices, menu } from './text/menu.ts';
import { question } from './text/questions.ts';
import { read } from './text/read.ts';
import { explain, recap, tell, welcome } from './text/tell.ts';

const separateModes: SeparateModes = {
  deep: { settings: ['tier', 'kit', 'twists'], load: async () => (await import('./deep.ts')).game },
};

export const game: Game<Wizert> = {
  id: 'wizert',
  separateModes,
  options: (asked) => options(ownOptions(asked, MODES, separateModes)),
  labelOf: ({ mode }) => mode,
  loadReview: async () => (await import('./review/index.ts')).review,
  rules: {
    editions: EDITIONS,
    scratch: () => null,
    start,
    refuse,
    step,
    view,
    result,
    spoil,
  },
  format,
  words: { memory: () => null, read, question, welcome, recap, tell, explain, choices, menu },
  drawing,
};
