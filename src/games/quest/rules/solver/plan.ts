import { at } from '../../../../kit/lookup.ts';
import { Recent, remembering } from '../../../../kit/memo.ts';
import { type Facts, timesIn } from '../facts.ts';
import { linksOf } from '../links.ts';
import type { World } from '../world/world.ts';
import type { Errand } from './errands.ts';
import { Outlook } from './outlook.ts';
import { OutOfBudget, Search } from './search.ts';

/** A change to this changes which hints a replay is given in a very large world. */
const HINT_BUDGET = 4_000_000;

/** The same errands, without fetching what is never used. */
export function trimmed(world: World, errands: readonly Errand[]): Errand[] {
  const passes = new Set([
    ...linksOf(world).flatMap((links) => links.map(({ without }) => without)),
    ...world.places.map(({ dark }) => dark?.without),
    // An event on taking one of several waits until the others there have been taken.
    ...world.things.map(({ copies, takenBy }) => (takenBy.length > 0 ? copies[0] : undefined)),
  ]);
  const wanted = new Map<number, number>();
  const want = (item: number, spent: number, held: number): unknown =>
    wanted.set(item, Math.max(held, (wanted.get(item) ?? 0) + spent));
  const isNeeded = (errand: Errand): boolean => {
    if (errand.kind === 'deed') {
      const { needs, usesUp } = at(world.deeds, errand.deed);
      for (const item of new Set(needs)) want(item, timesIn(usesUp, item), timesIn(needs, item));
    }
    if (errand.kind !== 'eat' && errand.kind !== 'take') return true;
    const item = at(at(world.things, errand.item).copies, 0);
    const isWanted = errand.kind === 'eat' || Boolean(wanted.get(item)) || passes.has(item);
    want(item, errand.kind === 'eat' ? 1 : -1, 0);
    return isWanted;
  };
  return errands.toReversed().filter(isNeeded).reverse();
}

type Plan = readonly Errand[] | 'stuck' | 'unknown';

const plansOf = remembering((_world: World) => new Recent<Plan>(64));

/** How to win from here. It has the fewest steps that cannot be undone, so following it always gets nearer. */
export function planFrom(world: World, facts: Facts): Plan {
  // A walk that can be walked back changes no plan.
  const regions = new Outlook('', world, facts, () => undefined).regionsFor(facts.where);
  const key = [regions[facts.place], facts.health, facts.done, facts.where].join();
  return plansOf(world).get(key, () => searched(world, facts));
}

function searched(world: World, facts: Facts): Plan {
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
