import type { Effect } from '../content/effects.ts';
import { enactOnHouse } from './campaign/effects.ts';
import { heal } from './harm.ts';
import { maxHp } from './player.ts';
import type { Cause, World } from './world.ts';

/** Carries out the effects of a record: a potion's, a perk's, a weapon's, a trap's or a skill's. */
export function enact(world: World, effects: readonly Effect[], cause: Cause): void {
  const { tuning } = world;
  const { hunter } = cause;
  for (const effect of effects) {
    if (effect.do === 'heal') heal(world, hunter, effect.amount ?? maxHp(hunter, tuning));
    else if (effect.do === 'refresh') hunter.stamina = tuning.stamina.most;
    else enactOnHouse(world, effect, cause);
  }
}
