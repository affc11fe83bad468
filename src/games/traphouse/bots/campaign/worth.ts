// What the skilled bot thinks that things are worth, in coins.

import { at } from '../../../../kit/lookup.ts';
import type { Route } from '../../content/campaign/descent.ts';
import type { GadgetId } from '../../content/campaign/gadgets.ts';
import type { Effect } from '../../content/effects.ts';
import type { LootId, PerkId } from '../../content/ids.ts';
import { isBlade, isGadget, isGun, isPerk, isPotion } from '../../content/records.ts';
import type { Tuning } from '../../content/tuning.ts';
import { TICKS_A_SECOND } from '../../content/units.ts';
import type { Gun } from '../../content/weapons.ts';
import type { PlayerView, Prompt, View } from '../../rules/view-types.ts';

const DEAR_PERKS: readonly PerkId[] = [
  'field-medic',
  'plate-vest',
  'blood-money',
  'hollow-points',
  'hair-trigger',
  'tough-hide',
  'last-gasp',
  'static',
  'doorman',
  'sharp-teeth',
  'booby-trap',
  'hot-lead',
  'encore',
  'live-wire',
  'tool-belt',
  'scavenger',
  'tumbler',
  'second-wind',
  'thorn-coat',
  'war-cry',
];

function damageIn(effects: readonly Effect[] = []): number {
  return effects.reduce((sum, effect) => {
    if (effect.do === 'blast' || effect.do === 'arc') return sum + 1.7 * effect.damage;
    return (
      sum + (effect.do === 'hurt' ? effect.damage : effect.do === 'shoot' ? 5 * effect.count : 4)
    );
  }, 0);
}

/** Damage a second, reloads and all. */
export function powerOf({
  damage,
  clip,
  shotTicks,
  reloadTicks,
  pellets,
  pierces,
  quirk,
}: Gun): number {
  const each =
    damage * (pellets ? Math.max(2, pellets.count / 3) : 1) * (pierces > 1 ? 1.2 : 1) +
    damageIn(quirk?.ends) +
    damageIn(quirk?.hits) / 2;
  return (
    (TICKS_A_SECOND * each * clip) /
    (clip * Math.max(shotTicks, quirk?.drawTicks ?? 0) + reloadTicks)
  );
}

export function rangeOf({ quirk, bulletSpeed, pellets }: Gun): number {
  return quirk ? (quirk.ticks * bulletSpeed) / (quirk.returns ? 2 : 1) : pellets ? 260 : 700;
}

export function worthOfPerk(id: PerkId): number {
  const rank = DEAR_PERKS.indexOf(id);
  return rank < 0 ? 50 : 220 - 6 * rank;
}

/** The slot of the gun that it would give up, or 0 while it has room. */
export function spareSlot({ guns }: PlayerView, tuning: Tuning): number {
  if (guns.length < tuning.player.gunSlots) return 0;
  return at(
    [1, 2].sort(
      (a, b) => powerOf(tuning.guns[at(guns, a).id]) - powerOf(tuning.guns[at(guns, b).id]),
    ),
    0,
  );
}

function worthOfGadget(id: GadgetId, { gadgets }: Tuning): number {
  const { effects, uses, rechargeTicks } = gadgets[id];
  return (200 * damageIn(effects) * uses) / rechargeTicks;
}

function worthOfLoot(loot: LootId, player: PlayerView, tuning: Tuning): number {
  if (isPerk(loot, tuning)) return worthOfPerk(loot);
  if (isPotion(loot, tuning))
    return player.potions.includes(null) ? (loot === 'health' ? 200 : 20) : 0;
  if (isBlade(loot, tuning))
    return tuning.blades[loot].damage - tuning.blades[player.blade.id].damage;
  if (isGadget(loot, tuning)) {
    const old = player.belt.at(-tuning.elements.beltSlots);
    return worthOfGadget(loot, tuning) - (old ? worthOfGadget(old.id, tuning) : -40);
  }
  if (!isGun(loot, tuning)) return loot === 'key' ? 60 : 0;
  const old = spareSlot(player, tuning);
  if (player.guns.some(({ id }) => id === loot)) return 5;
  return (
    2 *
    (powerOf(tuning.guns[loot]) - (old > 0 ? powerOf(tuning.guns[at(player.guns, old).id]) : 30))
  );
}

/** What it gains by taking an offer, less what it pays. Stairs are judged apart. */
export function gainOf(
  { kind, loot, cost, denial }: Prompt,
  { player, rooms, room }: View,
  tuning: Tuning,
): number {
  if (denial || kind === 'stairs') return 0;
  if (!loot)
    return rooms.find(({ id }) => id === room)?.kind === 'cursed' && player.hp < 60 ? 0 : 100;
  const price =
    cost?.in === 'health'
      ? player.hp - cost.amount < player.maxHp / 2
        ? 1000
        : 3 * cost.amount
      : (cost?.amount ?? 0);
  return worthOfLoot(loot, player, tuning) - price;
}

export function worthOfRoute(
  { rooms, heals = 0, crowd, champions }: Route,
  { player, campaign }: View,
): number {
  const worths = {
    shop: Math.min(200, campaign?.coins ?? 0),
    vault: campaign?.keys ? 120 : 0,
    shrine: player.hp > 80 ? 60 : 0,
    cursed: 50,
    treasure: 40,
    secret: 0,
  };
  const danger = crowd || champions ? 60 : 0;
  return rooms.reduce(
    (sum, room) => sum + worths[room],
    4 * Math.min(heals, player.maxHp - player.hp) - danger,
  );
}
