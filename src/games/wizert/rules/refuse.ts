import { isDirection } from '../../../kit/directions.ts';
import type { Tuning } from '../content/tuning.ts';
import { enemyHere, neighbour } from './dungeon.ts';
import { costOf, nameOf } from './powers.ts';
import type { Input, Refusal, State } from './types.ts';

export function refuse(state: State, input: Input, tuning: Tuning): Refusal | null {
  if (state.ending) return { kind: 'over' };
  const takesBoon = input.startsWith('take');
  if (state.hunt?.offers.length) return takesBoon ? null : { kind: 'on-stairs' };
  if (takesBoon) return { kind: 'no-boon' };
  if (input === 'ward' && !state.hunt) return { kind: 'not-in-classic' };
  const enemy = enemyHere(state, tuning);
  if (isDirection(input)) {
    if (enemy) return { kind: 'in-battle', enemy: nameOf(state, enemy, tuning) };
    return neighbour(state.place, input, tuning) === null
      ? { kind: 'wall', direction: input }
      : null;
  }
  if (!enemy) return { kind: 'no-battle' };
  if (input === 'flee') return null;
  const spell = input === 'heal' || input === 'ward' ? input : 'fireball';
  const cost = costOf(state, spell, tuning);
  return state.mp < cost ? { kind: 'too-little-mp', spell, cost, mp: state.mp } : null;
}
