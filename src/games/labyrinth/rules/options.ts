import type { Settings } from '../../../core/contract.ts';
import {
  booleanSetting,
  numberSetting,
  onlySettings,
  wordSetting,
} from '../../../core/settings.ts';
import { MODES, type Options } from './types.ts';

export const SIDE = { least: 4, most: 25 } as const;

export const DEFAULTS: Options = {
  mode: 'classic',
  rows: 6,
  cols: 8,
  interconnectivity: 6,
  wrapping: false,
  treasure: 30,
  otyughs: 3,
  pits: null,
  thieves: 1,
  shadows: 1,
};

/** The passages that are left over once a spanning tree has been taken. */
export function mostExtraPassages(rows: number, cols: number, wrapping: boolean): number {
  return wrapping ? rows * cols + 1 : (rows - 1) * (cols - 1);
}

export function options(settings: Settings): Options {
  onlySettings(settings, Object.keys(DEFAULTS));
  const given = (name: keyof Options): unknown => settings[name] ?? DEFAULTS[name];
  const rows = numberSetting('rows', given('rows'), SIDE.least, SIDE.most);
  const cols = numberSetting('columns (cols)', given('cols'), SIDE.least, SIDE.most);
  const wrapping = booleanSetting('wrapping', given('wrapping'));
  const mostExtra = mostExtraPassages(rows, cols, wrapping);
  return {
    mode: wordSetting('mode', given('mode'), MODES),
    rows,
    cols,
    interconnectivity: numberSetting('interconnectivity', given('interconnectivity'), 0, mostExtra),
    wrapping,
    treasure: numberSetting('treasure', given('treasure'), 1, 100),
    otyughs: numberSetting('otyughs', given('otyughs'), 1),
    pits: given('pits') === null ? null : numberSetting('pits', given('pits'), 0),
    thieves: numberSetting('thieves', given('thieves'), 0),
    shadows: numberSetting('shadows', given('shadows'), 0),
  };
}
