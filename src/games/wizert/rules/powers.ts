import { at } from '../../../kit/lookup.ts';
import type { Beat, Edge } from '../content/hunt.ts';
import type { EnemyId, Tuning } from '../content/tuning.ts';
import { cellsOf } from './dungeon.ts';
import type { Spell, State } from './types.ts';

/** What the Wizert's boons add to one of his numbers. In Classic it is always 0. */
export function edgeOf({ hunt }: State, edge: Edge, tuning: Tuning): number {
  if (!hunt) return 0;
  return hunt.boons.reduce(
    (sum, id) => sum + (tuning.hunt.boons[id].edge === edge ? tuning.hunt.boons[id].amount : 0),
    0,
  );
}

export function mostOf(state: State, measure: 'hp' | 'mp', tuning: Tuning): number {
  return tuning[measure] + edgeOf(state, measure === 'hp' ? 'maxHp' : 'maxMp', tuning);
}

/** Gives how much was really restored. */
export function restore(
  state: State,
  measure: 'hp' | 'mp',
  amount: number,
  tuning: Tuning,
): number {
  const restored = Math.min(amount, mostOf(state, measure, tuning) - state[measure]);
  state[measure] += restored;
  return restored;
}

export function costOf(state: State, spell: Spell, tuning: Tuning): number {
  return spell === 'ward'
    ? tuning.hunt.ward.cost - edgeOf(state, 'wardDiscount', tuning)
    : tuning[spell].cost;
}

export function fireballOf(state: State, tuning: Tuning): Tuning['fireball'] {
  const { cost, damage } = tuning.fireball;
  return { cost, damage: damage + edgeOf(state, 'damage', tuning) };
}

export function healOf(state: State, tuning: Tuning): Tuning['heal'] {
  const { cost, restores } = tuning.heal;
  return { cost, restores: restores + edgeOf(state, 'restores', tuning) };
}

export function nameOf(state: State, enemy: EnemyId, tuning: Tuning): string {
  const { name } = tuning.enemies[enemy];
  return state.hunt && at(cellsOf(state, tuning), state.place).rabid ? `Rabid ${name}` : name;
}

/** The enemy's next move. In Classic it is always the same blow. */
export function nextBlow(
  state: State,
  enemy: EnemyId,
  tuning: Tuning,
): { beat: Beat; damage: number } {
  const { damage } = tuning.enemies[enemy];
  if (!state.hunt) return { beat: 'hit', damage };
  const beats = tuning.hunt.beats[enemy];
  const beat = at(beats, state.hunt.beat % beats.length);
  const full = damage * (beat === 'big' ? tuning.hunt.bigBlowTimes : 1);
  return {
    beat,
    damage: beat === 'rest' ? 0 : Math.max(1, full - edgeOf(state, 'armour', tuning)),
  };
}

/** An enemy that is winding up a big blow cannot give chase. */
export function fleeChanceOf(state: State, enemy: EnemyId | null, tuning: Tuning): number {
  return enemy && nextBlow(state, enemy, tuning).beat === 'big' ? 1 : tuning.fleeChance;
}
