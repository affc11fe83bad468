import type { AskedOptions } from '../../../../core/sim/contract.ts';
import {
  booleanOption,
  numberOption,
  onlyOptions,
  wordOption,
} from '../../../../core/sim/options.ts';
import { keysOf } from '../../../../kit/lookup.ts';
import type { Descent, Laws } from '../../content/campaign/descent.ts';
import { CHARACTERS } from '../../content/campaign/hunters.ts';
import { TIERS } from '../../content/campaign/tiers.ts';
import type { Tuning } from '../../content/tuning.ts';
import type { CampaignOptions, Options } from '../state.ts';

export function campaignOptions(asked: AskedOptions): CampaignOptions {
  onlyOptions(asked, ['mode', 'character', 'tier', 'assist']);
  return {
    mode: wordOption('mode', asked.mode ?? 'campaign', ['campaign']),
    character: wordOption('character', asked.character ?? 'rook', keysOf(CHARACTERS)),
    tier: numberOption('tier', asked.tier ?? 0, 0, TIERS.length - 1),
    assist: booleanOption('assist', asked.assist ?? false),
  };
}

export function lawsAt(tier: number, { laws }: Descent): Laws {
  return Object.assign({}, laws, ...TIERS.slice(0, tier + 1).map((each) => each.laws));
}

export function tailorToTier(table: Tuning, options: Options): Tuning {
  const { descent } = table;
  return descent && 'tier' in options
    ? { ...table, descent: { ...descent, laws: lawsAt(options.tier, descent) } }
    : table;
}
