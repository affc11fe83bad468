import type { PerkId } from '../content/ids.ts';
import { stockOf } from './campaign/stock.ts';
import { canTake, maxHp } from './player.ts';
import type { Player } from './state.ts';
import type { World } from './world.ts';
import { report } from './world.ts';

export const PERKS_OFFERED = 3;

/** Gives the health that it adds, which he is owed. */
export function gainPerk(world: World, player: Player, perk: PerkId): number {
  const before = maxHp(player, world.tuning);
  player.perks[perk] = (player.perks[perk] ?? 0) + 1;
  report(world, player, { kind: 'perk-taken', perk });
  return maxHp(player, world.tuning) - before;
}

export function perksOpenTo({ state, tuning }: World, player: Player): PerkId[] {
  const stock = stockOf('perks', tuning.pools.perks, state, tuning.descent);
  const isOpen = (id: PerkId): boolean => canTake(player, id, tuning);
  const open = stock.filter(isOpen);
  // A hunter who has been round several times may have used the stock up.
  return open.length >= PERKS_OFFERED ? open : tuning.pools.perks.filter(isOpen);
}
