import type { Game, SeparateModes } from '../../core/sim/contract.ts';
import { ownOptions } from '../../core/sim/modes.ts';
import { EDITIONS } from './content/tuning.ts';
import { format } from './rules/format.ts';
import { start } from './rules/generate.ts';
import { labelOf, options } from './rules/options.ts';
import { refuse } from './rules/refuse.ts';
import { spoil } from './rules/spoil.ts';
import { step } from './rules/step.ts';
import { type Labyrinth, MODES } from './rules/types.ts';
import { outline, result, view } from './rules/view.ts';
import { drawing } from './text/draw.ts';
import { choices, menu } from './text/menu.ts';
import { question } from './text/questions.ts';
import { read } from './text/read.ts';
import { explain, interrupts, recap, suggest, tell, welcome } from './text/tell.ts';

const separateModes: SeparateModes = {
  puzzle: {
    settings: ['grade', 'lesson', 'twists'],
    load: async () => (await import('./puzzle.ts')).game,
  },
};

export const game: Game<Labyrinth> = {
  id: 'labyrinth',
  separateModes,
  options: (asked) => options(ownOptions(asked, MODES, separateModes)),
  labelOf,
  loadReview: async () => (await import('./review/index.ts')).review,
  rules: {
    editions: EDITIONS,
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
    memory: () => ({ unfinished: [] }),
    read,
    question,
    welcome,
    recap,
    tell,
    suggest,
    interrupts,
    explain,
    choices,
    menu,
  },
  drawing,
};
