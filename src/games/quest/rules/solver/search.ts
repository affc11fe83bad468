import { at } from '../../../../kit/lookup.ts';
import { copiesAt, copyOf, type Facts, isGuarded, isLit } from '../facts.ts';
import { linksOf } from '../links.ts';
import { HELD, NONE, type World } from '../world/world.ts';
import { type Errand, isPossible, perform } from './errands.ts';
import { Outlook } from './outlook.ts';
import { unheededOf } from './traits.ts';

export class OutOfBudget extends Error {}

/** A state that stands for all those that differ from it only by what can be undone for nothing. */
export interface Node {
  readonly facts: Facts;
  readonly key: string;
  readonly outlook: Outlook;
  readonly regions: readonly number[];
  readonly parent: Node | null;
  /** What led here from the parent. */
  readonly errands: readonly Errand[];
}

export function errandsTo(node: Node | null): Errand[] {
  const stretches: (readonly Errand[])[] = [];
  for (let each = node; each; each = each.parent) stretches.push(each.errands);
  return stretches.reverse().flat();
}

/** In `where`, this and all below it stand for an item that is in one of several places. */
const SCATTERED = -10;

/** A character for each number, which is far quicker to make and compare than digits. */
export function keyOf(
  world: World,
  { place, health, where }: Facts,
  outlook: Outlook,
  regions: readonly number[],
): string {
  const spotOf = (item: number): number => {
    const spot = at(where, item);
    if (spot < 0) return spot;
    return at(world.places, spot).dark ? world.places.length + spot : at(outlook.zones, spot);
  };
  const spots: number[] = [];
  for (const item of outlook.stakes.items) {
    const { copies } = at(world.things, item);
    if (copies.length === 1) spots.push(spotOf(item));
    else if (copies[0] === item) spots.push(...copies.map(spotOf).sort((a, b) => a - b));
  }
  return outlook.name + String.fromCharCode(at(regions, place), ...spots, health);
}

/** The reduced states of one world. It stops on a count of work, and never on a clock. */
export class Search {
  readonly world: World;
  /** Every event that has happened, and the most of each item held, in some state reached. */
  readonly everDone = new Set<number>();
  readonly everHeld = new Map<number, number>();
  /** The work that is left. */
  budget: number;
  private readonly outlooks = new Map<string, Outlook>();
  /** For a key without its hearts, the fewest that are known to be enough. More never do harm. */
  private readonly winnable = new Map<string, number>();
  private readonly scatterings: (readonly number[])[] = [];
  private readonly codes = new Map<string, number>();

  constructor(world: World, budget: number) {
    this.world = world;
    this.budget = budget;
  }

  readonly spend = (work: number): void => {
    this.budget -= work;
    if (this.budget < 0) throw new OutOfBudget();
  };

  /** What stands in `where` for an item that could be in any of these places, or is held if there are none. */
  scattered(places: readonly number[]): number {
    if (places.length < 2) return places[0] ?? HELD;
    const key = places.join();
    if (!this.codes.has(key)) this.codes.set(key, SCATTERED - this.scatterings.push(places) + 1);
    return this.codes.get(key) ?? SCATTERED;
  }

  /** Does the errands, then gathers what lies about and does what is harmless, as a careful player would. */
  private settle(from: Facts, parent: Node | null, first: readonly Errand[]): Node {
    const { world } = this;
    const facts = copyOf(from);
    const errands: Errand[] = [];
    let known = parent?.outlook;
    const run = (errand: Errand): void => {
      if (errand.kind === 'deed') known = undefined;
      perform(world, facts, errand);
      errands.push(errand);
    };
    for (const errand of first) run(errand);
    while (true) {
      this.spend(30 + facts.done.length + facts.where.length);
      known ??= this.outlookOf(facts);
      const outlook = known;
      const regions = outlook.regionsFor(facts.where);
      if (this.scatterings.length > 0 && this.comb(facts, regions)) continue;
      const takes = facts.health > 0 ? this.takes(facts, outlook, regions) : [];
      const [harmless] =
        takes.length === 0 && facts.health > 0
          ? this.deeds(facts, regions, outlook.stakes.harmless)
          : [];
      if (harmless) run(harmless);
      for (const take of takes) run(take);
      if (harmless || takes.length > 0) continue;
      return {
        facts,
        key: keyOf(world, facts, outlook, regions),
        outlook,
        regions,
        parent,
        errands,
      };
    }
  }

  /** A scattered item is taken to be in the last of its places to be reached. True if any is nearer now. */
  private comb({ place, where }: Facts, regions: readonly number[]): boolean {
    let isChanged = false;
    for (const [item, code] of where.entries()) {
      const places = code > SCATTERED ? undefined : this.scatterings[SCATTERED - code];
      if (!places?.some((each) => regions[each] === regions[place])) continue;
      where[item] = this.scattered(places.filter((each) => regions[each] !== regions[place]));
      isChanged = true;
    }
    return isChanged;
  }

