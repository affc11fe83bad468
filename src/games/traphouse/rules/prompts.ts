import { at } from '../../../kit/lookup.ts';
import type { LootId } from '../content/ids.ts';
import { isBlade, isGadget, isGun, isPotion } from '../content/records.ts';
import type { Tuning } from '../content/tuning.ts';
import { costOf, denialOf } from './campaign/offers.ts';
import { giftOf } from './co-op/gifts.ts';
import { gunSlotToGiveUp } from './pack.ts';
import type { Player, State } from './state.ts';
import type { Usable } from './usables.ts';
import type { Prompt } from './view-types.ts';

export function promptOf(state: State, player: Player, thing: Usable, tuning: Tuning): Prompt {
  const loot = thing.kind === 'item' ? thing.item.loot : null;
  return {
    kind: thing.kind,
    x: thing.x,
    y: thing.y,
    loot,
    drops: loot && displacedBy(loot, player, tuning),
    ...termsOf(state, player, thing, tuning),
    route: (thing.kind === 'stairs' && thing.route) || null,
  };
}

/** A friend is got up with a gift, which is not a price: it is paid in every mode, and to him. */
function termsOf(
  state: State,
  player: Player,
  thing: Usable,
  tuning: Tuning,
): Pick<Prompt, 'cost' | 'denial' | 'hunter'> {
  if (thing.kind === 'friend') {
    const { cost, denial } = giftOf(state, player, tuning);
    return {
      cost: cost ? { amount: cost, in: 'health' } : null,
      denial,
      hunter: thing.friend.seat,
    };
  }
  return {
    cost: costOf(state, player, thing, tuning),
    denial: denialOf(state, player, thing, tuning),
    hunter: thing.kind === 'item' ? (thing.item.hunter ?? null) : null,
  };
}

function displacedBy(loot: LootId, player: Player, tuning: Tuning): LootId | null {
  if (isGadget(loot, tuning)) return player.belt.at(-tuning.elements.beltSlots)?.id ?? null;
  if (isBlade(loot, tuning)) return player.blade;
  if (isPotion(loot, tuning))
    return player.potions.includes(null) ? null : (player.potions[player.potionSlot] ?? null);
  const hasRoom =
    player.guns.length < tuning.player.gunSlots || player.guns.some(({ id }) => id === loot);
  return isGun(loot, tuning) && !hasRoom ? at(player.guns, gunSlotToGiveUp(player)).id : null;
}
