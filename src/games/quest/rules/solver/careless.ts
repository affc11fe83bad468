// The hunt for a trap, by a player who may leave anything anywhere and skip whatever can be skipped.

import { at } from '../../../../kit/lookup.ts';
import { Recent, remembering } from '../../../../kit/memo.ts';
import { canDropIn, copyOf, type Facts, isSafe, lighterOf, timesIn } from '../facts.ts';
import { GONE, HELD, NONE, type World } from '../world/world.ts';
import { type Errand, perform, playOut } from './errands.ts';
import type { Outlook } from './outlook.ts';
import { reachOf } from './reach.ts';
import { errandsTo, keyOf, type Node, type Search } from './search.ts';
import { isFickle, isSwitch } from './traits.ts';

/** A place where an item may have been dropped, just before an errand that led away. */
interface Spot {
  readonly place: number;
  readonly before: Errand;
}

/** For each item that counts as held, where else it may be. Each is apart from the others. */
type Leavings = (readonly Spot[])[];

/** It stands for every way of choosing among its leavings. */
interface Ramble extends Node {
  readonly left: Leavings;
}

/** The items that must really be in the backpack for an errand. */
function carriedFor(world: World, { done }: Facts, errand: Errand): readonly number[] {
  if (errand.kind === 'cross') return errand.link.without === NONE ? [] : [errand.link.without];
  if (errand.kind === 'eat') return [errand.item];
  const deed = errand.kind === 'deed' ? at(world.deeds, errand.deed) : undefined;
  const needs = deed?.needs ?? [];
  const dark = world.places[errand.place]?.dark;
  const canSee = !dark || done[dark.until] || (deed && lighterOf(world, errand.place) === deed);
  return canSee || needs.includes(dark.without) ? needs : [...needs, dark.without];
}

/** Of several of a kind, the surest to be held are used first. Their leavings are always nested. */
function surestFirst(world: World, facts: Facts, left: Leavings, item: number): number[] {
  const held = at(world.things, item).copies.filter((copy) => facts.where[copy] === HELD);
  if (held.length < 2) return held;
  const sorted = held.map((copy) => at(left, copy)).sort((a, b) => a.length - b.length);
  for (const [index, copy] of held.entries()) left[copy] = at(sorted, index);
  return held;
}

function leavingsAfter(
  world: World,
  { facts, outlook, left: earlier }: Ramble,
  errand: Errand,
): Leavings {
  const left = [...earlier];
  const departs =
    errand.kind === 'cross' ||
    (errand.kind === 'deed' && at(world.deeds, errand.deed).movesTo !== NONE);
  const zone = outlook.zones[facts.place];
  const place =
    departs && !outlook.isForgiving(facts.place)
      ? [errand.place, ...outlook.zones.keys()].find(
          (each) => outlook.zones[each] === zone && canDropIn(world, each),
        )
      : undefined;
  if (place !== undefined) {
    const spot = { place, before: errand };
    for (const item of outlook.stakes.items)
      if (facts.where[item] === HELD) left[item] = [...at(left, item), spot];
  }
  const carried = carriedFor(world, facts, errand);
  for (const item of new Set(carried))
    for (const copy of surestFirst(world, facts, left, item).slice(0, timesIn(carried, item)))
      left[copy] = [];
  return left;
}

const unmissableOf = remembering((_search: Search) => new Recent<boolean>(100_000));

/** Whether every step that can come before an event can be walked back, so that it is never missed. */
function cannotMiss(search: Search, facts: Facts, outlook: Outlook, deed: number): boolean {
  const { world } = search;
  const key = `${deed} ${keyOf(world, { ...facts, health: 0 }, outlook, outlook.zones)}`;
  return unmissableOf(search).get(key, () => {
    search.spend(10 * (world.places.length + outlook.stakes.deeds.length));
    const { links, deeds } = reachOf(
      world,
      facts,
      outlook.stakes.deeds.filter((each) => each !== deed),
    );
    return (
      [...links].every((link) => outlook.hasWayBack(link)) &&
      [...deeds].every((each) => outlook.hasReturn(at(world.deeds, each)))
    );
  });
}

/** Gathers and does only what makes no difference to where a player can get stuck. */
function settle(
  search: Search,
  facts: Facts,
  left: Leavings,
  parent: Ramble | null,
  errands: Errand[],
): Ramble {
  const { world } = search;
  while (true) {
    search.spend(30 + facts.done.length + 2 * facts.where.length);
    const outlook = search.outlookOf(facts);
    const isAtEase = facts.health > 0 && isSafe(world, facts.place);
    const isForgiving = isAtEase && outlook.isForgiving(facts.place);
    const sure = {
      ...facts,
      where: facts.where.map((spot, item) => (left[item]?.length ? GONE : spot)),
    };
    const regions = isForgiving ? outlook.regionsFor(sure.where) : outlook.zones;
    const isNear = ({ place }: Spot): boolean => regions[place] === regions[facts.place];
    if (left.some((spots) => spots.some(isNear))) {
      for (const [item, spots] of left.entries())
        left[item] = spots.filter((spot) => !isNear(spot));
      continue;
    }
    // What is taken from the dark cannot be put back.
    const isFree = ({ place }: Errand): boolean =>
      canDropIn(world, place) || (isForgiving && !outlook.stakes.fitful.has(place));
    const takes = isAtEase ? search.takes(sure, outlook, regions).filter(isFree) : [];
    const harmless =
      isAtEase && takes.length === 0 ? search.deeds(sure, regions, outlook.stakes.harmless) : [];
    const hurried = harmless.find(
      (errand) =>
        isForgiving || (errand.kind === 'deed' && cannotMiss(search, facts, outlook, errand.deed)),
    );
    if (!hurried && takes.length === 0)
      return {
        facts,
        left,
        key: keyOf(world, facts, outlook, regions),
        outlook,
        regions,
        parent,
        errands,
      };
    for (const errand of hurried ? [hurried] : takes) {
      for (const item of carriedFor(world, facts, errand)) surestFirst(world, facts, left, item);
      perform(world, facts, errand);
      errands.push(errand);
    }
  }
}

