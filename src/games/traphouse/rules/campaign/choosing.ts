import type { Input } from '../input.ts';
import { intentOf } from '../input.ts';
import { hunted } from '../party.ts';
import { use } from '../using.ts';
import type { World } from '../world.ts';
import { travel } from './errands.ts';
import { offersIn } from './offers.ts';

/** A choice or a journey takes a tick of its own, and the first hunter to make one has it. */
export function runErrands(world: World, input: Input): boolean {
  const { state, tuning } = world;
  for (const player of hunted(state)) {
    const { choose, go } = intentOf(input, player.seat);
    if (choose) use(world, player, offersIn(state, tuning)[choose - 1]);
    else if (go !== undefined) travel(world, player, go);
    else continue;
    return true;
  }
  return false;
}
