import { endingOf, type Facts } from '../facts.ts';
import type { Ending } from '../types.ts';
import type { World } from '../world/world.ts';

/** The ending that has been reached, if its author named it. */
export function namedEnding(world: World, facts: Facts): { ending?: Ending } {
  const name = endingOf(world, facts)?.ending;
  if (!name) return {};
  const names = [...new Set(world.deeds.flatMap(({ ending }) => ending ?? []))];
  return { ending: { name, number: names.indexOf(name) + 1, count: names.length } };
}
