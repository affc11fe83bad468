import type { Game, SeparateModes } from '../../core/sim/contract.ts';
import { ownOptions } from '../../core/sim/modes.ts';
import { EDITIONS } from './content/tuning.ts';
import { format } from './rules/format.ts';
import { labelOf, options } from './rules/options.ts';
import { beginsEpisode, isOver, lastEpisode } from './rules/outing.ts';
import { refuse } from './rules/refuse.ts';
import { spoil } from './rules/spoil.ts';
import { start, step } from './rules/step.ts';
import { MODES } from './rules/types.ts';
import { outline, result, view } from './rules/view.ts';
import type { Revenge } from './rules/view-types.ts';
import { drawing } from './text/draw.ts';
import { choices, menu } from './text/menu.ts';
import { question } from './text/questions.ts';
import { read } from './text/read.ts';
import { explain, recap, tell, welcome } from './text/tell.ts';

const separateModes: SeparateModes = {
  campaign: {
    settings: ['character', 'tier', 'twists'],
    load: async () => (await import('./campaign.ts')).game,
  },
};

export const game: Game<Revenge> = {
  id: 'villain',
  separateModes,
  options: (asked) => options(ownOptions(asked, MODES, separateModes)),
  // A daily raid must never come between a player and their own villain.
  resumesUnasked: ({ mode }) => mode === 'career',
  labelOf,
  loadReview: async () => (await import('./review/index.ts')).review,
  // Raids rank together, whichever villain made them.
  tableOptions: () => ({}),
  // One player's villain would be no fair challenge for another.
  challenge: async () => ({ mode: 'daily' }),
  rules: {
    editions: EDITIONS,
    scratch: () => null,
    start,
    refuse,
    step,
    view,
    outline,
    result,
    isOver,
    beginsEpisode,
    lastEpisode,
    spoil,
  },
  format,
  words: { memory: () => null, read, question, welcome, recap, tell, explain, choices, menu },
  drawing,
};
