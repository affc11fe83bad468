// The decisions between fights: what each costs, and whether it can be taken.

import { isPerk } from '../../content/records.ts';
import type { Tuning } from '../../content/tuning.ts';
import type { Currency, Denial, Refusal } from '../events.ts';
import { isInside } from '../geometry.ts';
import type { Intent } from '../input.ts';
import { isHeld } from '../input.ts';
import { bonus, canTake } from '../player.ts';
import type { Player, State } from '../state.ts';
import type { Usable } from '../usables.ts';
import { usables } from '../usables.ts';
import { roomOf } from '../world.ts';

export interface Cost {
  readonly amount: number;
  readonly in: Currency;
}

export function costOf(state: State, player: Player, thing: Usable, tuning: Tuning): Cost | null {
  const { kind } = roomOf(state);
  if (thing.kind === 'chest') return kind === 'vault' ? { amount: 1, in: 'keys' } : null;
  if (thing.kind !== 'item' || thing.item.price === 0) return null;
  const { price } = thing.item;
  if (kind === 'shrine') return { amount: price, in: 'health' };
  return { amount: Math.round(price * (1 - bonus(player, 'discount', tuning))), in: 'coins' };
}

/** A shrine never takes a hunter's last health. */
export function denialOf(
  state: State,
  player: Player,
  thing: Usable,
  tuning: Tuning,
): Denial | null {
  const loot = thing.kind === 'item' ? thing.item.loot : '';
  if (isPerk(loot, tuning) && !canTake(player, loot, tuning)) return 'has-perk';
  const cost = costOf(state, player, thing, tuning);
  if (!cost) return null;
  const held = cost.in === 'health' ? player.hp - 1 : (state.progress?.[cost.in] ?? 0);
  return held < cost.amount ? `short-of-${cost.in}` : null;
}

/** What can be chosen from anywhere in a room at peace. A chest behind traps must be walked to. */
export function offersIn(
  state: State,
  tuning: Tuning,
  things: readonly Usable[] = usables(state, tuning),
): Usable[] {
  const room = roomOf(state);
  if (!state.progress || room.phase !== 'clear') return [];
  return things.filter(
    (thing) => isInside(thing, room) && !(room.kind === 'treasure' && room.chest),
  );
}

/** The rooms that the map can take the party to. */
export function canGoTo(state: State, index: number): boolean {
  const room = state.floor.rooms[index];
  return (
    state.progress !== null &&
    roomOf(state).phase === 'clear' &&
    index !== state.room &&
    room?.visited === true
  );
}

export function refuseErrand(
  state: State,
  player: Player,
  intent: Intent,
  tuning: Tuning,
): Refusal | null {
  const { choose, go } = intent;
  if (!tuning.hasElements && (isHeld(intent, 'skill') || isHeld(intent, 'trap')))
    return 'not-in-this-mode';
  if (go !== undefined && !canGoTo(state, go)) return 'cannot-go';
  if (!choose) return null;
  const offer = player.ghost ? undefined : offersIn(state, tuning)[choose - 1];
  return offer ? denialOf(state, player, offer, tuning) : 'no-such-choice';
}
