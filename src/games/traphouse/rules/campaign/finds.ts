// The campaign's loot: what its chests turn out to hold, and what taking it does.

import { sample, weighted } from '../../../../kit/chance.ts';
import type { LootId, Prize } from '../../content/ids.ts';
import { weaponsIn } from '../../content/pools.ts';
import { isGadget, isPerk, rarityOf } from '../../content/records.ts';
import type { Rarity } from '../../content/weapons.ts';
import { heal } from '../harm.ts';
import { drop } from '../loot.ts';
import { gainPerk, perksOpenTo } from '../perks.ts';
import { fullGun } from '../player.ts';
import type { Item, Player } from '../state.ts';
import type { World } from '../world.ts';
import { report } from '../world.ts';
import { stockOf } from './stock.ts';

const RARITY_WEIGHTS: Readonly<Record<Rarity, number>> = {
  default: 0,
  uncommon: 5,
  rare: 4,
  epic: 2,
};

/** Nothing that he has already, nor anything that lies about. */
export function drawPrize(
  world: World,
  player: Player,
  prize: Prize,
  beside: readonly LootId[] = [],
): LootId {
  const { state, tuning, dice } = world;
  const had = [
    ...beside,
    player.blade,
    ...player.guns.map(({ id }) => id),
    ...player.belt.map(({ id }) => id),
    ...state.items.map(({ loot }) => loot),
  ];
  const fresh = <Id extends LootId>(ids: readonly Id[]): readonly Id[] => {
    const left = ids.filter((id) => !had.includes(id));
    return left.length > 0 ? left : ids;
  };
  if (prize === 'perk') return dice.pick(fresh(perksOpenTo(world, player)));
  if (prize === 'gadget') return dice.pick(fresh(tuning.pools.gadgets ?? []));
  if (prize !== 'weapon') return prize;
  const weightOf = (id: LootId): number => RARITY_WEIGHTS[rarityOf(id, tuning) ?? 'default'];
  const found = weaponsIn(tuning.pools).filter((id) => weightOf(id) > 0);
  const open = fresh(stockOf('weapons', found, state, tuning.descent));
  return weighted(
    dice,
    open.map((id) => ({ id, weight: weightOf(id) })),
  ).id;
}

export function drawPrizes(world: World, player: Player, prizes: readonly Prize[]): LootId[] {
  const drawn: LootId[] = [];
  for (const prize of prizes) drawn.push(drawPrize(world, player, prize, drawn));
  return drawn;
}

/** Changes each gun but the first for a full one that he did not have. */
export function dealGuns(world: World, player: Player): void {
  const { tuning, dice } = world;
  const open = tuning.pools.guns.filter((id) => player.guns.every((gun) => gun.id !== id));
  for (const [index, id] of sample(dice, open, player.guns.length - 1).entries()) {
    player.guns[index + 1] = fullGun(id, player, tuning);
    report(world, player, { kind: 'took', loot: id, refilled: false });
  }
  if (player.gunSlot > 0) Object.assign(player, { reloadTicks: 0, drawTicks: 0, spread: 0 });
}

/** A new trap goes on the end of a full belt, and the oldest falls off the front. */
export function takeFind(world: World, player: Player, item: Item): void {
  const {
    state: { progress },
    tuning,
  } = world;
  const { loot } = item;
  if (isPerk(loot, tuning)) heal(world, player, gainPerk(world, player, loot));
  else if (isGadget(loot, tuning)) {
    const old = player.belt.length >= tuning.elements.beltSlots ? player.belt.shift() : undefined;
    if (old) drop(world, old.id, item);
    player.belt.push({ id: loot, ticks: 0 });
  } else if (loot === 'heart') heal(world, player, tuning.descent?.heart.heals ?? 0);
  else if (progress) progress.keys++;
}
