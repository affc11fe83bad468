import type { Game } from '../../core/sim/contract.ts';
import { Dice } from '../../core/sim/dice.ts';
import { keysOf } from '../../kit/lookup.ts';
import { CHARACTERS } from './content/campaign/hunters.ts';
import { CAMPAIGN_EDITIONS } from './content/campaign/table.ts';
import { engine } from './engine.ts';
import { locks } from './locks.ts';
import { campaignOptions, tailorToTier } from './rules/campaign/options.ts';
import type { Traphouse } from './rules/types.ts';

/** The rules and the words are those of the other modes. Only the table and the settings differ. */
export const game: Game<Traphouse> = {
  id: 'traphouse',
  locks,
  daily: (day) => ({
    mode: 'campaign',
    character: Dice.seeded(`hunter ${day}`).pick(keysOf(CHARACTERS)),
  }),
  options: campaignOptions,
  labelOf: (options) =>
    options.mode === 'campaign'
      ? `campaign, ${CHARACTERS[options.character].name}, tier ${options.tier}${options.assist ? ', Assist' : ''}`
      : options.mode,
  ...engine({ campaign: CAMPAIGN_EDITIONS }, tailorToTier),
};
