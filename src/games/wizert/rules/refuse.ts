import { isDirection } from '../../../kit/directions.ts';
import type { Tuning } from '../content/tuning.ts';
import { enemyHere, neighbour } from './dungeon.ts';
import type { Input, Refusal, State } from './types.ts';

export function refuse(state: State, input: Input, tuning: Tuning): Refusal | null {
  if (state.ending) return { kind: 'over' };
  const enemy = enemyHere(state, tuning);
  if (isDirection(input)) {
    if (enemy) return { kind: 'in-battle', enemy: tuning.enemies[enemy].name };
    return neighbour(state.place, input, tuning) === null
      ? { kind: 'wall', direction: input }
      : null;
  }
  if (!enemy) return { kind: 'no-battle' };
  if (input === 'flee') return null;
  const spell = input === 'attack' ? 'fireball' : 'heal';
  const { cost } = tuning[spell];
  return state.mp < cost ? { kind: 'too-little-mp', spell, cost, mp: state.mp } : null;
}
