import { at, keysOf } from '../../../kit/lookup.ts';
import { remembering } from '../../../kit/memo.ts';
import type { CharacterId } from '../content/campaign/hunters.ts';
import type { Scale, Stat } from '../content/effects.ts';
import type { GunId, PerkId } from '../content/ids.ts';
import type { Tuning } from '../content/tuning.ts';
import type { CarriedGun, Player } from './state.ts';

const NONE: readonly PerkId[] = [];

const raisersOf = remembering((perks: Tuning['perks']) => {
  const raisers = new Map<Stat, PerkId[]>();
  for (const id of keysOf(perks))
    for (const stat of perks[id].raises) raisers.set(stat, [...(raisers.get(stat) ?? []), id]);
  return raisers;
});

export function newPlayer(tuning: Tuning, seat = 0, character: CharacterId | null = null): Player {
  const player: Player = {
    seat,
    character,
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
    perkRests: {},
    offer: [],
    belt: [],
    skillTicks: 0,
    drawTicks: 0,
  };
  player.guns.push(fullGun('m1911', player, tuning));
  return player;
}

/** What a hunter's perks, and his weakness, add up to. */
export function bonus({ perks, character }: Player, stat: Stat, tuning: Tuning): number {
  const weakness = character && tuning.characters[character].weakness;
  let sum = weakness?.raises.includes(stat) ? weakness.amount : 0;
  for (const id of raisersOf(tuning.perks).get(stat) ?? NONE)
    sum += (perks[id] ?? 0) * tuning.perks[id].amount;
  return sum;
}

/** What his potions multiply by just now, which is 1 when none is at work. */
export function factor({ effects }: Player, scale: Scale, { pools, potions }: Tuning): number {
  let product = 1;
  for (const id of pools.potions)
    if (effects[id] && potions[id].scales.includes(scale)) product *= potions[id].factor;
  return product;
}

export function canTake(player: Player, id: PerkId, { perks }: Tuning): boolean {
  return (player.perks[id] ?? 0) < (perks[id].most ?? Number.POSITIVE_INFINITY);
}

export function maxHp(player: Player, tuning: Tuning): number {
  return tuning.player.hp + bonus(player, 'health', tuning);
}

export function clipSize(id: GunId, player: Player, tuning: Tuning): number {
  return Math.ceil(tuning.guns[id].clip * (1 + bonus(player, 'clip', tuning)));
}

export function fullGun(id: GunId, player: Player, tuning: Tuning): CarriedGun {
  return { id, clip: clipSize(id, player, tuning), reserve: tuning.guns[id].ammo, cooldown: 0 };
}

export function gunInHand(player: Player): CarriedGun {
  return at(player.guns, player.gunSlot);
}
