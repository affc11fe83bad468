import type { Game, Settings } from '../../core/contract.ts';
import { onlySettings, wordSetting } from '../../core/settings.ts';
import { EDITIONS } from './content/tuning.ts';
import { format } from './rules/format.ts';
import { beginsEpisode, isOver, lastEpisode } from './rules/outing.ts';
import { refuse, start, step } from './rules/step.ts';
import { MODES, type Options } from './rules/types.ts';
import { result, spoil, view } from './rules/view.ts';
import type { Revenge } from './rules/view-types.ts';
import { drawing } from './text/draw.ts';
import { choices, menu } from './text/menu.ts';
import { read } from './text/read.ts';
import { explain, recap, tell, welcome } from './text/tell.ts';

const KINDS = { career: 'your villain', daily: 'fixed kit', copy: 'raid' } as const;

function options(settings: Settings): Options {
  onlySettings(settings, ['mode']);
  return { mode: wordSetting('mode', settings.mode ?? 'career', MODES) };
}

export const game: Game<Revenge> = {
  id: 'villain',
  options,
  // A daily raid must never come between a player and their own villain.
  resumesUnasked: ({ mode }) => mode === 'career',
  kindOf: ({ mode }) => KINDS[mode],
  // One player's villain would be no fair challenge for another.
  challenge: async () => ({ mode: 'daily' }),
  rules: {
    editions: EDITIONS,
    scratch: () => null,
    start,
    refuse,
    step,
    view,
    result,
    isOver,
    beginsEpisode,
    lastEpisode,
    spoil,
  },
  format,
  words: { memory: () => null, read, welcome, recap, tell, explain, choices, menu },
  drawing,
};
