import type { Game, Settings } from '../../core/contract.ts';
import { onlySettings, wordSetting } from '../../core/settings.ts';
import { EDITIONS, type Tuning } from './content/tuning.ts';
import { spoil } from './rules/dungeon.ts';
import { format } from './rules/format.ts';
import { refuse } from './rules/refuse.ts';
import { start, step } from './rules/step.ts';
import { MODES, type Options, type Wizert } from './rules/types.ts';
import { result, view } from './rules/view.ts';
import { drawing } from './text/draw.ts';
import { choices, menu } from './text/menu.ts';
import { read } from './text/read.ts';
import { explain, recap, tell, welcome } from './text/tell.ts';

function options(settings: Settings): Options {
  onlySettings(settings, ['mode']);
  return { mode: wordSetting('mode', settings.mode ?? 'classic', MODES) };
}

function tailor(tuning: Tuning, { mode }: Options): Tuning {
  return mode === 'rabid' ? { ...tuning, ...tuning.inHunt } : tuning;
}

export const game: Game<Wizert> = {
  id: 'wizert',
  options,
  kindOf: ({ mode }) => mode,
  rules: {
    editions: EDITIONS,
    tailor,
    scratch: () => null,
    start,
    refuse,
    step,
    view,
    result,
    spoil,
  },
  format,
  words: { memory: () => null, read, welcome, recap, tell, explain, choices, menu },
  drawing,
};
