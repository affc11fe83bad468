import { at } from '../../../kit/lookup.ts';
import type { PerkId } from '../content/ids.ts';
import type { Tuning } from '../content/tuning.ts';
import { beyond, distance, FULL_TURN, heading, type Point } from '../rules/geometry.ts';
import { BUTTONS, IDLE, type Intent } from '../rules/input.ts';
import type { Terrain } from '../rules/terrain.ts';
import type { MonsterView, View } from '../rules/view-types.ts';
import { aimFrom } from './aim.ts';
import { CERTAIN, dangerOf, HORIZON_TICKS, REACTION_TICKS } from './danger.ts';
import { isLoaded, nextErrand, worthOf } from './errands.ts';
import { Charts } from './map.ts';
import { crowding, type Duty, type HunterBot, walking } from './party.ts';

export const STILL: Point = { x: 0, y: 0 };
export const WAYS: readonly Point[] = [
  STILL,
  ...Array.from({ length: 16 }, (_, index) => heading((index * FULL_TURN) / 16)),
];
const THINKS_EVERY = 4;
/** The danger that it will put up with to go where it wants, and to go to a fallen person. */
const KEENNESS = 30;
const URGENCY = 1000;
const FIGHTING_RANGE = 300;
/** It sprints only on this share of its stamina, and keeps the rest for the next fight. */
const SPARE_STAMINA = 0.2;
const FAVOURITE_PERKS: readonly PerkId[] = [
  'field-medic',
  'hollow-points',
  'hair-trigger',
  'plate-vest',
  'tough-hide',
];

/** Plays from the view alone: it keeps its distance, leads its shots, loots and dodges. */
export class SkilledBot implements HunterBot {
  private readonly tuning: Tuning;
  private readonly memory: View[] = [];
  /** Where it has taken something, so that it never trades the same two guns for ever. */
  private readonly tried = new Set<string>();
  private readonly charts = new Charts();
  private errand: Point | undefined;
  private scene = '';
  private way = STILL;
  private danger = 0;

  constructor(tuning: Tuning) {
    this.tuning = tuning;
  }

  get isBusy(): boolean {
    return this.errand !== undefined;
  }

  play(view: View, duty?: Duty): Intent {
    if (view.perks.length > 0) return { ...IDLE, perk: bestPerk(view) };
    this.memory.push(view);
    if (this.memory.length > REACTION_TICKS + 2) this.memory.shift();
    const seen = this.memory[1] ?? view;
    const { terrain } = this.charts.of(view);
    const { player } = view;
    const { tuning } = this;

    const target = chooseTarget(player, seen, terrain);
    const canHit = target !== undefined && terrain.sees(player, target);
    const isThinking = view.tick % THINKS_EVERY === 0;
    if (isThinking) this.think(view, seen, target, canHit, duty);

    const potion = potionToDrink(view, tuning);
    const isFresh = player.maxStamina - player.stamina < player.maxStamina * SPARE_STAMINA;
    const buttons =
      (canHit && !target.warded ? BUTTONS.fire : 0) |
      (canHit && distance(player, target) < player.blade.reach + target.radius
        ? BUTTONS.melee
        : 0) |
      (isThinking && this.danger >= CERTAIN && this.way !== STILL ? BUTTONS.dodge : 0) |
      (view.gates.length === 0 && !target
        ? BUTTONS.reload | (BUTTONS.sprint * Number(isFresh))
        : 0) |
      (player.gunSlot !== bestSlot(view, tuning, target !== undefined) ? BUTTONS.swap : 0) |
      (potion > 0 ? BUTTONS.drink : 0) |
      (this.isAtErrand(view) ? BUTTONS.use : 0);
    return {
      ...walking(this.way, player),
      ...(target && { aim: this.aimAt(view, target) }),
      buttons,
      potion,
    };
  }

  private think(
    view: View,
    seen: View,
    target: MonsterView | undefined,
    canHit: boolean,
    duty?: Duty,
  ): void {
    const { player, gates, level, room, items } = view;
    const { flow } = this.charts.of(view);
    const stepsTo = (place: Point): number => flow.stepsBetween(place, [player]) ?? 0;
    const follows = duty?.follows === true;
    const isAtPeace = gates.length === 0 && !target;
    // In company an errand can be overtaken: by a friend's door, his stairs or his taking a thing.
    const scene = duty ? `${level} ${follows} ${room} ${items.length}` : '';
    if (!isAtPeace || scene !== this.scene) this.errand = undefined;
    this.scene = scene;
    if (isAtPeace) this.errand ??= nextErrand(view, this.tuning, this.tried, stepsTo, follows);
    const isOutOfReach = target && (!canHit || distance(player, target) > FIGHTING_RANGE);
    const goal = this.errand ?? duty?.rally ?? (isOutOfReach ? target : undefined);
    // With nowhere to go it would make for open ground, which may be through a door.
    const rest = follows && isAtPeace ? STILL : undefined;
    const wanted = goal ? flow.direction(player, [goal]) : rest;
    this.steer(view, seen, wanted, goal, duty?.isUrgent ? URGENCY : KEENNESS);
  }

