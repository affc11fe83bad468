import type { Game, SeparateModes } from '../../core/sim/contract.ts';
import { ownOptions } from '../../core/sim/modes.ts';
import { EDITIONS } from './content/tuning.ts';
import { engine } from './engine.ts';
import { options } from './rules/options.ts';
import { MODES } from './rules/settings.ts';
import { tailor } from './rules/tailor.ts';
import type { Traphouse } from './rules/types.ts';
import { partyLabel } from './text/party.ts';

/** The range never ends, so it would always be the run to continue. */
function isKept({ mode }: Traphouse['options']): boolean {
  return mode !== 'range';
}

const separateModes: SeparateModes = {
  campaign: {
    settings: ['character', 'tier', 'assist', 'friends', 'twists'],
    load: async () => (await import('./campaign.ts')).game,
  },
};

export const game: Game<Traphouse> = {
  id: 'traphouse',
  separateModes,
  options: (asked) => options(ownOptions(asked, MODES, separateModes)),
  labelOf: (chosen) => [chosen.mode, ...partyLabel(chosen)].join(', '),
  resumesUnasked: isKept,
  isKept,
  loadReview: async () => (await import('./review/index.ts')).review,
  ...engine(EDITIONS, tailor),
};
