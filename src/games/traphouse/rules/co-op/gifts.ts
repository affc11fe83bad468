import type { Tuning } from '../../content/tuning.ts';
import type { Denial } from '../events.ts';
import { isGentle } from '../settings.ts';
import type { Player, State } from '../state.ts';
import { roomOf } from '../world.ts';

interface Gift {
  /** What the friend gets up with, and what the giver loses. */
  readonly hp: number;
  readonly cost: number;
  readonly denial: Denial | null;
}

/** Health is shared and not made, or a party could never lose. At peace there is always enough. */
export function giftOf(state: State, giver: Player, { party: { gift, gentleGift } }: Tuning): Gift {
  if (isGentle(state.options)) return { hp: gentleGift, cost: 0, denial: null };
  const cost = Math.min(gift.most, Math.floor(giver.hp / 2));
  const isShort = cost < gift.least && roomOf(state).phase === 'fighting';
  return { hp: Math.max(1, cost), cost, denial: isShort ? 'short-of-health' : null };
}
