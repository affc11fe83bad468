import { at } from '../../../../kit/lookup.ts';
import type { FoeId } from '../../content/deep/foe.ts';
import type { Craft } from '../../content/deep/spells.ts';
import type { Table } from '../../content/deep/table.ts';
import type { Event } from '../../rules/deep/events.ts';
import type { Input, Scene } from '../../rules/deep/types.ts';
import type { DoorView, Heard, View } from '../../rules/deep/view-types.ts';
import { Atlas, hasFoes, type Route, type Spot } from './atlas.ts';
import { heroOf } from './tactics.ts';
import { Judge } from './worth.ts';

/** What each thing that can be heard is worth going in for, in HP. */
const PRIZES: Readonly<Record<Heard['of'], number>> = {
  feature: 12,
  scroll: 7,
  potion: 7,
  spring: 6,
  key: 1,
  stairs: 0,
  foe: 0,
};
const STEP_TOWARDS_THE_STAIRS = 3;

interface Way {
  readonly route: Route;
  readonly door: DoorView;
  readonly cost: number;
  readonly hpLost: number;
  readonly prize: number;
  /** Cast before the door is taken, or in place of that. */
  readonly craft?: Craft;
}

function best<Item>(items: readonly Item[], score: (item: Item) => number): Item | undefined {
  const scores = items.map(score);
  return items[scores.indexOf(Math.max(...scores))];
}

/** Chooses doors, offers and potions between fights, from what it has heard. */
export class Explorer {
  protected readonly table: Table;
  protected readonly judge: Judge;
  protected readonly atlas = new Atlas();
  protected here!: Spot;
  private depth = 0;
  private hasClearedStairs = false;
  /** Rooms whose offers it has weighed again with the stairs clear, or for the boss. */
  private reconsidered = new Set<Scene>();

  constructor(table: Table) {
    this.table = table;
    this.judge = new Judge(table);
  }

  note(view: View, events: readonly Event[]): void {
    this.here = this.atlas.note(view, events);
    this.depth = view.floor - 1;
    const isClear = view.holds === 'stairs' && view.offers.length > 0;
    if (events.some(({ kind }) => kind === 'descended') || (isClear && !this.hasClearedStairs)) {
      this.hasClearedStairs = isClear;
      this.reconsidered.clear();
    }
  }

  private hasBoss({ floor }: View): boolean {
    return at(this.table.floors, floor - 1).boss !== undefined;
  }

  mpPrice(view: View): number {
    const isLastOfPurse = this.table.stairsRefill || view.floor === view.floors;
    if (isLastOfPurse && (this.hasClearedStairs || view.scene === 'stairs'))
      return this.table.mpToMend > 0 ? 0.4 : 0.1;
    return this.hasBoss(view) ? 1.6 : 1;
  }

  /** Where any foe may be an imitator, it expects a middling lair of the floor. */
  private usualLair(): FoeId[] {
    const { leaders, seconds, pairs } = at(this.table.floors, this.depth);
    const leader = at(leaders, leaders.length >> 1);
    return pairs >= 0.4 ? [leader, at(seconds, 0)] : [leader];
  }

  protected foesBehind({ heard }: DoorView): FoeId[] {
    const { pools, foes, isMasked } = this.table;
    if (isMasked && heard.some(({ of, hasEcho }) => of === 'foe' && hasEcho))
      return this.usualLair();
    return heard.flatMap(({ sound, of, hasEcho }) => {
      const makes = (id: FoeId): boolean =>
        hasEcho ? foes[id].imitates === of : foes[id].sound === sound;
      return [...pools.enemies, ...pools.bosses].find(makes) ?? [];
    });
  }

  private spellFor(view: View, craft: Craft): View['spells'][number] | undefined {
    return view.spells.find((spell) => spell.craft === craft && spell.cost <= view.mp);
  }

  private waysThrough(view: View, route: Route, door: DoorView): Way[] {
    const price = this.mpPrice(view);
    const isStairs = door.heard.some(({ of }) => of === 'stairs');
    const isAsleep = door.heard.some((heard) => heard.isAsleep);
    const foes = this.foesBehind(door);
    const prize = door.heard.reduce((sum, { of }) => sum + PRIZES[of], 1);
    const by = (craft: Craft | undefined, fights: boolean, sleeps: boolean): Way[] => {
      const spell = craft && this.spellFor(view, craft);
      if (craft && !spell) return [];
      const hero = { ...heroOf(view), mp: view.mp - (spell?.cost ?? 0) };
      const plan =
        fights && foes.length > 0 ? this.judge.trial(hero, foes, price, view, sleeps) : undefined;
      const cost = (plan?.cost ?? 0) + (spell?.cost ?? 0) * price;
      return [{ route, door, prize, craft, cost, hpLost: plan ? this.judge.hpLost(plan) : 0 }];
    };
    if (door.way === 'wall') return by('dig', true, isAsleep);
    if (door.way === 'locked') return by(view.keys > 0 ? undefined : 'unlock', true, isAsleep);
    const canTrick = foes.length > 0 && !isAsleep && !door.heard.some(({ hasEcho }) => hasEcho);
    const canLure =
      canTrick &&
      !isStairs &&
      door.hasDraught &&
      !door.been &&
      !this.hasClearedStairs &&
      view.sleepers.length === 0;
    return [
      ...by(undefined, true, isAsleep),
      ...(canTrick ? by('lull', true, true) : []),
      ...(canLure ? by('lure', false, false) : []),
    ];
  }

