import type { PotionId } from '../content/potions.ts';
import { isBlade, isGun, isPotion } from '../content/records.ts';
import type { GunId } from '../content/weapons.ts';
import { distance, toward } from './geometry.ts';
import { heal } from './harm.ts';
import { type Input, isHeld } from './input.ts';
import { drop } from './loot.ts';
import { bonus, fullGun, maxHp } from './player.ts';
import { holdGun } from './shooting.ts';
import type { CarriedGun, Item, Player } from './state.ts';
import { retain, type World } from './world.ts';

/** Ammo needs no choosing, so it is taken by walking near it. */
export function isAmmo({ loot }: Item): boolean {
  return loot === 'ammo' || loot === 'refill';
}

/** The slot that a new gun would push its holder out of. It is never the M1911's. */
export function gunSlotToGiveUp({ gunSlot, guns }: Player): number {
  return gunSlot === 0 ? guns.length - 1 : gunSlot;
}

export function take(world: World, item: Item): void {
  const { state, tuning, events } = world;
  const { player } = state;
  const { loot } = item;
  retain(state.items, (other) => other !== item);
  events.push({ kind: 'took', loot, refilled: player.guns.some(({ id }) => id === loot) });
  if (isGun(loot, tuning)) takeGun(world, loot, item);
  if (isPotion(loot, tuning)) takePotion(world, loot, item);
  if (isBlade(loot, tuning)) {
    drop(world, player.blade, item);
    player.blade = loot;
  }
}

function takeGun(world: World, id: GunId, item: Item): void {
  const {
    state: { player },
    tuning,
  } = world;
  const copy = player.guns.find((gun) => gun.id === id);
  if (copy) {
    refill(world, copy);
    return;
  }
  const slot =
    player.guns.length < tuning.player.gunSlots ? player.guns.length : gunSlotToGiveUp(player);
  const old = player.guns[slot];
  if (old) drop(world, old.id, item, { clip: old.clip, reserve: old.reserve });
  player.guns[slot] = { ...fullGun(id, player, tuning), ...item.rounds };
  player.reloadTicks = 0;
  holdGun(world, slot);
}

function refill({ state: { player }, tuning }: World, gun: CarriedGun): void {
  Object.assign(gun, fullGun(gun.id, player, tuning), { cooldown: gun.cooldown });
  if (gun === player.guns[player.gunSlot]) player.reloadTicks = 0;
}

function takePotion(world: World, id: PotionId, item: Item): void {
  const { player } = world.state;
  const slot = player.potions.includes(null) ? player.potions.indexOf(null) : player.potionSlot;
  const old = player.potions[slot];
  if (old) drop(world, old, item);
  player.potions[slot] = id;
  if (player.potions[player.potionSlot] === null) player.potionSlot = slot;
}

/** Ammo that the player has room for flies to him. The rest waits. */
export function gatherAmmo(world: World): void {
  const { state, tuning, scratch, events } = world;
  const { player } = state;
  const { pullReach, pullSpeed, clipShare } = tuning.ammoDrop;
  const isShort = ({ id, reserve }: CarriedGun): boolean =>
    reserve !== null && reserve < (tuning.guns[id].ammo ?? 0);
  retain(state.items, (item) => {
    if (!isAmmo(item) || distance(item, player) > pullReach || !player.guns.some(isShort))
      return true;
    const way = toward(item, player);
    scratch.terrain(state).slide(item, way.x * pullSpeed, way.y * pullSpeed, tuning.player.radius);
    if (distance(item, player) > tuning.player.radius) return true;
    for (const gun of player.guns) {
      const { ammo, clip } = tuning.guns[gun.id];
      if (item.loot === 'refill') refill(world, gun);
      else if (gun.reserve !== null)
        gun.reserve = Math.min(ammo ?? 0, gun.reserve + Math.ceil(clip * clipShare));
    }
    events.push({ kind: 'took', loot: item.loot, refilled: item.loot === 'refill' });
    return false;
  });
}

export function handlePotions(world: World, input: Input): void {
  const {
    state: { player },
    tuning,
    events,
  } = world;
  for (const potion of tuning.pools.potions) {
    const ticks = player.effects[potion];
    if (!ticks) continue;
    player.effects[potion] = ticks - 1;
    if (ticks === 1) events.push({ kind: 'potion-ended', potion });
  }
  // The keys can name a slot that an edition with a smaller pack does not have.
  if (input.potion > player.potions.length) return;
  if (input.potion > 0) player.potionSlot = input.potion - 1;
  if (isHeld(input, 'drink')) drink(world);
}

function drink(world: World): void {
  const {
    state: { player },
    tuning,
    events,
  } = world;
  const potion = player.potions[player.potionSlot];
  if (!potion || (potion === 'health' && player.hp === maxHp(player, tuning))) {
    events.push({ kind: 'denied', reason: potion ? 'healthy' : 'no-potion' });
    return;
  }
  player.potions[player.potionSlot] = null;
  player.potionSlot = Math.max(0, player.potions.findIndex(Boolean));
  player.effects[potion] = Math.round(
    tuning.potions[potion].ticks * (1 + bonus(player, 'slow-sipper', tuning)),
  );
  events.push({ kind: 'drank', potion });
  if (potion === 'health') heal(world, maxHp(player, tuning));
  if (potion === 'stamina') player.stamina = tuning.stamina.most;
}
