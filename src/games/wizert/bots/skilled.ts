import type { Bot } from '../../../core/sim/bot.ts';
import { DIRECTIONS, type Direction, STEPS } from '../../../kit/directions.ts';
import type { Edge } from '../content/hunt.ts';
import type { Tuning } from '../content/tuning.ts';
import { type Cue, type Event, type Input, TAKES, type View, type Wizert } from '../rules/types.ts';
import { type Tolls, tollsOf } from './tolls.ts';

/** At or below this share of the HP that he began with, a Heal is worth his last spare MP. */
const LOW_HP = 0.4;
const FAVOURITES: readonly Edge[] = [
  'damage',
  'maxMp',
  'mpAKill',
  'armour',
  'potionExtra',
  'maxHp',
  'restores',
  'wardDiscount',
];

function rankOf(edge: Edge): number {
  return FAVOURITES.includes(edge) ? FAVOURITES.indexOf(edge) : FAVOURITES.length;
}

/** It maps the floor by counting its steps, and takes the cheapest way toward the draught or the unknown. */
export class SkilledBot implements Bot<Wizert> {
  private readonly tuning: Tuning;
  private readonly tolls: Tolls;
  private row = 0;
  private col = 0;
  private before = { row: 0, col: 0 };
  private readonly known = new Map<string, Cue | 'unknown' | 'wall'>();
  private readonly visited = new Set<string>();
  private readonly fledFrom = new Set<string>();
  private readonly bounds = { north: 0, south: 0, east: 0, west: 0, floor: 0 };

  constructor(tuning: Tuning) {
    this.tuning = tuning;
    this.tolls = tollsOf(tuning);
  }

  next(view: View, events: readonly Event[]): Input {
    this.follow(events);
    const { hunt, enemy } = view;
    if (hunt?.offers.length) {
      const ranks = hunt.offers.map(({ edge }) => rankOf(edge));
      return TAKES[ranks.indexOf(Math.min(...ranks))] ?? 'take 1';
    }
    return enemy ? this.fight(view, enemy) : this.walk(view);
  }

  private get here(): string {
    return `${this.row},${this.col}`;
  }

  private follow(events: readonly Event[]): void {
    for (const event of events) {
      if (event.kind === 'descended')
        for (const record of [this.known, this.visited, this.fledFrom]) record.clear();
      if (event.kind !== 'entered') continue;
      const from = { row: this.row, col: this.col };
      const step = event.direction && STEPS[event.direction];
      [this.row, this.col] = step
        ? [from.row + step.row, from.col + step.col]
        : [this.before.row, this.before.col];
      this.before = from;
    }
  }

  private fight(
    { hp, maxHp, mp, fireball, heal, hunt }: View,
    enemy: NonNullable<View['enemy']>,
  ): Input {
    const canCast = mp >= fireball.cost;
    if (!hunt?.next) return canCast ? 'attack' : 'flee';
    const { beat, damage } = hunt.next;
    const casts = Math.ceil(enemy.hp / fireball.damage);
    if (beat === 'big' && enemy.hp <= hunt.ward.returns && mp >= hunt.ward.cost) return 'ward';
    if (casts === 1 && canCast) return 'attack';
    const isBoss = enemy.id === this.tuning.hunt.boss.id;
    if (beat === 'big' && !isBoss && casts > 2 && !this.fledFrom.has(this.here)) {
      this.fledFrom.add(this.here);
      return 'flee';
    }
    if (beat === 'big' && mp >= hunt.ward.cost) return 'ward';
    const spare = mp - casts * fireball.cost - heal.cost;
    const canSpare = hp <= LOW_HP * this.tuning.hp ? spare >= 0 : spare > 2 * fireball.cost;
    const wantsHeal = maxHp - hp >= heal.restores && canSpare;
    if (wantsHeal && (beat === 'rest' || hp <= damage)) return 'heal';
    if (hp <= damage && mp >= hunt.ward.cost) return 'ward';
    return canCast ? 'attack' : 'flee';
  }

  private walk(view: View): Direction {
    const senses = view.hunt?.senses;
    this.visited.add(this.here);
    this.known.set(this.here, 'quiet');
    for (const direction of DIRECTIONS) {
      const key = `${this.row + STEPS[direction].row},${this.col + STEPS[direction].col}`;
      if (!view.exits.includes(direction)) this.known.set(key, 'wall');
      else
        this.known.set(
          key,
          this.fledFrom.has(key) && !this.visited.has(key)
            ? 'rabid'
            : (senses?.doors[direction] ?? this.known.get(key) ?? 'unknown'),
        );
    }
    const ways = new Map([
      [this.here, { row: this.row, col: this.col, first: view.exits[0] ?? 'north', steps: 0 }],
    ]);
    let best = { first: view.exits[0] ?? 'north', cost: Number.POSITIVE_INFINITY };
    for (const way of ways.values()) {
      for (const direction of DIRECTIONS) {
        const [row, col] = [way.row + STEPS[direction].row, way.col + STEPS[direction].col];
        const key = `${row},${col}`;
        const cue = this.known.get(key);
        const first = way.steps === 0 ? direction : way.first;
        if (cue === undefined || cue === 'wall' || ways.has(key)) continue;
        if (this.visited.has(key)) ways.set(key, { row, col, first, steps: way.steps + 1 });
        else {
          const cost = this.costOf(cue, row, col, view);
          if (cost < best.cost) best = { first, cost };
        }
      }
    }
    return best.first;
  }

  /** The toll of a new room, and a guess at what is left to pay beyond it. It is the same from anywhere. */
  private costOf(cue: Cue | 'unknown', row: number, col: number, view: View): number {
    // Whatever is free comes first, then the way on, and a fight that he cannot pay for comes last.
    if (cue === 'potion') return -3;
    if (cue === 'quiet') return -2;
    if (cue === 'exit') return -1;
    if (cue !== 'unknown' && view.mp < view.fireball.cost) return Number.MAX_SAFE_INTEGER;
    if (cue === this.tuning.hunt.boss.id) return -1;
    const { enemies, rabid, unknown } = this.tolls;
    const toll = cue === 'rabid' ? rabid : (enemies.get(cue) ?? unknown);
    return toll + unknown * this.stepsLeft(row, col, view);
  }

  /** Each draught narrows down where the exit can be. */
  private stepsLeft(row: number, col: number, { hunt }: View): number {
    const { bounds } = this;
    if (!hunt?.senses) return 0;
    if (bounds.floor !== hunt.floor) {
      const farthest = this.tuning.side - 1;
      Object.assign(bounds, {
        north: this.row - farthest,
        south: this.row + farthest,
        west: this.col - farthest,
        east: this.col + farthest,
        floor: hunt.floor,
      });
    }
    const blows = (direction: Direction): number =>
      Number(hunt.senses?.draught.includes(direction));
    if (!blows('north')) bounds.north = Math.max(bounds.north, this.row + blows('south'));
    if (!blows('south')) bounds.south = Math.min(bounds.south, this.row - blows('north'));
    if (!blows('west')) bounds.west = Math.max(bounds.west, this.col + blows('east'));
    if (!blows('east')) bounds.east = Math.min(bounds.east, this.col - blows('west'));
    return (
      Math.abs((bounds.north + bounds.south) / 2 - row) +
      Math.abs((bounds.west + bounds.east) / 2 - col)
    );
  }
}
