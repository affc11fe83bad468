// The search finds a win in any order. A reader wants one that does not wander.

import { at } from '../../../../kit/lookup.ts';
import { copyOf, type Facts, statusOf } from '../facts.ts';
import type { World } from '../world/world.ts';
import { type Errand, isPossible, movesFor, perform, playOut } from './errands.ts';

/** Errands times errands times places, which is what tidying costs. */
const MOST_WORK = 600_000;

function lengthOf(world: World, from: Facts, errands: readonly Errand[]): number {
  const facts = copyOf(from);
  const moves = playOut(world, facts, errands);
  return moves && statusOf(world, facts) === 'won' ? moves.length : Number.POSITIVE_INFINITY;
}

function withoutIdle(world: World, start: Facts, plan: readonly Errand[]): readonly Errand[] {
  return plan.reduceRight((kept, _, index) => {
    const fewer = kept.toSpliced(index, 1);
    return Number.isFinite(lengthOf(world, start, fewer)) ? fewer : kept;
  }, plan);
}

/** Each time, the nearest errand that leaves the rest possible. */
function nearestFirst(world: World, start: Facts, plan: readonly Errand[]): Errand[] {
  const [facts, done] = [copyOf(start), [] as Errand[]];
  for (let rest = plan; rest.length > 0; ) {
    const { index } = rest
      .map((errand, index) => ({
        index,
        steps: isPossible(world, facts, errand)
          ? movesFor(world, facts, errand)?.length
          : undefined,
      }))
      .filter(({ steps }) => steps !== undefined)
      .sort((a, b) => (a.steps ?? 0) - (b.steps ?? 0))
      .find(
        ({ index }) =>
          index === 0 ||
          Number.isFinite(lengthOf(world, facts, [at(rest, index), ...rest.toSpliced(index, 1)])),
      ) ?? { index: 0 };
    done.push(at(rest, index));
    perform(world, facts, at(rest, index));
    rest = rest.toSpliced(index, 1);
  }
  return done;
}

/** A win that is no longer than the one given. It need not be the shortest. */
export function tidied(world: World, start: Facts, plan: readonly Errand[]): readonly Errand[] {
  if (plan.length * plan.length * world.places.length > MOST_WORK) return plan;
  const lean = withoutIdle(world, start, plan);
  const near = withoutIdle(world, start, nearestFirst(world, start, lean));
  return lengthOf(world, start, near) < lengthOf(world, start, lean) ? near : lean;
}
