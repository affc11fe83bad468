import { at } from '../../../kit/lookup.ts';
import type { Tuning } from '../content/tuning.ts';
import { exitsOf } from './maze.ts';
import type { Input, Refusal, State } from './types.ts';

export function refuse(state: State, input: Input, tuning: Tuning): Refusal | null {
  if (input.kind === 'reveal') return state.ending ? null : { kind: 'not-lost' };
  if (state.ending) return { kind: 'over' };
  if (input.kind === 'hint') return null;
  if (input.kind !== 'move' && input.kind !== 'pick' && input.kind !== 'shoot') {
    if (!state.fight) return { kind: 'no-fight' };
    const isOffered = input.kind === 'auto' || tuning.pools.blows.includes(input.kind);
    return isOffered ? null : { kind: 'no-such-blow' };
  }
  if (state.fight) return { kind: 'in-fight', blows: [...tuning.pools.blows] };
  if (input.kind === 'pick') {
    const { gems, arrows } = at(state.cells, state.place);
    const lying = { all: gems.length + arrows, gems: gems.length, arrows };
    return lying[input.loot] > 0 ? null : { kind: 'nothing-here', loot: input.loot };
  }
  if (input.kind === 'shoot') {
    const most = tuning.farthestShot;
    const inRange =
      Number.isInteger(input.distance) && input.distance >= 1 && input.distance <= most;
    if (!inRange) return { kind: 'bad-distance', most };
    if (state.arrows === 0) return { kind: 'no-arrows' };
  }
  const { direction } = input;
  return exitsOf(state, state.place).includes(direction) ? null : { kind: 'wall', direction };
}
