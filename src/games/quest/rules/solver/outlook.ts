import { at } from '../../../../kit/lookup.ts';
import { Recent, remembering } from '../../../../kit/memo.ts';
import { type Facts, isSafe, isShowing } from '../facts.ts';
import { type Link, type Links, linksOf } from '../links.ts';
import { type Deed, HELD, NONE, type World } from '../world/world.ts';
import { mayHappen, type Stakes, stakesOf } from './stakes.ts';
import { isFickle, isSwitch } from './traits.ts';
import { zonesOf } from './zones.ts';

interface Groundwork {
  readonly stakes: Stakes;
  readonly regions: Map<string, readonly number[]>;
}

/** One hint goes over much the same ground as the last. The work is counted all the same. */
const groundworkOf = remembering((_world: World) => new Recent<Groundwork>(4000));

/** What follows from which events have happened, whatever the player holds and wherever they are. */
export class Outlook {
  /** Tells it from the other outlooks of one search. */
  readonly name: string;
  readonly stakes: Stakes;
  /** Places that the player can walk between for nothing, for ever, with an empty backpack. */
  readonly zones: readonly number[];
  private readonly world: World;
  private readonly links: Links;
  private readonly facts: Facts;
  private readonly spend: (work: number) => void;
  private readonly groundwork: Groundwork;
  private readonly regions = new Map<string, readonly number[]>();
  private readonly forgiving = new Map<number, boolean>();

  constructor(name: string, world: World, facts: Facts, spend: (work: number) => void) {
    this.name = name;
    this.world = world;
    this.links = linksOf(world);
    this.facts = { ...facts, done: facts.done.slice() };
    this.spend = spend;
    this.groundwork = groundworkOf(world).get(String.fromCharCode(...facts.done), () => ({
      stakes: stakesOf(world, this.links, this.facts),
      regions: new Map(),
    }));
    this.stakes = this.groundwork.stakes;
    this.zones = this.regionsWith([]);
    spend(20 * world.deeds.length);
  }

  /** The same as `zones` for a player who keeps hold of the items that open ways. */
  regionsFor(where: readonly number[]): readonly number[] {
    return this.regionsWith(this.stakes.lastingPasses.filter((item) => where[item] === HELD));
  }

  /** Open now and for ever, and free of danger. */
  isFree(link: Link, passes: readonly number[]): boolean {
    const { world, facts } = this;
    if (!isSafe(world, link.to)) return false;
    if (link.through !== NONE) {
      const { shownBy, hiddenBy } = at(world.things, link.through);
      const mayClose =
        hiddenBy.some((deed) => mayHappen(world, facts, deed)) ||
        shownBy.some((deed) => isSwitch(world, deed));
      return !mayClose && isShowing(world, facts, link.through);
    }
    if (this.mayShut(link) || (link.until !== NONE && !facts.done[link.until])) return false;
    return link.without === NONE || passes.includes(link.without);
  }

  /**
   * Whether every step from here on can be walked back, at the cost of a heart at most. Nothing
   * can then be left behind for good, and no harmless event can be missed.
   */
  isForgiving(place: number): boolean {
    const zone = at(this.zones, place);
    const answer = this.forgiving.get(zone) ?? this.everyStepReturns(place);
    this.forgiving.set(zone, answer);
    return answer;
  }

  /** Whether an event has shut it, or could once it is open. */
  private mayShut({ until, unless }: Link): boolean {
    const { world, facts } = this;
    return (
      isSwitch(world, until) ||
      (unless !== NONE && (facts.done[unless] === 1 || mayHappen(world, facts, unless)))
    );
  }

  private regionsWith(passes: readonly number[]): readonly number[] {
    const key = passes.join();
    let regions = this.regions.get(key);
    if (!regions) {
      this.spend(10 * this.links.length);
      regions =
        this.groundwork.regions.get(key) ??
        zonesOf(this.links, (link) => this.isFree(link, passes));
      this.groundwork.regions.set(key, regions);
      this.regions.set(key, regions);
    }
    return regions;
  }

  /** A dangerous place belongs to the zone that the player can step out into. */
  private shoreOf(place: number): number {
    const out = isSafe(this.world, place)
      ? undefined
      : at(this.links, place).find((link) => this.isFree(link, []));
    return at(this.zones, out?.to ?? place);
  }

  hasWayBack(link: Link): boolean {
    const { world, links, stakes } = this;
    if (this.shoreOf(link.from) === this.shoreOf(link.to)) return true;
    if (link.through !== NONE || !isSafe(world, link.from) || !isSafe(world, link.to)) return false;
    if (isFickle(world, link.until)) return false;
    if (link.unless !== NONE && (!isSwitch(world, link.unless) || isFickle(world, link.unless)))
      return false;
    if (link.without !== NONE && !stakes.lastingPasses.includes(link.without)) return false;
    return at(links, link.to).some(
      ({ to, through, until, unless, without }) =>
        to === link.from &&
        through === NONE &&
        until === link.until &&
        unless === link.unless &&
        without === link.without,
    );
  }

  /** Whether the player can walk back from where an event takes them. */
  hasReturn({ at: place, movesTo }: Deed): boolean {
    return movesTo === NONE || (place !== NONE && this.shoreOf(place) === this.shoreOf(movesTo));
  }

  private everyStepReturns(start: number): boolean {
    this.spend(5 * this.links.length);
    const ahead = new Set([start]);
    for (const place of ahead) {
      for (const link of at(this.links, place)) {
        if (!this.hasWayBack(link)) return false;
        ahead.add(link.to);
      }
    }
    return this.stakes.deeds.every((index) => {
      const deed = at(this.world.deeds, index);
      return this.hasReturn(deed) || (deed.at !== NONE && !ahead.has(deed.at));
    });
  }
}
