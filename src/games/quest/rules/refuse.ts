import { aim } from './aim.ts';
import { type Input, type Refusal, type State, type Tuning, worldIn } from './types.ts';

export function refuse(state: State, input: Input, tuning: Tuning): Refusal | null {
  const aimed = aim(worldIn(tuning), state, input);
  return aimed.does === 'refuse' ? aimed.refusal : null;
}
