import type { Content, Listing } from '../../../core/text/content.ts';
import type { LootId, WeaponId } from '../content/ids.ts';
import { effectOf } from '../content/perks.ts';
import { weaponsIn } from '../content/pools.ts';
import { isGun } from '../content/records.ts';
import type { Tuning } from '../content/tuning.ts';
import { isGentle } from '../rules/settings.ts';
import type { Traphouse } from '../rules/types.ts';
import { duration } from './figures.ts';
import { lootEffect } from './loot.ts';
import { monsterListings } from './monsters.ts';
import { lootName } from './names.ts';
import { roomListings, trapListings } from './rooms.ts';

function handling(id: WeaponId, tuning: Tuning): string {
  if (!isGun(id, tuning)) {
    const { swingTicks, stamina } = tuning.blades[id];
    return `A swing takes ${duration(swingTicks)} and ${stamina} stamina.`;
  }
  const { clip, ammo, reloadTicks, loadsByShell } = tuning.guns[id];
  const reload = `${duration(reloadTicks)}${loadsByShell ? ' a shell' : ''}`;
  return `Holds ${clip}, with ${ammo ?? 'unlimited'} in reserve. Reloads in ${reload}.`;
}

export function lootListing(kind: string, id: LootId, tuning: Tuning): Listing {
  return { kind, id, name: lootName(id, tuning), text: `${lootEffect(id, tuning)}.` };
}

function weaponListings(tuning: Tuning): Listing[] {
  return weaponsIn(tuning.pools).map((id) => {
    const listing = lootListing('weapon', id, tuning);
    return { ...listing, text: `${listing.text} ${handling(id, tuning)}` };
  });
}

function perkListings({ pools, perks }: Tuning): Listing[] {
  return pools.perks.map((id) => {
    const { name, most } = perks[id];
    const copies = most === null ? 'any number of times' : `up to ${most} times`;
    const text = `${effectOf(perks[id])}. Can be taken ${most === 1 ? 'once' : copies}.`;
    return { kind: 'perk', id, name, text };
  });
}

export const content: Content<Traphouse> = {
  list(tuning, options): Listing[] {
    const damageFactor = isGentle(options) ? tuning.player.easyDamageFactor : 1;
    const everywhere = [
      ...weaponListings(tuning),
      ...tuning.pools.potions.map((id) => lootListing('potion', id, tuning)),
      ...monsterListings(tuning, damageFactor),
      ...(tuning.pools.gadgets ?? []).map((id) => lootListing('trap', id, tuning)),
    ];
    // The range is one bare room with no stairs, where monsters drop nothing.
    if (options.mode === 'range') return everywhere;
    return [
      ...everywhere,
      lootListing('pickup', 'ammo', tuning),
      lootListing('pickup', 'refill', tuning),
      ...perkListings(tuning),
      ...trapListings(tuning, damageFactor),
      ...roomListings(tuning),
    ];
  },
};
