import { keysOf } from '../../../../kit/lookup.ts';
import type { Laws, Tier } from '../../content/campaign/descent.ts';
import { effectOf } from '../../content/perks.ts';
import { RECORDS } from '../../content/records.ts';
import { duration, percent } from '../figures.ts';

const LAWS: { readonly [Law in keyof Laws]: (value: Laws[Law]) => string } = {
  champions: (share) => `${percent(share)} of monsters are champions, who are tougher and quicker`,
  prices: (factor) => `Shops charge ${percent(factor - 1)} more`,
  claimTicks: (ticks) => `The house takes a trap back after ${duration(ticks ?? 0)}`,
  crowd: (factor) => `There are ${percent(factor - 1)} more monsters`,
  stairsHeal: (amount) =>
    amount > 0 ? `The stairs heal only ${amount}` : 'The stairs do not heal',
  shotSpeed: (factor) => `Monsters' shots fly ${percent(factor - 1)} faster`,
  partingShots: (count) => `A champion looses ${count} shots as it dies`,
  perksOffered: (count) => `The stairs offer only ${count} perks`,
  curses: (ids) => `You begin cursed. ${ids.map((id) => effectOf(RECORDS.perks[id])).join('. ')}`,
  bossHaste: (factor) => `Bosses rest ${percent(1 - 1 / factor)} less`,
};

export function tierWords({ laws }: Tier): string {
  const wordsOf = <Law extends keyof Laws>(law: Law): string =>
    `${LAWS[law](laws[law] as Laws[Law])}.`;
  return keysOf(laws).map(wordsOf).join(' ') || 'The house as it is.';
}