  /** What can be done next that cannot simply be undone. */
  options({ facts, outlook, regions }: Pick<Node, 'facts' | 'outlook' | 'regions'>): Errand[] {
    const { world } = this;
    const region = regions[facts.place];
    const meals = outlook.stakes.items
      .filter(
        (item) => at(world.things, item).heals > 0 && at(world.things, item).copies[0] === item,
      )
      .map((item): Errand => ({ kind: 'eat', item, place: NONE }))
      .filter((errand) => isPossible(world, facts, errand));
    const crossings = new Map<string, Errand>();
    this.spend(regions.length);
    for (const [place, links] of linksOf(world).entries()) {
      if (regions[place] !== region) continue;
      for (const link of links) {
        const errand: Errand = { kind: 'cross', link, place };
        if (regions[link.to] === region || !isPossible(world, facts, errand)) continue;
        crossings.set(`${regions[link.to]} ${link.without}`, errand);
      }
    }
    const deeds = this.deeds(facts, regions, outlook.stakes.deeds);
    return [...deeds, ...this.takes(facts, outlook, regions), ...crossings.values(), ...meals];
  }

  wins(errand: Errand): boolean {
    return errand.kind === 'deed' && at(this.world.deeds, errand.deed).wins;
  }

  /** The errands that win with the fewest steps that cannot be undone, or null if none do. */
  plan(facts: Facts): Errand[] | null {
    const found = this.hunt(facts, 'widest');
    return found && [...errandsTo(found.node), ...found.last];
  }

  canWin(facts: Facts): boolean {
    const found = this.hunt(facts, 'deepest');
    for (let node = found?.node ?? null; node; node = node.parent) {
      if (!this.isWinnable(node)) this.winnable.set(node.key.slice(0, -1), node.facts.health);
    }
    return found !== null;
  }

  /** Any way to win, found sooner than the shortest would be. */
  anyPlan(facts: Facts): Errand[] | null {
    this.winnable.clear();
    const found = this.hunt(facts, 'deepest');
    return found && [...errandsTo(found.node), ...found.last];
  }

  private isWinnable({ key, facts }: Node): boolean {
    return facts.health >= (this.winnable.get(key.slice(0, -1)) ?? Number.POSITIVE_INFINITY);
  }

  private hunt(from: Facts, order: 'widest' | 'deepest'): { node: Node; last: Errand[] } | null {
    const root = this.settle(from, null, []);
    const seen = new Set([root.key]);
    const open = [root];
    for (let head = 0; head < open.length; ) {
      const node = (order === 'widest' ? open[head++] : open.pop()) ?? root;
      if (order === 'deepest' && this.isWinnable(node)) return { node, last: [] };
      // Only a world that cannot be won needs the record, and it has no state that is winnable.
      if (order === 'deepest' && this.winnable.size === 0) this.record(node.facts);
      const options = this.options(node);
      const win = options.find((errand) => this.wins(errand));
      if (win) return { node, last: [win] };
      for (const errand of order === 'widest' ? options : options.reverse()) {
        const next = this.settle(node.facts, node, [errand]);
        if (next.facts.health === 0 && errand.kind === 'deed') this.everDone.add(errand.deed);
        if (next.facts.health === 0 || seen.has(next.key)) continue;
        if (this.isWinnable(next)) return { node: next, last: [] };
        seen.add(next.key);
        open.push(next);
      }
    }
    return null;
  }

  private record(facts: Facts): void {
    for (const [deed, done] of facts.done.entries()) if (done) this.everDone.add(deed);
    for (const item of facts.where.keys()) {
      const held = copiesAt(this.world, facts, item, HELD).length;
      if (held > (this.everHeld.get(item) ?? 0)) this.everHeld.set(item, held);
    }
  }

  outlookOf(facts: Facts): Outlook {
    const done = [...facts.done];
    for (const deed of unheededOf(this.world)) done[deed] = 0;
    const key = String.fromCharCode(...done);
    const outlook =
      this.outlooks.get(key) ??
      new Outlook(`${this.outlooks.size} `, this.world, facts, this.spend);
    this.outlooks.set(key, outlook);
    return outlook;
  }

  takes(facts: Facts, outlook: Outlook, regions: readonly number[]): Errand[] {
    const { world } = this;
    return outlook.stakes.items
      .filter(
        (item) =>
          at(facts.where, item) >= 0 && regions[at(facts.where, item)] === regions[facts.place],
      )
      .filter(
        (item) => isLit(world, facts, at(facts.where, item)) && !isGuarded(world, facts, item),
      )
      .map((item) => ({ kind: 'take', item, place: at(facts.where, item) }));
  }

  deeds(facts: Facts, regions: readonly number[], among: Iterable<number>): Errand[] {
    return [...among]
      .sort((a, b) => a - b)
      .map((deed): Errand => ({ kind: 'deed', deed, place: at(this.world.deeds, deed).at }))
      .filter(({ place }) => place === NONE || regions[place] === regions[facts.place])
      .filter((errand) => isPossible(this.world, facts, errand));
  }
}