  private ways(view: View, routes: readonly Route[]): Way[] {
    return routes.flatMap((route) =>
      route.spot.doors
        .filter(
          (door) =>
            door.way !== 'rock' &&
            (!this.atlas.behind(route.spot, door) || (hasFoes(door) && door.way !== 'wall')),
        )
        .flatMap((door) => this.waysThrough(view, route, door)),
    );
  }

  private follow({ route, door, craft }: Way, view: View): Input {
    if (route.first) return { verb: 'walk', door: route.first };
    const spell = craft && this.spellFor(view, craft);
    return spell
      ? { verb: 'cast', spell: spell.id, door: door.direction }
      : { verb: 'walk', door: door.direction };
  }

  /** The best of this room's offers, if it is worth at least this much. */
  protected bestOffer(view: View, least: number): Input | undefined {
    const worth = (input: Input): number =>
      input.verb === 'take'
        ? this.judge.offerWorth(view, at(view.offers, input.index), input.spell, this.mpPrice(view))
        : 0;
    const takes = view.moves.filter(({ input, shut }) => input.verb === 'take' && !shut);
    const input = best(takes, (move) => worth(move.input))?.input;
    return input && worth(input) >= least ? input : undefined;
  }

  private potionMove(view: View): Input | undefined {
    const isFull = view.holds === 'potion' && view.sleepers.length === 0;
    for (const { noise, known } of view.potions) {
      if (!known) {
        const canSpare =
          view.mp >= this.table.studyCost && (this.hasClearedStairs || view.mp > view.maxMp * 0.6);
        if (canSpare) return { verb: 'study', noise };
        if (isFull) return { verb: 'drink', noise };
        continue;
      }
      const { kind } = at(known.effects, 0);
      const heals =
        kind === 'hp' && (isFull || view.hp < view.maxHp / 4) && view.maxHp - view.hp >= 8;
      if (
        heals ||
        kind === 'maxHp' ||
        kind === 'maxMp' ||
        (kind === 'keen' && (isFull || !this.hasClearedStairs))
      )
        return { verb: 'drink', noise };
    }
    return undefined;
  }

  /** Before the stairs or their guard, it goes back once to each offer that it passed over. */
  private lastRound(view: View, routes: readonly Route[]): Input | undefined {
    const route = routes.find(
      ({ spot }) =>
        spot.holds !== 'stairs' && spot.offers.length > 0 && !this.reconsidered.has(spot.scene),
    );
    if (!route) return undefined;
    if (route.first) return { verb: 'walk', door: route.first };
    this.reconsidered.add(view.scene);
    return this.bestOffer(view, 0.5) ?? this.lastRound(view, routes);
  }

  next(view: View): Input {
    const { hp, maxHp, holds, sleepers } = view;
    const now = this.potionMove(view) ?? (holds === 'stairs' ? undefined : this.bestOffer(view, 5));
    if (now) return now;
    if (sleepers.length > 0) return { verb: 'ambush' };
    const ears = this.spellFor(view, 'keen');
    if (ears && !view.isKeen && !this.hasClearedStairs) return { verb: 'cast', spell: ears.id };

    const routes = this.atlas.routes(this.here);
    const ways = this.ways(view, routes);
    const reserve = maxHp * (this.hasClearedStairs ? 0.5 : this.hasBoss(view) ? 0.85 : 0.65);
    const isStairs = ({ door }: Way): boolean => door.heard.some(({ of }) => of === 'stairs');
    const detours = ways.filter(
      (way) =>
        way.prize > way.cost &&
        way.craft !== 'lure' &&
        (way.hpLost <= 0 || hp - way.hpLost >= reserve) &&
        !isStairs(way),
    );
    const detour = best(
      detours,
      ({ prize, cost, route }) => (cost === 0 ? 50 : prize - cost) - route.steps,
    );
    if (detour) return this.follow(detour, view);

    const stairs = routes.find(({ spot }) => spot.holds === 'stairs');
    // In still air a height only counts steps from the landing, and the stairs are far from that.
    const pull = view.isAirStill ? -1 : STEP_TOWARDS_THE_STAIRS;
    const onward = best(ways, (way) => {
      const height = way.route.spot.height + (way.door.hasDraught ? -1 : 1);
      return (
        way.prize / 2 -
        way.cost * Number(!isStairs(way)) -
        way.cost / 100 -
        height * pull +
        Number(way.door.isEasiest) * 6 +
        Number(isStairs(way)) * 50
      );
    });
    const tidy = stairs || (onward && isStairs(onward)) ? this.lastRound(view, routes) : undefined;
    if (tidy) return tidy;
    if (stairs?.first) return { verb: 'walk', door: stairs.first };
    const down = stairs && this.bestOffer(view, Number.NEGATIVE_INFINITY);
    return (
      down ??
      (onward
        ? this.follow(onward, view)
        : at(
            view.moves.filter(({ shut }) => !shut),
            0,
          ).input)
    );
  }
}
