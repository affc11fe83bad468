import type { Settings } from '../../../core/contract.ts';
import { onlySettings, wordSetting } from '../../../core/settings.ts';
import { MODES, type Options } from './types.ts';

const KINDS = { career: 'your villain', daily: 'fixed kit', copy: 'raid' } as const;

export function options(settings: Settings): Options {
  onlySettings(settings, ['mode']);
  return { mode: wordSetting('mode', settings.mode ?? 'career', MODES) };
}

export function kindOf({ mode }: Options): string {
  return KINDS[mode];
}