  /** Tries a short walk each way, and takes the one that is safest and most to the purpose. */
  private steer(
    view: View,
    seen: View,
    wanted: Point | undefined,
    goal: Point | undefined,
    keenness: number,
  ): void {
    const { player } = view;
    const { terrain } = this.charts.of(view);
    let least = Number.POSITIVE_INFINITY;
    const { speed, radius } = this.tuning.player;
    const longest = speed * HORIZON_TICKS;
    const stride = goal ? Math.min(longest, distance(player, goal)) : longest;
    for (const way of wanted ? [wanted, ...WAYS] : WAYS) {
      const end = { x: player.x, y: player.y };
      terrain.slide(end, way.x * stride, way.y * stride, radius);
      const danger = dangerOf(player, end, seen, radius) + 25 * crowding(end, view);
      const purpose = wanted ? keenness * (way.x * wanted.x + way.y * wanted.y) : 0;
      // A way that soon ends in a wall is how one gets cornered.
      const openness = wanted
        ? 0
        : 14 * (way === STILL ? 0.8 : terrain.ray(player.x, player.y, way.x * 150, way.y * 150));
      if (danger - purpose - openness >= least) continue;
      least = danger - purpose - openness;
      this.way = way;
      this.danger = danger;
    }
  }

  private aimAt({ player }: View, target: MonsterView): number {
    const before = this.memory[0]?.monsters.find(({ id }) => id === target.id) ?? target;
    const pace = { x: target.x - before.x, y: target.y - before.y };
    const { bulletSpeed } = this.tuning.guns[at(player.guns, player.gunSlot).id];
    const flight = distance(player, target) / bulletSpeed;
    return aimFrom(player, beyond(target, pace, (REACTION_TICKS + flight) * 0.7));
  }

  private isAtErrand({ prompt, player }: View): boolean {
    const { errand } = this;
    if (!errand || distance(errand, player) > (prompt?.kind === 'chest' ? 45 : 14)) return false;
    this.tried.add(`${errand.x},${errand.y}`);
    this.errand = undefined;
    return prompt !== null && distance(prompt, errand) < 1;
  }
}

function chooseTarget(from: Point, seen: View, terrain: Terrain): MonsterView | undefined {
  const cost = (monster: MonsterView): number =>
    distance(from, monster) + (terrain.sees(from, monster) ? 0 : 400) + (monster.warded ? 5000 : 0);
  return seen.monsters
    .filter(({ stance }) => stance !== 'down')
    .sort((a, b) => cost(a) - cost(b))[0];
}

/** At peace it holds an empty gun, if it has one, so that a new gun takes that one's place. */
function bestSlot({ player: { guns }, gates }: View, tuning: Tuning, hasTarget: boolean): number {
  const empty = guns.findIndex((gun) => !isLoaded(gun));
  if (empty > 0 && gates.length === 0 && !hasTarget) return empty;
  const worths = guns.map((gun) => (isLoaded(gun) ? worthOf(tuning.guns[gun.id]) : 0));
  return worths.indexOf(Math.max(...worths));
}

/** A slot from 1, or 0. */
function potionToDrink({ player, monsters }: View, { breeds }: Tuning): number {
  if (player.hp < player.maxHp * 0.4 && player.potions.includes('health'))
    return player.potions.indexOf('health') + 1;
  const isHard = monsters.length >= 6 || monsters.some(({ kind }) => breeds[kind].phases);
  if (!isHard || player.effects.length > 0) return 0;
  return player.potions.findIndex((potion) => potion !== null && potion !== 'health') + 1;
}

function bestPerk({ perks }: View): number {
  const favourite = FAVOURITE_PERKS.find((wanted) => perks.some(({ id }) => id === wanted));
  return (
    Math.max(
      0,
      perks.findIndex(({ id }) => id === favourite),
    ) + 1
  );
}
