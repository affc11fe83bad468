import { seconds } from '../units.ts';
import type { Laws } from './descent.ts';

export interface Tier {
  readonly name: string;
  readonly laws: Partial<Laws>;
}

/** Each holds at its own tier and at all above. */
export const TIERS: readonly Tier[] = [
  { name: 'Open House', laws: {} },
  { name: 'Head Servants', laws: { champions: 0.1 } },
  { name: 'Hard Bargains', laws: { prices: 1.3 } },
  { name: 'Restless House', laws: { claimTicks: seconds(14) } },
  { name: 'Full House', laws: { crowd: 1.15 } },
  { name: 'Cold Stairs', laws: { stairsHeal: 5 } },
  { name: 'Quick Shots', laws: { shotSpeed: 1.12 } },
  { name: 'Parting Shots', laws: { partingShots: 8 } },
  { name: 'Slim Pickings', laws: { perksOffered: 2 } },
  { name: 'Bad Blood', laws: { curses: ['rusty'] } },
  { name: 'Short Tempers', laws: { bossHaste: 1.5 } },
];
