import { dayNumber } from '../../core/records/daily.ts';
import type { Game } from '../../core/sim/contract.ts';
import { at } from '../../kit/lookup.ts';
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
import { outline, result, view } from './rules/deep/view.ts';
import type { Deep } from './rules/deep/view-types.ts';
import { drawing } from './text/deep/draw.ts';
import { choices, menu } from './text/deep/menu.ts';
import { question } from './text/deep/questions.ts';
import { read } from './text/deep/read.ts';
import { explain, recap, tell, welcome } from './text/deep/tell.ts';

/** Only so many kits take turns, so that a new one changes no day's challenge. */
const KITS_IN_ROTA = 4;

export const game: Game<Deep> = {
  id: 'wizert',
  locks,
  daily: (day) => ({
    mode: 'deep',
    tier: 0,
    kit: at(KITS, dayNumber(day) % KITS_IN_ROTA).id,
    ...twistsOfDay(day, TWISTS),
  }),
  custom: {
    choices: [
      { setting: 'kit', label: 'Kit', values: KITS.map(({ id, name }) => ({ value: id, name })) },
      {
        setting: 'tier',
        label: 'Tier',
        values: TIERS.map(({ name }, value) => ({ value, name: `${value}: ${name}` })),
      },
    ],
    twists: TWISTS,
  },
  loadReview: async () => (await import('./review/deep/index.ts')).review,
  options,
  labelOf: (chosen) => {
    const kit = chosen.kit ? `, ${kitOf(chosen, KITS).name}` : '';
    return `deep${kit}, tier ${chosen.tier}${twistsLabel(chosen, TWISTS)}`;
  },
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
