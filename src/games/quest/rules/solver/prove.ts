import { at } from '../../../../kit/lookup.ts';
import { copyOf, type Facts, firstFacts, timesIn } from '../facts.ts';
import type { Move } from '../types.ts';
import type { World } from '../world/world.ts';
import { findTrap, isTrap } from './careless.ts';
import { type Errand, playOut } from './errands.ts';
import { trimmed } from './plan.ts';
import { OutOfBudget, Search } from './search.ts';
import { tidied } from './tidy.ts';

export const PROOF_BUDGET = 60_000_000;

export type Proof =
  | { readonly verdict: 'proved' | 'unknown'; readonly moves: readonly Move[] }
  /** The moves lead to a state from which the living player cannot win. */
  | {
      readonly verdict: 'dead-end';
      readonly moves: readonly Move[];
      readonly trap: readonly Errand[];
      readonly stuck: Facts;
    }
  /** `lacks` is an event that never happens or an item that is never held, if one is to blame. */
  | {
      readonly verdict: 'unwinnable';
      readonly deed: number;
      readonly lacks: { readonly deed?: number; readonly item?: number };
    };

/** The same trap without the errands that play no part in it, as far as the budget allows. */
function shortened(search: Search, start: Facts, trap: readonly Errand[]): readonly Errand[] {
  const { world } = search;
  let kept = trap;
  try {
    for (const errand of trap.toReversed()) {
      const isAlike = (other: Errand): boolean =>
        'item' in errand &&
        'item' in other &&
        at(world.things, other.item).copies.includes(errand.item);
      const tries = [
        kept.filter((other) => other !== errand),
        kept.filter((other) => !isAlike(other)),
      ];
      kept =
        tries.find((fewer) => fewer.length < kept.length && isTrap(search, start, fewer)) ?? kept;
    }
  } catch (error) {
    if (!(error instanceof OutOfBudget)) throw error;
  }
  return kept;
}

/** The first event that the ending waits on and that waits on no other, or else the first of a ring. */
function blame(search: Search, start: Facts): Proof {
  const { world, everDone, everHeld } = search;
  const never = search.outlookOf(start).stakes.deeds.filter((deed) => !everDone.has(deed));
  const waitsOn = (deed: number): number | undefined => {
    const { after, needs, present } = at(world.deeds, deed);
    const sources = [...needs, ...present].map((thing) => at(world.things, thing).shownBy);
    return [...after.map((each) => [each]), ...sources].find(
      (options) => options.length > 0 && !options.some((each) => everDone.has(each)),
    )?.[0];
  };
  const lacked = (deed: number): number | undefined => {
    const { needs } = at(world.deeds, deed);
    return needs.find((each) => (everHeld.get(each) ?? 0) < timesIn(needs, each));
  };
  const roots = never.filter((each) => waitsOn(each) === undefined);
  const deed =
    roots.find((each) => lacked(each) !== undefined) ??
    roots[0] ??
    never[0] ??
    world.deeds.findIndex(({ wins }) => wins);
  const item = lacked(deed);
  return { verdict: 'unwinnable', deed, lacks: { deed: waitsOn(deed), item } };
}

/** Decides whether a world can be won, and from every state in which the player is alive. */
export function prove(world: World, budget = PROOF_BUDGET): Proof {
  return proveBy(new Search(world, budget), tidied);
}

export function proveBy(search: Search, tidy?: typeof tidied): Proof {
  const { world } = search;
  const start = firstFacts(world);
  const movesOf = (errands: readonly Errand[]): Move[] =>
    playOut(world, copyOf(start), errands) ?? [];
  let moves: Move[] = [];
  try {
    const plan = search.anyPlan(start);
    if (!plan) return blame(search, start);
    const errands = trimmed(world, plan);
    moves = movesOf(tidy?.(world, start, errands) ?? errands);
    const trap = findTrap(search, start);
    if (!trap) return { verdict: 'proved', moves };
    const short = shortened(search, start, trap);
    const stuck = copyOf(start);
    const trapped = playOut(world, stuck, short) ?? [];
    return { verdict: 'dead-end', moves: trapped, trap: short, stuck };
  } catch (error) {
    if (error instanceof OutOfBudget) return { verdict: 'unknown', moves };
    throw error;
  }
}
