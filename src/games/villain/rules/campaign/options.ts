import type { AskedOptions } from '../../../../core/sim/contract.ts';
import { onlyOptions, wordOption } from '../../../../core/sim/options.ts';
import { keysOf } from '../../../../kit/lookup.ts';
import { tierOption } from '../../../../kit/tiers.ts';
import { twistsOption } from '../../../../kit/twists.ts';
import { ROSTER } from '../../content/campaign/roster.ts';
import { TIERS } from '../../content/campaign/tiers.ts';
import { TWISTS } from '../../content/campaign/twists.ts';
import type { Options } from './types.ts';

/** The screen shows a villain's name and never the id, so the name, or its last word, will do. */
function idOf(asked: unknown): unknown {
  const typed = String(asked).trim().toLowerCase();
  const isNamed = (name: string): boolean => name === typed || name.endsWith(` ${typed}`);
  return keysOf(ROSTER).find((id) => isNamed(ROSTER[id].name.toLowerCase())) ?? asked;
}

export function options(asked: AskedOptions): Options {
  onlyOptions(asked, ['mode', 'character', 'tier', 'twists']);
  return {
    mode: wordOption('mode', asked.mode ?? 'campaign', ['campaign']),
    character: wordOption('character', idOf(asked.character ?? 'keeper'), keysOf(ROSTER)),
    tier: tierOption(asked.tier, TIERS),
    ...twistsOption(asked.twists, TWISTS),
  };
}
