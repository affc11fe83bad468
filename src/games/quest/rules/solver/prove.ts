import { at } from '../../../../kit/lookup.ts';
import { copyOf, type Facts, firstFacts, isSafe } from '../facts.ts';
import type { Move } from '../types.ts';
import { HELD, NONE, type World } from '../world/world.ts';
import { type Errand, playOut } from './errands.ts';
import { trimmed } from './plan.ts';
import { errandsTo, type Node, OutOfBudget, Search } from './search.ts';

const PROOF_BUDGET = 60_000_000;

export type Proof =
  | { readonly verdict: 'proved' | 'unknown'; readonly moves: readonly Move[] }
  /** The moves lead to a state from which the living player cannot win. */
  | { readonly verdict: 'dead-end'; readonly moves: readonly Move[]; readonly last: Errand }
  /** `lacks` is an event that never happens or an item that is never held, if one is to blame. */
  | {
      readonly verdict: 'unwinnable';
      readonly deed: number;
      readonly lacks: { readonly deed?: number; readonly item?: number };
    };

/** What a careless player might leave behind before an errand: everything first, as that is worst. */
function* leavings(
  world: World,
  node: Node,
  errand: Errand,
  thorough: boolean,
): Generator<Errand[]> {
  const { facts, outlook } = node;
  const deed = errand.kind === 'deed' ? at(world.deeds, errand.deed) : undefined;
  const departs = errand.kind === 'cross' || (deed !== undefined && deed.movesTo !== NONE);
  const canStrand = departs && isSafe(world, facts.place) && !outlook.isForgiving(facts.place);
  const needed = errand.kind === 'cross' ? [errand.link.without] : (deed?.needs ?? []);
  const drops = (canStrand ? outlook.stakes.items : [])
    .filter((item) => facts.where[item] === HELD && !needed.includes(item))
    .map((item): Errand => ({ kind: 'drop', item, place: errand.place }));
  if (thorough) yield* subsetsOf(drops);
  else yield* drops.length > 0 ? [drops, []] : [[]];
}

function* subsetsOf<Item>(items: readonly Item[]): Generator<Item[]> {
  const chosen = items.map(() => true);
  while (true) {
    yield items.filter((_, index) => chosen[index]);
    const first = chosen.indexOf(true);
    if (first < 0) return;
    chosen.fill(true, 0, first)[first] = false;
  }
}

function findTrap(search: Search, start: Facts, thorough: boolean): Errand[] | null {
  const root = search.settle(start, null, [], 'careless');
  const seen = new Set([root.key]);
  const open = [root];
  for (let node = open.pop(); node; node = open.pop()) {
    for (const errand of search.options(node).reverse()) {
      if (search.wins(errand)) continue;
      for (const drops of leavings(search.world, node, errand, thorough)) {
        const next = search.settle(node.facts, node, [...drops, errand], 'careless');
        if (next.facts.health === 0) break;
        if (seen.has(next.key)) continue;
        if (!search.canWin(next.facts)) return [...errandsTo(node), ...drops, errand];
        seen.add(next.key);
        open.push(next);
      }
    }
  }
  return null;
}

/** The same trap without the errands that play no part in it, as far as the budget allows. */
function shortened(search: Search, start: Facts, trap: readonly Errand[]): readonly Errand[] {
  const { world } = search;
  const traps = (errands: readonly Errand[]): boolean => {
    const facts = copyOf(start);
    search.spend(errands.length * world.places.length);
    return playOut(world, facts, errands) !== null && facts.health > 0 && !search.canWin(facts);
  };
  let kept = trap;
  try {
    for (const errand of trap.toReversed()) {
      const isAlike = (other: Errand): boolean =>
        'item' in errand && 'item' in other && other.item === errand.item;
      const tries = [
        kept.filter((other) => other !== errand),
        kept.filter((other) => !isAlike(other)),
      ];
      kept = tries.find((fewer) => fewer.length < kept.length && traps(fewer)) ?? kept;
    }
  } catch (error) {
    if (!(error instanceof OutOfBudget)) throw error;
  }
  return kept;
}

/** The first event that the ending waits on and that waits on no other, or else the first of a ring. */
function blame(search: Search, start: Facts): Proof {
  const { world, everDone, everHeld } = search;
  const never = search
    .settle(start, null, [], 'careless')
    .outlook.stakes.deeds.filter((deed) => !everDone.has(deed));
  const waitsOn = (deed: number): number | undefined => {
    const { after, needs, present } = at(world.deeds, deed);
    const sources = [...needs, ...present].map((thing) => at(world.things, thing).shownBy);
    return [...after.map((each) => [each]), ...sources].find(
      (options) => options.length > 0 && !options.some((each) => everDone.has(each)),
    )?.[0];
  };
  const lacked = (deed: number): number | undefined =>
    at(world.deeds, deed).needs.find((each) => !everHeld.has(each));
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
  const search = new Search(world, budget);
  const start = firstFacts(world);
  const movesOf = (errands: readonly Errand[]): Move[] =>
    playOut(world, copyOf(start), errands) ?? [];
  let moves: Move[] = [];
  try {
    const plan = search.anyPlan(start);
    if (!plan) return blame(search, start);
    moves = movesOf(trimmed(world, plan));
    const trap = findTrap(search, start, false) ?? findTrap(search, start, true);
    if (!trap) return { verdict: 'proved', moves };
    const short = shortened(search, start, trap);
    return { verdict: 'dead-end', moves: movesOf(short), last: at(short, short.length - 1) };
  } catch (error) {
    if (error instanceof OutOfBudget) return { verdict: 'unknown', moves };
    throw error;
  }
}
