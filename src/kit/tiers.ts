import type { Lock } from '../core/sim/contract.ts';
/** Each opens by a win at the tier below. A win above it, as from a friend's challenge, proves as much. */
export function tierLocks(
  tiers: readonly { readonly name: string }[],
  who: string | null,
  wasWon: Lock['isOpenedBy'],
): Lock[] {
  return tiers.slice(1).map(({ name }, below) => ({
    setting: 'tier',
    value: below + 1,
    name: `Tier ${below + 1} (${name})`,
    how: `Win at tier ${below}${who ? `, with any ${who}` : ''}.`,
    isOpenedBy: (ending) => wasWon(ending) && Number(ending.options.tier) >= below,
  }));
}
