import type { AskedOptions } from '../../../core/sim/contract.ts';
import {
  booleanOption,
  numberOption,
  onlyOptions,
  WrongOption,
  wordOption,
} from '../../../core/sim/options.ts';
import { keysOf } from '../../../kit/lookup.ts';
import { PRESETS } from '../content/presets.ts';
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

export function options(asked: AskedOptions): Options {
  onlyOptions(asked, Object.keys(DEFAULTS));
  const given = (name: keyof Options): unknown => asked[name] ?? DEFAULTS[name];
  const rows = numberOption('rows', given('rows'), SIDE.least, SIDE.most);
  const cols = numberOption('columns', given('cols'), SIDE.least, SIDE.most);
  const wrapping = booleanOption('wrapping', given('wrapping'));
  const mostExtra = mostExtraPassages(rows, cols, wrapping);
  const mode = wordOption('mode', given('mode'), MODES);
  const wanderers = (name: 'thieves' | 'shadows'): number => {
    if (mode === 'classic') return numberOption(name, given(name), 0);
    if (numberOption(name, asked[name] ?? 0, 0) === 0) return 0;
    throw new WrongOption(name, `Fair mode has no ${name}. Give 0, or leave it out.`);
  };
  return {
    mode,
    rows,
    cols,
    interconnectivity: numberOption('interconnectivity', given('interconnectivity'), 0, mostExtra),
    wrapping,
    treasure: numberOption('treasure', given('treasure'), 1, 100),
    otyughs: numberOption('otyughs', given('otyughs'), 1),
    pits: given('pits') === null ? null : numberOption('pits', given('pits'), 0),
    thieves: wanderers('thieves'),
    shadows: wanderers('shadows'),
  };
}

/** Scores compare only on like dungeons, so other settings than the usual are part of the name. */
export function labelOf(given: Options): string {
  const { mode, ...asked } = given;
  const wanderers = mode === 'fair' ? { thieves: 0, shadows: 0 } : {};
  const preset = PRESETS.find((each) => {
    const usual = options({ ...each.options, ...wanderers, mode });
    return keysOf(usual).every((name) => usual[name] === given[name]);
  });
  if (preset) return Object.keys(preset.options).length === 0 ? mode : `${mode}, ${preset.name}`;
  const usual = options({ mode });
  const others = keysOf(asked)
    .filter((name) => name !== 'rows' && name !== 'cols' && given[name] !== usual[name])
    .map((name) => (name === 'wrapping' ? name : `${name} ${given[name]}`));
  return [mode, `${given.rows} × ${given.cols}`, ...others].join(', ');
}
