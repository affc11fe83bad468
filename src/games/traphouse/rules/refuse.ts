import type { Refusal } from './events.ts';
import { type Input, isHeld } from './input.ts';
import type { State } from './state.ts';

export function refuse(state: State, input: Input): Refusal | null {
  const isDead = state.player.hp === 0;
  if (isHeld(input, 'retry')) return isDead && state.checkpoint ? null : 'no-retry';
  if (isDead) return 'dead';
  if (input.perk > state.offer.length) return 'no-such-perk';
  return state.offer.length > 0 && input.perk === 0 ? 'choose-a-perk' : null;
}
