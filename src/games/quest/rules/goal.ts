import { type Facts, isPending } from './facts.ts';
import type { World } from './world/world.ts';

/** The event whose goal is on show, or `NONE`. */
export function goalOf(world: World, facts: Facts): number {
  return world.deeds.findIndex(
    ({ goal, after }, deed) =>
      goal &&
      !facts.done[deed] &&
      isPending(world, facts, deed) &&
      after.every((each) => facts.done[each]),
  );
}
