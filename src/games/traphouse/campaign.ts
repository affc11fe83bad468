import type { Custom, Game } from '../../core/sim/contract.ts';
import { Dice } from '../../core/sim/dice.ts';
import { keysOf } from '../../kit/lookup.ts';
import { twistsLabel, twistsOfDay } from '../../kit/twists.ts';
import { locks } from './campaign-locks.ts';
import { CHARACTERS } from './content/campaign/hunters.ts';
import { EDITIONS } from './content/campaign/table.ts';
import { TIERS } from './content/campaign/tiers.ts';
import { TWISTS } from './content/campaign/twists.ts';
import { engine } from './engine.ts';
import { options } from './rules/campaign/options.ts';
import { tailor } from './rules/campaign/tailor.ts';
import type { Traphouse } from './rules/types.ts';
import { partyLabel } from './text/party.ts';

function labelOf(options: Traphouse['options']): string {
  if (options.mode !== 'campaign') return options.mode;
  const [who = CHARACTERS[options.character].name] = partyLabel(options);
  const assist = options.assist ? ', Assist' : '';
  return `campaign, ${who}, tier ${options.tier}${assist}${twistsLabel(options, TWISTS)}`;
}

/** A party's table goes by its size, or each mix of hunters would have one to itself. */
function tableOptions(options: Traphouse['options']): object {
  if (!('friends' in options)) return options;
  const { players, tier, assist, twists } = options;
  return { players, tier, assist, ...(twists && { twists }) };
}

const custom: Custom = {
  choices: [
    {
      setting: 'character',
      label: 'Hunter',
      values: keysOf(CHARACTERS).map((value) => ({ value, name: CHARACTERS[value].name })),
    },
    { setting: 'tier', label: 'Tier', values: TIERS.map(({ name }, value) => ({ value, name })) },
  ],
  twists: TWISTS,
};

/** The rules and the words are those of the other modes. Only the table and the settings differ. */
export const game: Game<Traphouse> = {
  id: 'traphouse',
  locks,
  daily: (day) => ({
    mode: 'campaign',
    character: Dice.seeded(`hunter ${day}`).pick(keysOf(CHARACTERS)),
    ...twistsOfDay(day, TWISTS),
  }),
  custom,
  options,
  labelOf,
  tableOptions,
  loadReview: async () => (await import('./review/campaign/index.ts')).review,
  ...engine({ campaign: EDITIONS }, tailor),
};
