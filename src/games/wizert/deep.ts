import type { AskedOptions, Custom, Game } from '../../core/sim/contract.ts';
import { turnOn } from '../../kit/rota.ts';
import { tierChoice } from '../../kit/tiers.ts';
import { twistsLabel, twistsOfDay } from '../../kit/twists.ts';
import { KITS } from './content/deep/kits.ts';
import { EDITIONS } from './content/deep/table.ts';
import { TIERS } from './content/deep/tiers.ts';
import { TWISTS } from './content/deep/twists.ts';
import { locks } from './deep-locks.ts';
import { format } from './rules/deep/format.ts';
import { kitOf, options } from './rules/deep/options.ts';
import { refuse } from './rules/deep/refuse.ts';
import { spoil } from './rules/deep/spoil.ts';
import { start, step } from './rules/deep/step.ts';
import { tailor } from './rules/deep/tailor.ts';
import type { Options } from './rules/deep/types.ts';
import { outline, result, view } from './rules/deep/view.ts';
import type { Deep } from './rules/deep/view-types.ts';
import { drawing } from './text/deep/draw.ts';
import { choices, menu } from './text/deep/menu.ts';
import { question } from './text/deep/questions.ts';
import { read } from './text/deep/read.ts';
import { explain, recap, tell, welcome } from './text/deep/tell.ts';

/** Not all the kits, since a new one must not change whose day it is. */
const ROTA = KITS.slice(0, 4).map(({ id }) => id);

function daily(day: string): AskedOptions {
  return { mode: 'deep', tier: 0, kit: turnOn(day, ROTA), ...twistsOfDay(day, TWISTS) };
}

const custom: Custom = {
  choices: [
    { setting: 'kit', label: 'Kit', values: KITS.map(({ id, name }) => ({ value: id, name })) },
    tierChoice(TIERS),
  ],
  twists: TWISTS,
};

function labelOf(chosen: Options): string {
  const kit = chosen.kit ? `, ${kitOf(chosen, KITS).name}` : '';
  return `deep${kit}, tier ${chosen.tier}${twistsLabel(chosen, TWISTS)}`;
}

export const game: Game<Deep> = {
  id: 'wizert',
  locks,
  daily,
  custom,
  loadReview: async () => (await import('./review/deep/index.ts')).review,
  options,
  labelOf,
  rules: {
    editions: { deep: EDITIONS },
    tailor,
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
    memory: (_, table) => ({ table }),
    read,
    question,
    welcome,
    recap,
    tell,
    explain,
    choices,
    menu,
  },
  drawing,
};
