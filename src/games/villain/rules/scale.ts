import { keysOf } from '../../../kit/lookup.ts';
import type { Effect, Move, Stat, Stats, StatusId, Trait } from '../content/effects.ts';

/** No number passes this, so that endless play stays within whole numbers that a save can hold. */
export const LARGEST = 999_999_999_999_999;

export function capped(amount: number): number {
  return Math.min(LARGEST, amount);
}

export function percentOf(amount: number, percent: number): number {
  return capped(Math.round((amount * percent) / 100));
}

/** The others count turns, which do not grow with power. */
const SIZED: readonly StatusId[] = ['burn', 'poison', 'shield', 'might', 'thorns'];

function scaledEffect(effect: Effect, percent: number): Effect {
  if (effect.do === 'gamble')
    return { ...effect, win: scaled(effect.win, percent), lose: scaled(effect.lose, percent) };
  if (effect.do === 'hit') {
    const { plus } = effect;
    const amount = percentOf(effect.amount, percent);
    if (!plus) return { ...effect, amount };
    return {
      ...effect,
      amount,
      plus: { ...plus, each: plus.per === 'summon' ? percentOf(plus.each, percent) : plus.each },
    };
  }
  const grows = effect.do === 'heal' || (effect.do === 'status' && SIZED.includes(effect.status));
  return grows ? { ...effect, amount: percentOf(effect.amount, percent) } : { ...effect };
}

/** A copy at this strength. What is played and what is described are the same copy. */
export function scaled(effects: readonly Effect[], percent: number): Effect[] {
  return effects.map((effect) => scaledEffect(effect, percent));
}

export function scaledMove(move: Move, percent: number): Move {
  return { ...move, effects: scaled(move.effects, percent) };
}

function scaledStats(stats: Partial<Stats>, percent: number): Partial<Stats> {
  const grown = { ...stats };
  if (percent === 100) return grown;
  for (const stat of keysOf(grown))
    if (stat !== 'slots') grown[stat] = percentOf(grown[stat] ?? 0, percent);
  return grown;
}

export function scaledTrait({ stats, when, effects, alone }: Trait, percent: number): Trait {
  const trait: { -readonly [Part in keyof Trait]: Trait[Part] } = {};
  if (stats) trait.stats = scaledStats(stats, percent);
  if (when && effects) Object.assign(trait, { when, effects: scaled(effects, percent) });
  if (alone) trait.alone = alone;
  return trait;
}

export function addStats(
  total: Partial<Record<Stat, number>>,
  more: Partial<Stats> = {},
  times = 1,
): void {
  if (times === 0) return;
  for (const stat of keysOf(more)) total[stat] = (total[stat] ?? 0) + (more[stat] ?? 0) * times;
}

export function isBossLevel(depth: number, { bossEvery }: { readonly bossEvery: number }): boolean {
  return depth % bossEvery === 0;
}

export function growthPercent(
  { linear, square }: { readonly linear: number; readonly square: number },
  depth: number,
): number {
  const below = depth - 1;
  return Math.floor(100 + linear * below + square * below * below);
}

/** A row of a content table that the rules know to be there. */
export function row<Row>(table: Readonly<Record<string, Row>>, id: string): Row {
  if (!Object.hasOwn(table, id)) throw new RangeError(`There is no ${id}.`);
  return table[id] as Row;
}
