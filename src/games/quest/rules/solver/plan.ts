import { at } from '../../../../kit/lookup.ts';
import type { Facts } from '../facts.ts';
import { linksOf } from '../links.ts';
import type { World } from '../world/world.ts';
import type { Errand } from './errands.ts';
import { OutOfBudget, Search } from './search.ts';

/** A change to this changes which hints a replay is given in a very large world. */
const HINT_BUDGET = 4_000_000;

/** The same errands, without fetching what is never used. */
export function trimmed(world: World, errands: readonly Errand[]): Errand[] {
  const passes = new Set(linksOf(world).flatMap((links) => links.map(({ without }) => without)));
  const wanted = new Set<number>();
  const kept: Errand[] = [];
  for (const errand of errands.toReversed()) {
    if (errand.kind === 'deed')
      for (const item of at(world.deeds, errand.deed).needs) wanted.add(item);
    if (errand.kind === 'eat') wanted.add(errand.item);
    if (errand.kind !== 'take' || wanted.delete(errand.item) || passes.has(errand.item))
      kept.push(errand);
  }
  return kept.reverse();
}

/** How to win from here. It takes the shortest way, so that following it always gets nearer. */
export function planFrom(world: World, facts: Facts): Errand[] | 'stuck' | 'unknown' {
  for (const method of ['plan', 'anyPlan'] as const) {
    try {
      const errands = new Search(world, HINT_BUDGET)[method](facts);
      return errands ? trimmed(world, errands) : 'stuck';
    } catch (error) {
      if (!(error instanceof OutOfBudget)) throw error;
    }
  }
  return 'unknown';
}
