import type { GunId, LootId } from '../content/ids.ts';
import { PICKUPS } from '../content/ids.ts';
import type { PotionId } from '../content/potions.ts';
import { isBlade, isGun, isPotion } from '../content/records.ts';
import type { Tuning } from '../content/tuning.ts';
import { takeFind } from './campaign/finds.ts';
import { distance, toward } from './geometry.ts';
import { drop } from './loot.ts';
import { fullGun, maxHp } from './player.ts';
import { holdGun } from './shooting.ts';
import type { CarriedGun, Item, Player } from './state.ts';
import type { World } from './world.ts';
import { report, retain } from './world.ts';

const RESERVE_SHARE = 0.2;

/** These need no choosing, so they are taken by walking near them. */
export function isGathered({ loot, price }: Pick<Item, 'loot' | 'price'>): boolean {
  return price === 0 && PICKUPS.some((id) => id === loot);
}

/** The slot that a new gun would push its holder out of. It is never the M1911's. */
export function gunSlotToGiveUp({ gunSlot, guns }: Player): number {
  return gunSlot === 0 ? guns.length - 1 : gunSlot;
}

export function take(world: World, player: Player, item: Item): void {
  const { state, tuning } = world;
  const { loot } = item;
  retain(state.items, (other) => other !== item);
  report(world, player, {
    kind: 'took',
    loot,
    refilled: loot === 'refill' || player.guns.some(({ id }) => id === loot),
  });
  if (isGun(loot, tuning)) takeGun(world, player, loot, item);
  else if (isPotion(loot, tuning)) takePotion(world, player, loot, item);
  else if (isBlade(loot, tuning)) {
    drop(world, player.blade, item);
    player.blade = loot;
  } else if (loot === 'ammo' || loot === 'refill') takeAmmo(world, player, loot);
  else takeFind(world, player, item);
}

function takeGun(world: World, player: Player, id: GunId, item: Item): void {
  const { tuning } = world;
  const copy = player.guns.find((gun) => gun.id === id);
  if (copy) {
    refill(world, player, copy);
    return;
  }
  const slot =
    player.guns.length < tuning.player.gunSlots ? player.guns.length : gunSlotToGiveUp(player);
  const old = player.guns[slot];
  if (old) drop(world, old.id, item, { clip: old.clip, reserve: old.reserve });
  const gun = fullGun(id, player, tuning);
  // It may have been dropped by a friend whose clips hold more.
  player.guns[slot] = {
    ...gun,
    ...item.rounds,
    clip: Math.min(gun.clip, item.rounds?.clip ?? gun.clip),
  };
  player.reloadTicks = 0;
  holdGun(world, player, slot);
}

function refill({ tuning }: World, player: Player, gun: CarriedGun): void {
  Object.assign(gun, fullGun(gun.id, player, tuning), { cooldown: gun.cooldown });
  if (gun === player.guns[player.gunSlot]) player.reloadTicks = 0;
}

function takePotion(world: World, player: Player, id: PotionId, item: Item): void {
  const slot = player.potions.includes(null) ? player.potions.indexOf(null) : player.potionSlot;
  const old = player.potions[slot];
  if (old) drop(world, old, item);
  player.potions[slot] = id;
  if (player.potions[player.potionSlot] === null) player.potionSlot = slot;
}

function takeAmmo(world: World, player: Player, loot: 'ammo' | 'refill'): void {
  const { guns, ammoDrop } = world.tuning;
  for (const gun of player.guns) {
    const { ammo, clip } = guns[gun.id];
    // In the campaign it is a share of the reserve, or a gun that loads one round would starve.
    const rounds = world.state.progress ? (ammo ?? 0) * RESERVE_SHARE : clip * ammoDrop.clipShare;
    if (loot === 'refill') refill(world, player, gun);
    else if (gun.reserve !== null)
      gun.reserve = Math.min(ammo ?? 0, gun.reserve + Math.ceil(rounds));
  }
}

function hasRoomFor(loot: LootId, player: Player, tuning: Tuning): boolean {
  if (loot !== 'ammo' && loot !== 'refill')
    return loot === 'key' || player.hp < maxHp(player, tuning);
  return player.guns.some(
    ({ id, reserve }) => reserve !== null && reserve < (tuning.guns[id].ammo ?? 0),
  );
}

/** What a hunter has room for flies to him. The rest waits. */
export function gather(world: World, player: Player): void {
  const { state, tuning, scratch } = world;
  const { pullReach, pullSpeed } = tuning.ammoDrop;
  for (const item of state.items.filter((each) => distance(each, player) <= pullReach)) {
    if (!isGathered(item) || !hasRoomFor(item.loot, player, tuning)) continue;
    const way = toward(item, player);
    scratch.terrain(state).slide(item, way.x * pullSpeed, way.y * pullSpeed, tuning.player.radius);
    if (distance(item, player) <= tuning.player.radius) take(world, player, item);
  }
}
