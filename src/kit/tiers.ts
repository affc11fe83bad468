// A mode's tiers are a list, from 0. Each holds at its own tier and at all above.

import type { GenericSchema } from 'valibot';
import type { Choice, Lock } from '../core/sim/contract.ts';
import { numberOption } from '../core/sim/options.ts';
import { wholeNumber } from '../core/storage/document.ts';
import type { Listing } from '../core/text/content.ts';
import { wasWon } from './results.ts';

interface Tier {
  readonly name: string;
}

function tierName({ name }: Tier, tier: number): string {
  return `Tier ${tier} (${name})`;
}

/** Those whose rules a run at this tier is played under. Tier 0 has none. */
export function tiersIn<Each extends Tier>(
  { tier }: { readonly tier: number },
  all: readonly Each[],
): Each[] {
  return all.slice(1, tier + 1);
}

export function tierOption(asked: unknown, all: readonly Tier[]): number {
  return numberOption('tier', asked ?? 0, 0, all.length - 1);
}

/** For a `format`: a tier that this table has. */
export function storedTier(all: readonly Tier[]): GenericSchema<number> {
  return wholeNumber(0, all.length - 1);
}

export function tierChoice(all: readonly Tier[]): Choice {
  const values = all.map((tier, value) => ({ value, name: tierName(tier, value) }));
  return { setting: 'tier', label: 'Tier', values };
}

export function tierListings<Each extends Tier>(
  all: readonly Each[],
  wordsOf: (tier: Each) => string,
): Listing[] {
  return all.map((tier, id) => ({
    kind: 'tier',
    id: String(id),
    name: tier.name,
    text: wordsOf(tier),
  }));
}

/** Each opens by a win at the tier below. A win above it, as from a friend's challenge, proves as much. */
export function tierLocks(all: readonly Tier[], who?: string, goal?: number): Lock[] {
  return all.slice(1).map((tier, below) => ({
    setting: 'tier',
    value: below + 1,
    name: tierName(tier, below + 1),
    how: `Win at tier ${below}${who ? `, with any ${who}` : ''}.`,
    isOpenedBy: (ending) => wasWon({ goal }, ending) && Number(ending.options.tier) >= below,
  }));
}
