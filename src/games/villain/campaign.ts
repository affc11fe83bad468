import type { AskedOptions, Custom, Game } from '../../core/sim/contract.ts';
import { turnOn } from '../../kit/rota.ts';
import { tierChoice } from '../../kit/tiers.ts';
import { twistsLabel, twistsOfDay } from '../../kit/twists.ts';
import { locks } from './campaign-locks.ts';
import type { CharacterId } from './content/campaign/roster.ts';
import { ROSTER } from './content/campaign/roster.ts';
import { EDITIONS } from './content/campaign/table.ts';
import { TIERS } from './content/campaign/tiers.ts';
import { TWISTS } from './content/campaign/twists.ts';
import { format } from './rules/campaign/format.ts';
import { options } from './rules/campaign/options.ts';
import { refuse } from './rules/campaign/refuse.ts';
import { spoil } from './rules/campaign/spoil.ts';
import { start, step } from './rules/campaign/step.ts';
import type { Options } from './rules/campaign/types.ts';
import { outline, result, view } from './rules/campaign/view.ts';
import type { Campaign } from './rules/campaign/view-types.ts';
import { drawing } from './text/campaign/draw.ts';
import { choices, menu } from './text/campaign/menu.ts';
import { question } from './text/campaign/questions.ts';
import { read } from './text/campaign/read.ts';
import { explain, recap, tell, welcome } from './text/campaign/tell.ts';

/** Not the roster's keys, since a new villain must not change whose day it is. */
const ROTA: readonly CharacterId[] = ['keeper', 'chandler', 'leech', 'mummer'];

function daily(day: string): AskedOptions {
  return { mode: 'campaign', character: turnOn(day, ROTA), tier: 0, ...twistsOfDay(day, TWISTS) };
}

const custom: Custom = {
  choices: [
    {
      setting: 'character',
      label: 'Villain',
      values: Object.entries(ROSTER).map(([value, { name }]) => ({ value, name })),
    },
    tierChoice(TIERS),
  ],
  twists: TWISTS,
};

function labelOf({ character, tier, twists }: Options): string {
  return `campaign, ${ROSTER[character].name}, tier ${tier}${twistsLabel({ twists }, TWISTS)}`;
}

export const game: Game<Campaign> = {
  id: 'villain',
  locks,
  daily,
  custom,
  loadReview: async () => (await import('./review/campaign/index.ts')).review,
  options,
  labelOf,
  rules: {
    editions: { campaign: EDITIONS },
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
    memory: () => ({ unaimed: [] }),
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
