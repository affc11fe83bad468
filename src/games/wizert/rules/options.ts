import type { Settings } from '../../../core/contract.ts';
import { onlySettings, wordSetting } from '../../../core/settings.ts';
import type { Tuning } from '../content/tuning.ts';
import { MODES, type Options } from './types.ts';

export function options(settings: Settings): Options {
  onlySettings(settings, ['mode']);
  return { mode: wordSetting('mode', settings.mode ?? 'classic', MODES) };
}

export function tailor(tuning: Tuning, { mode }: Options): Tuning {
  return mode === 'rabid' ? { ...tuning, ...tuning.inHunt } : tuning;
}
