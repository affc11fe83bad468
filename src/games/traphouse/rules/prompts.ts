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
  const gift = thing.kind === 'friend' ? giftOf(state, player, tuning) : undefined;
  return {
    kind: thing.kind,
    x: thing.x,
    y: thing.y,
    loot,
    drops: loot && displacedBy(loot, player, tuning),
    cost: gift?.cost ? { amount: gift.cost, in: 'health' } : costOf(state, player, thing, tuning),
    denial: gift?.denial ?? denialOf(state, player, thing, tuning),
    hunter:
      thing.kind === 'friend'
        ? thing.friend.seat
        : thing.kind === 'item'
          ? (thing.item.hunter ?? null)
          : null,
    route: (thing.kind === 'stairs' && thing.route) || null,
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