/** One choice among the leavings from which the game cannot be won, if there is any. */
function stranding(search: Search, facts: Facts, left: Leavings): Leavings | null {
  const where = facts.where.map((spot, item) =>
    left[item]?.length ? search.scattered(at(left, item).map(({ place }) => place)) : spot,
  );
  if (search.canWin({ ...facts, where })) return null;
  const item = left.findIndex((spots) => spots.length > 1);
  if (item < 0) return left;
  for (const spot of at(left, item)) {
    const found = stranding(search, facts, left.with(item, [spot]));
    if (found) return found;
  }
  return null;
}

/** The items that count as held, in an order that is the same for rambles of one key. */
function heldIn(world: World, { facts, left, outlook }: Ramble): number[] {
  return outlook.stakes.items
    .filter((item) => at(world.things, item).copies[0] === item)
    .flatMap((item) => surestFirst(world, facts, left, item));
}

/** The leavings that have been met for each key. */
class Seen {
  private readonly search: Search;
  private readonly merges: boolean;
  private readonly known = new Map<string, Leavings[]>();

  constructor(search: Search, merges: boolean) {
    this.search = search;
    this.merges = merges;
  }

  /** Whether it stands for any state that is new. If so, merging adds the earlier leavings to it. */
  admits(ramble: Ramble): boolean {
    const { left, key, outlook } = ramble;
    const held = heldIn(this.search.world, ramble);
    const earlier = this.known.get(key) ?? [];
    this.search.spend(earlier.length * held.length);
    const { zones } = outlook;
    const isAmong = (spot: Spot, others: readonly Spot[] = []): boolean =>
      others.some((other) => other === spot || zones[other.place] === zones[spot.place]);
    const covers = (other: Leavings): boolean =>
      held.every((item, index) => at(left, item).every((spot) => isAmong(spot, other[index])));
    if (earlier.some(covers)) return false;
    for (const [index, spots] of (this.merges ? (earlier[0] ?? []) : []).entries()) {
      const item = at(held, index);
      left[item] = [...at(left, item), ...spots.filter((spot) => !isAmong(spot, left[item]))];
    }
    this.known.set(key, [held.map((item) => at(left, item)), ...(this.merges ? [] : earlier)]);
    return true;
  }
}

function withDrops(errands: readonly Errand[], left: Leavings): Errand[] {
  return errands.flatMap((errand) => [
    ...left.flatMap(([spot], item): Errand | [] =>
      spot?.before === errand ? { kind: 'drop', item, place: spot.place } : [],
    ),
    errand,
  ]);
}

/** A step that can be taken back for nothing, in a world where no step ahead is final. */
function isIdle(world: World, { facts, outlook }: Ramble, errand: Errand): boolean {
  if (!isSafe(world, facts.place) || !outlook.isForgiving(facts.place)) return false;
  if (errand.kind === 'cross') return isSafe(world, errand.link.to);
  return errand.kind === 'deed' && isSwitch(world, errand.deed) && !isFickle(world, errand.deed);
}

/** Where the player can be next. If an idle step leads to more that is harmless, that stands for the rest. */
function onwardOf(search: Search, ramble: Ramble): Ramble[] {
  const { world } = search;
  const errands = search.options(ramble).filter((errand) => !search.wins(errand));
  const idle = errands.filter((errand) => isIdle(world, ramble, errand));
  const found: Ramble[] = [];
  for (const errand of new Set([...idle, ...errands])) {
    const facts = copyOf(ramble.facts);
    const left = leavingsAfter(world, ramble, errand);
    perform(world, facts, errand);
    if (facts.health === 0) continue;
    const next = settle(search, facts, left, ramble, [errand]);
    if (idle.includes(errand) && next.errands.length > 1) return [next];
    found.push(next);
  }
  return found;
}

function hunt(search: Search, start: Facts, merges: boolean): Errand[] | null {
  const seen = new Seen(search, merges);
  const root = settle(
    search,
    copyOf(start),
    start.where.map(() => []),
    null,
    [],
  );
  seen.admits(root);
  // A merged ramble takes the place of the one with its key that is still waiting.
  const open = new Map<unknown, Ramble>([[root, root]]);
  for (const [name, ramble] of open) {
    open.delete(name);
    for (const next of onwardOf(search, ramble)) {
      if (!seen.admits(next)) continue;
      const stranded = stranding(search, next.facts, next.left);
      if (stranded) return withDrops(errandsTo(next), stranded);
      open.set(merges ? next.key : next, next);
    }
  }
  return null;
}

export function isTrap(search: Search, start: Facts, errands: readonly Errand[]): boolean {
  const { world } = search;
  const facts = copyOf(start);
  search.spend(errands.length * world.places.length);
  return playOut(world, facts, errands) !== null && facts.health > 0 && !search.canWin(facts);
}

/**
 * Errands that leave the player alive and unable to win, or null if there are none. Merging is quick
 * and misses no trap, but may see one that is not there.
 */
export function findTrap(search: Search, start: Facts): Errand[] | null {
  const seeming = hunt(search, start, true);
  return seeming && !isTrap(search, start, seeming) ? hunt(search, start, false) : seeming;
}
