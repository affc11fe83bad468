import { seconds } from '../units.ts';
import type { Tier } from './descent.ts';

/** Each holds at its own tier and at all above. */
export const TIERS: readonly Tier[] = [
  { name: 'Open House', laws: {} },
  { name: 'Head Servants', laws: { champions: 0.22 } },
  { name: 'Hard Bargains', laws: { prices: 1.3 } },
  { name: 'Restless House', laws: { claimTicks: seconds(10) } },
  { name: 'Full House', laws: { crowd: 1.3 } },
  { name: 'Cold Stairs', laws: { stairsHeal: 0 } },
  { name: 'Quick Shots', laws: { shotSpeed: 1.25 } },
  { name: 'Parting Shots', laws: { partingShots: 18 } },
  { name: 'Slim Pickings', laws: { perksOffered: 2 } },
  { name: 'Bad Blood', laws: { curses: ['brittle'] } },
  { name: 'Short Tempers', laws: { bossHaste: 2 } },
];
