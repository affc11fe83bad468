import type { Tuning } from '../content/tuning.ts';
import { refuseErrand } from './campaign/offers.ts';
import type { Refusal } from './events.ts';
import type { Input } from './input.ts';
import { intentOf, isHeld } from './input.ts';
import { isChoosingPerks } from './party.ts';
import type { State } from './state.ts';

export function refuse(state: State, input: Input, tuning: Tuning): Refusal | null {
  const { players, killedBy, progress } = state;
  if ((input.friends?.length ?? 0) + 1 !== players.length) return 'wrong-party';
  if (isHeld(input, 'retry')) return killedBy && state.checkpoint ? null : 'no-retry';
  if (killedBy) return 'dead';
  if (isHeld(input, 'loop')) return progress?.isWon ? null : 'no-loop';
  if (progress?.isWon) return 'won';
  let isChoosing = false;
  for (const player of players) {
    const intent = intentOf(input, player.seat);
    const refusal =
      intent.perk > player.offer.length
        ? 'no-such-perk'
        : refuseErrand(state, player, intent, tuning);
    if (refusal) return refusal;
    isChoosing ||= intent.perk > 0;
  }
  return isChoosingPerks(state) && !isChoosing ? 'choose-a-perk' : null;
}
