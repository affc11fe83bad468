import { at } from '../../../../kit/lookup.ts';
import { copyOf, type Facts, isSafe } from '../facts.ts';
import { linksOf } from '../links.ts';
import { HELD, NONE, type World } from '../world/world.ts';
import { type Errand, isPossible, perform } from './errands.ts';
import { Outlook } from './outlook.ts';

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

/** A careful player keeps all that may help. A careless one may leave anything anywhere. */
type Player = 'careful' | 'careless';

export function errandsTo(node: Node | null): Errand[] {
  const stretches: (readonly Errand[])[] = [];
  for (let each = node; each; each = each.parent) stretches.push(each.errands);
  return stretches.reverse().flat();
}

/** A character for each number, which is far quicker to make and compare than digits. */
function keyOf(
  { place, health, where }: Facts,
  outlook: Outlook,
  regions: readonly number[],
): string {
  const spots = outlook.stakes.items.map((item) => {
    const spot = at(where, item);
    return spot < 0 ? spot : at(outlook.zones, spot);
  });
  return outlook.name + String.fromCharCode(at(regions, place), health, ...spots);
}

/** The reduced states of one world. It stops on a count of work, and never on a clock. */
export class Search {
  readonly world: World;
  /** Every event that has happened, and item been held, in some state reached. */
  readonly everDone = new Set<number>();
  readonly everHeld = new Set<number>();
  private budget: number;
  private readonly outlooks = new Map<string, Outlook>();
  private readonly winnable = new Set<string>();

  constructor(world: World, budget: number) {
    this.world = world;
    this.budget = budget;
  }

  readonly spend = (work: number): void => {
    this.budget -= work;
    if (this.budget < 0) throw new OutOfBudget();
  };

  /** Does the errands, then gathers what lies about and does what is harmless, as far as is sound. */
  settle(from: Facts, parent: Node | null, first: readonly Errand[], player: Player): Node {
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
      const careful = player === 'careful';
      const mayGather = careful || isSafe(world, facts.place);
      const mayHurry = careful || (mayGather && outlook.isForgiving(facts.place));
      const regions = mayHurry ? outlook.regionsFor(facts.where) : outlook.zones;
      const takes = mayGather && facts.health > 0 ? this.takes(facts, outlook, regions) : [];
      const [harmless] =
        mayHurry && takes.length === 0 && facts.health > 0
          ? this.deeds(facts, regions, outlook.stakes.harmless)
          : [];
      if (harmless) run(harmless);
      for (const take of takes) run(take);
      if (harmless || takes.length > 0) continue;
      const key = keyOf(facts, outlook, regions);
      return { facts, key, outlook, regions, parent, errands };
    }
  }

  /** What can be done next that cannot simply be undone. */
  options({ facts, outlook, regions }: Node): Errand[] {
    const { world } = this;
    const region = regions[facts.place];
    const meals = outlook.stakes.items
      .filter((item) => at(world.things, item).heals > 0)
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
    for (let node = found?.node ?? null; node; node = node.parent) this.winnable.add(node.key);
    return found !== null;
  }

  /** Any way to win, found sooner than the shortest would be. */
  anyPlan(facts: Facts): Errand[] | null {
    this.winnable.clear();
    const found = this.hunt(facts, 'deepest');
    return found && [...errandsTo(found.node), ...found.last];
  }

  private hunt(from: Facts, order: 'widest' | 'deepest'): { node: Node; last: Errand[] } | null {
    const root = this.settle(from, null, [], 'careful');
    const seen = new Set([root.key]);
    const open = [root];
    for (let head = 0; head < open.length; ) {
      const node = (order === 'widest' ? open[head++] : open.pop()) ?? root;
      if (order === 'deepest' && this.winnable.has(node.key)) return { node, last: [] };
      for (const [deed, done] of node.facts.done.entries()) if (done) this.everDone.add(deed);
      for (const [item, where] of node.facts.where.entries())
        if (where === HELD) this.everHeld.add(item);
      const options = this.options(node);
      const win = options.find((errand) => this.wins(errand));
      if (win) return { node, last: [win] };
      for (const errand of order === 'widest' ? options : options.reverse()) {
        const next = this.settle(node.facts, node, [errand], 'careful');
        if (next.facts.health === 0 && errand.kind === 'deed') this.everDone.add(errand.deed);
        if (next.facts.health === 0 || seen.has(next.key)) continue;
        seen.add(next.key);
        open.push(next);
      }
    }
    return null;
  }

  private outlookOf(facts: Facts): Outlook {
    const key = facts.done.join('');
    const outlook =
      this.outlooks.get(key) ??
      new Outlook(`${this.outlooks.size} `, this.world, facts, this.spend);
    this.outlooks.set(key, outlook);
    return outlook;
  }

  private takes(facts: Facts, outlook: Outlook, regions: readonly number[]): Errand[] {
    return outlook.stakes.items
      .filter(
        (item) =>
          at(facts.where, item) >= 0 && regions[at(facts.where, item)] === regions[facts.place],
      )
      .map((item) => ({ kind: 'take', item, place: at(facts.where, item) }));
  }

  private deeds(facts: Facts, regions: readonly number[], among: Iterable<number>): Errand[] {
    return [...among]
      .sort((a, b) => a - b)
      .map((deed): Errand => ({ kind: 'deed', deed, place: at(this.world.deeds, deed).at }))
      .filter(({ place }) => place === NONE || regions[place] === regions[facts.place])
      .filter((errand) => isPossible(this.world, facts, errand));
  }
}
