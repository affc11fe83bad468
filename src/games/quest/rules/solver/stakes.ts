import { at } from '../../../../kit/lookup.ts';
import { type Facts, isPending } from '../facts.ts';
import type { Links } from '../links.ts';
import { NONE, type World } from '../world/world.ts';

/** What can still bear on winning. The search leaves everything else alone. */
export interface Stakes {
  readonly deeds: readonly number[];
  readonly items: readonly number[];
  /** Events that only open things up, and that no other event can rule out. */
  readonly harmless: ReadonlySet<number>;
  /** Items that open a way while they are held. */
  readonly passes: ReadonlySet<number>;
  /** Those of them that can never be used up. */
  readonly lastingPasses: readonly number[];
}

function tally(counts: Map<number, number>, keys: readonly number[]): void {
  for (const key of keys) counts.set(key, (counts.get(key) ?? 0) + 1);
}

export function stakesOf(world: World, links: Links, facts: Facts): Stakes {
  const pending = [...world.deeds.keys()].filter((deed) => isPending(world, facts, deed));
  const canHurt =
    world.places.some(({ danger }) => danger !== null) ||
    world.deeds.some(({ hurts }) => hurts > 0);
  const isFood = (thing: number): boolean => canHurt && at(world.things, thing).heals > 0;
  const users = new Map<number, number[]>();
  for (const deed of pending) {
    for (const item of at(world.deeds, deed).usesUp)
      users.set(item, [...(users.get(item) ?? []), deed]);
  }

  const passes = new Set<number>();
  const deeds = new Set<number>();
  const things = new Set<number>();
  const addDeed = (deed: number): void => {
    if (deed !== NONE && isPending(world, facts, deed)) deeds.add(deed);
  };
  const addThing = (thing: number): void => {
    if (thing === NONE || things.has(thing)) return;
    things.add(thing);
    const { shownBy, hiddenBy } = at(world.things, thing);
    for (const deed of [...shownBy, ...hiddenBy, ...(users.get(thing) ?? [])]) addDeed(deed);
  };
  for (const each of links) {
    for (const { until, without, through } of each) {
      addDeed(until);
      addThing(through);
      addThing(without);
      if (without !== NONE) passes.add(without);
    }
  }
  for (const item of facts.where.keys()) if (isFood(item)) addThing(item);
  for (const deed of pending) {
    const { wins, hurts, heals, movesTo } = at(world.deeds, deed);
    if (wins || hurts > 0 || movesTo !== NONE || (canHurt && heals > 0)) addDeed(deed);
  }
  const wanted = new Map<number, number>();
  const rulings = new Set<number>();
  for (const deed of deeds) {
    const { after, unless, needs, present } = at(world.deeds, deed);
    for (const other of [...after, ...unless]) addDeed(other);
    for (const thing of [...needs, ...present]) addThing(thing);
    for (const other of unless) rulings.add(other);
    tally(wanted, [...needs, ...present]);
  }

  const isHarmless = (index: number): boolean => {
    const deed = at(world.deeds, index);
    const byOthers = (list: readonly number[] = []): boolean =>
      list.some((other) => other !== index && deeds.has(other));
    const isWantedElsewhere = (thing: number): boolean => {
      const own = deed.needs.includes(thing) || deed.present.includes(thing) ? 1 : 0;
      const opensWay = passes.has(thing) || at(world.things, thing).leadsTo !== NONE;
      return opensWay || (wanted.get(thing) ?? 0) > own;
    };
    const costs = deed.hurts > 0 || deed.movesTo !== NONE || (canHurt && deed.heals > 0);
    const spoils = rulings.has(index) || [...deed.usesUp, ...deed.hides].some(isWantedElsewhere);
    const canBeSpoilt =
      byOthers(deed.unless) ||
      deed.needs.some((item) => isFood(item) || byOthers(users.get(item))) ||
      deed.present.some((thing) => byOthers(at(world.things, thing).hiddenBy)) ||
      [...deed.gives, ...deed.shows].some((thing) => byOthers(at(world.things, thing).shownBy));
    return !deed.wins && !costs && !spoils && !canBeSpoilt;
  };

  const inOrder = (set: Iterable<number>): number[] => [...set].sort((a, b) => a - b);
  return {
    deeds: inOrder(deeds),
    items: inOrder(things).filter((thing) => thing < world.itemCount),
    harmless: new Set([...deeds].filter(isHarmless)),
    passes,
    lastingPasses: inOrder(passes).filter((item) => !users.has(item) && !isFood(item)),
  };
}
