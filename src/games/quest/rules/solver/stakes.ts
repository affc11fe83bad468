import { at } from '../../../../kit/lookup.ts';
import type { Facts } from '../facts.ts';
import type { Link, Links } from '../links.ts';
import { NONE, type World } from '../world/world.ts';
import { isFickle, isSwitch, recurs } from './traits.ts';

/** What can still bear on winning. The search leaves everything else alone. */
export interface Stakes {
  readonly deeds: readonly number[];
  readonly items: readonly number[];
  /** Events that only open things up, and that no other event can rule out. */
  readonly harmless: ReadonlySet<number>;
  /** Items that open a way or light a place while they are held, and can never be used up. */
  readonly lastingPasses: readonly number[];
  /** Dark places that could be lit at one time and not at a later one. */
  readonly fitful: ReadonlySet<number>;
}

/** It could still change something, now or once a switch has been turned. */
export function mayHappen(world: World, { done }: Facts, deed: number): boolean {
  const { unless, off } = at(world.deeds, deed);
  if (done[deed] && off === null && !recurs(at(world.deeds, deed))) return false;
  return !unless.some((other) => done[other] && !isSwitch(world, other));
}

function tally(counts: Map<number, number>, keys: readonly number[]): void {
  for (const key of new Set(keys)) counts.set(key, (counts.get(key) ?? 0) + 1);
}

export function stakesOf(world: World, links: Links, facts: Facts): Stakes {
  const pending = [...world.deeds.keys()].filter((deed) => mayHappen(world, facts, deed));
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
    if (deed !== NONE && mayHappen(world, facts, deed)) deeds.add(deed);
  };
  const addThing = (thing: number): void => {
    if (thing === NONE || things.has(thing)) return;
    things.add(thing);
    const { shownBy, hiddenBy, takenBy, copies } = at(world.things, thing);
    for (const deed of [...shownBy, ...hiddenBy, ...takenBy, ...(users.get(thing) ?? [])])
      addDeed(deed);
    for (const copy of copies) addThing(copy);
  };
  const rulings = new Set<number>();
  const addGate = ({ until, without }: Pick<Link, 'until' | 'without'>): void => {
    addDeed(until);
    addThing(without);
    if (without !== NONE) passes.add(without);
  };
  for (const each of links) {
    for (const link of each) {
      addGate(link);
      addThing(link.through);
      addDeed(link.unless);
      rulings.add(link.unless);
    }
  }
  for (const { dark } of world.places) if (dark) addGate(dark);
  for (const item of facts.where.keys()) if (isFood(item)) addThing(item);
  for (const deed of pending) {
    const { wins, loses, hurts, heals, movesTo } = at(world.deeds, deed);
    if (loses) continue;
    if (wins || hurts > 0 || movesTo !== NONE || (canHurt && heals > 0)) addDeed(deed);
  }
  const wanted = new Map<number, number>();
  for (const deed of deeds) {
    const { after, unless, needs, present, takes, loses } = at(world.deeds, deed);
    for (const other of [...after, ...unless]) addDeed(other);
    // A bad ending is never worth reaching, and matters only for the item that it guards.
    if (loses) continue;
    for (const thing of [...needs, ...present, takes]) addThing(thing);
    for (const other of unless) rulings.add(other);
    tally(wanted, [...needs, ...present]);
  }

  const inOrder = (set: Iterable<number>): number[] => [...set].sort((a, b) => a - b);
  const lastingPasses = inOrder(passes).filter(
    (item) => !users.has(item) && !isFood(item) && at(world.things, item).copies.length === 1,
  );
  const fitful = new Set<number>();
  for (const [place, { dark }] of world.places.entries()) {
    const isSteady = !dark || dark.without === NONE || lastingPasses.includes(dark.without);
    if (!isSteady || isFickle(world, dark?.until ?? NONE)) fitful.add(place);
  }
  const hasFickle = (list: readonly number[]): boolean =>
    list.some((each) => isFickle(world, each));
  const isEndless = (item: number): boolean =>
    at(world.things, item).copies.some((copy) =>
      at(world.things, copy).shownBy.some((each) => at(world.deeds, each).repeats),
    );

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
      byOthers(world.things[deed.takes]?.takenBy) ||
      fitful.has(deed.at) ||
      hasFickle([
        ...deed.after,
        ...deed.present.flatMap((thing) => at(world.things, thing).shownBy),
      ]) ||
      deed.needs.some((item) => isFood(item) || byOthers(users.get(item))) ||
      deed.present.some((thing) => byOthers(at(world.things, thing).hiddenBy)) ||
      deed.shows.some((thing) => byOthers(at(world.things, thing).shownBy)) ||
      deed.gives.some((item) => {
        const { copies, shownBy } = at(world.things, item);
        return copies.length > 1 ? isEndless(item) : byOthers(shownBy);
      });
    const isOnce = deed.off === null && !recurs(deed);
    const isRefilled = deed.usesUp.some(isEndless);
    return !deed.wins && !costs && !spoils && !canBeSpoilt && isOnce && !isRefilled;
  };

  const open = inOrder(deeds).filter((deed) => !at(world.deeds, deed).loses);
  return {
    deeds: open,
    items: inOrder(things).filter((thing) => thing < world.itemCount),
    harmless: new Set(open.filter(isHarmless)),
    lastingPasses,
    fitful,
  };
}
