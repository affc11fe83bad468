import { at } from '../../../kit/lookup.ts';
import type { PerkId } from '../content/perks.ts';
import type { PotionId } from '../content/potions.ts';
import type { Tuning } from '../content/tuning.ts';
import type { GunId } from '../content/weapons.ts';
import type { CarriedGun, Player } from './state.ts';

export function newPlayer(tuning: Tuning): Player {
  const player: Player = {
    x: 0,
    y: 0,
    vx: 0,
    vy: 0,
    aim: 0,
    hp: tuning.player.hp,
    mercyTicks: 0,
    stamina: tuning.stamina.most,
    restTicks: 0,
    dodgeTicks: 0,
    sprinting: false,
    guns: [],
    gunSlot: 0,
    reloadTicks: 0,
    spread: 0,
    blade: 'knife',
    bladeInHand: false,
    swingCooldown: 0,
    potions: new Array(tuning.player.potionSlots).fill(null),
    potionSlot: 0,
    effects: Object.fromEntries(tuning.pools.potions.map((potion) => [potion, 0])),
    perks: {},
  };
  player.guns.push(fullGun('m1911', player, tuning));
  return player;
}

export function copyOf(player: Player): Player {
  return {
    ...player,
    guns: player.guns.map((gun) => ({ ...gun })),
    potions: [...player.potions],
    effects: { ...player.effects },
    perks: { ...player.perks },
  };
}

/** What all the player's copies of a perk add up to. */
export function bonus(player: Player, perk: PerkId, tuning: Tuning): number {
  return (player.perks[perk] ?? 0) * tuning.perks[perk].amount;
}

/** What a potion multiplies by just now, which is 1 when it is not at work. */
export function factor(player: Player, potion: PotionId, tuning: Tuning): number {
  return player.effects[potion] ? tuning.potions[potion].factor : 1;
}

export function maxHp(player: Player, tuning: Tuning): number {
  return tuning.player.hp + bonus(player, 'tough-hide', tuning);
}

export function clipSize(id: GunId, player: Player, tuning: Tuning): number {
  return Math.ceil(tuning.guns[id].clip * (1 + bonus(player, 'deep-clips', tuning)));
}

export function fullGun(id: GunId, player: Player, tuning: Tuning): CarriedGun {
  return { id, clip: clipSize(id, player, tuning), reserve: tuning.guns[id].ammo, cooldown: 0 };
}

export function gunInHand(player: Player): CarriedGun {
  return at(player.guns, player.gunSlot);
}
