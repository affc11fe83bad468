import type { PerkId } from '../content/ids.ts';
import type { Tuning } from '../content/tuning.ts';
import { canTake, maxHp } from './player.ts';
import type { Player } from './state.ts';
import type { World } from './world.ts';
import { report } from './world.ts';

/** Gives the health that it adds, which he is owed. */
export function gainPerk(world: World, player: Player, perk: PerkId): number {
  const before = maxHp(player, world.tuning);
  player.perks[perk] = (player.perks[perk] ?? 0) + 1;
  report(world, player, { kind: 'perk-taken', perk });
  return maxHp(player, world.tuning) - before;
}

export function perksOpenTo(player: Player, tuning: Tuning): PerkId[] {
  return tuning.pools.perks.filter((id) => canTake(player, id, tuning));
}
