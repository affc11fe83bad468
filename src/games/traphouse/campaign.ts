import type { AskedOptions, Custom, Game } from '../../core/sim/contract.ts';
import { Dice } from '../../core/sim/dice.ts';
import { keysOf } from '../../kit/lookup.ts';
import { tierChoice } from '../../kit/tiers.ts';
import { twistsLabel, twistsOfDay } from '../../kit/twists.ts';
import { locks } from './campaign-locks.ts';
import { CHARACTERS, type CharacterId } from './content/campaign/hunters.ts';
import { EDITIONS } from './content/campaign/table.ts';
import { TIERS } from './content/campaign/tiers.ts';
import { TWISTS } from './content/campaign/twists.ts';
import { engine } from './engine.ts';
import { options } from './rules/campaign/options.ts';
import { tailor } from './rules/campaign/tailor.ts';
import type { Traphouse } from './rules/types.ts';
import { partyLabel } from './text/party.ts';

/** Not the table's keys, since a new hunter must not change whose day it is. */
const ROTA: readonly CharacterId[] = ['rook', 'bodkin', 'ladle', 'wisp'];

function daily(day: string): AskedOptions {
  const character = Dice.seeded(`hunter ${day}`).pick(ROTA);
  return { mode: 'campaign', character, ...twistsOfDay(day, TWISTS) };
}

const custom: Custom = {
  choices: [
    {
      setting: 'character',
      label: 'Hunter',
      values: keysOf(CHARACTERS).map((value) => ({ value, name: CHARACTERS[value].name })),
    },
    tierChoice(TIERS),
  ],
  twists: TWISTS,
};

function labelOf(chosen: Traphouse['options']): string {
  if (chosen.mode !== 'campaign') return chosen.mode;
  const [who = CHARACTERS[chosen.character].name] = partyLabel(chosen);
  const assist = chosen.assist ? ', Assist' : '';
  return `campaign, ${who}, tier ${chosen.tier}${assist}${twistsLabel(chosen, TWISTS)}`;
}

/** A party's table goes by its size, or each mix of hunters would have one to itself. */
function tableOptions(chosen: Traphouse['options']): object {
  if (!('friends' in chosen)) return chosen;
  const { players, tier, assist, twists } = chosen;
  return { players, tier, assist, ...(twists && { twists }) };
}

/** The rules and the words are those of the other modes. Only the table and the settings differ. */
export const game: Game<Traphouse> = {
  id: 'traphouse',
  locks,
  daily,
  custom,
  loadReview: async () => (await import('./review/campaign/index.ts')).review,
  options,
  labelOf,
  tableOptions,
  ...engine({ campaign: EDITIONS }, tailor),
};
