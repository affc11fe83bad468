import type { AskedOptions } from '../../../../core/sim/contract.ts';
import { onlyOptions, wordOption } from '../../../../core/sim/options.ts';
import { at } from '../../../../kit/lookup.ts';
import { tierOption } from '../../../../kit/tiers.ts';
import { twistsOption } from '../../../../kit/twists.ts';
import { KITS, type Kit } from '../../content/deep/kits.ts';
import { TIERS } from '../../content/deep/tiers.ts';
import { TWISTS } from '../../content/deep/twists.ts';
import type { Options } from './types.ts';

export function kitOf({ kit }: Options, kits: readonly Kit[]): Kit {
  return kits.find(({ id }) => id === kit) ?? at(kits, 0);
}

export function options(asked: AskedOptions): Options {
  onlyOptions(asked, ['mode', 'tier', 'kit', 'twists']);
  const kits = KITS.map(({ id }) => id);
  const kit = wordOption('kit', asked.kit ?? kits[0], kits);
  return {
    mode: wordOption('mode', asked.mode ?? 'deep', ['deep']),
    tier: tierOption(asked.tier, TIERS),
    ...(kit !== kits[0] && { kit }),
    ...twistsOption(asked.twists, TWISTS),
  };
}
