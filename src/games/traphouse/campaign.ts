import type { Game } from '../../core/sim/contract.ts';
import { Dice } from '../../core/sim/dice.ts';
import { keysOf } from '../../kit/lookup.ts';
import { CHARACTERS } from './content/campaign/hunters.ts';
import { CAMPAIGN_EDITIONS } from './content/campaign/table.ts';
import { engine } from './engine.ts';
import { locks } from './locks.ts';
import { campaignOptions, tailorToTier } from './rules/campaign/options.ts';
import type { Traphouse } from './rules/types.ts';
import { partyLabel } from './text/party.ts';

function labelOf(options: Traphouse['options']): string {
  if (options.mode !== 'campaign') return options.mode;
  const [who = CHARACTERS[options.character].name] = partyLabel(options);
  return `campaign, ${who}, tier ${options.tier}${options.assist ? ', Assist' : ''}`;
}

/** The rules and the words are those of the other modes. Only the table and the settings differ. */
export const game: Game<Traphouse> = {
  id: 'traphouse',
  locks,
  daily: (day) => ({
    mode: 'campaign',
    character: Dice.seeded(`hunter ${day}`).pick(keysOf(CHARACTERS)),
  }),
  options: campaignOptions,
  labelOf,
  // A party's table goes by its size, or each mix of hunters would have one to itself.
  tableOptions: (options) =>
    'friends' in options
      ? { players: options.players, tier: options.tier, assist: options.assist }
      : options,
  ...engine({ campaign: CAMPAIGN_EDITIONS }, tailorToTier),
};
