import type { Tuning } from '../content/tuning.ts';
import { optionFor, situationOf } from './menus/options.ts';
import type { Input, State } from './types.ts';
import type { Refusal } from './view-types.ts';

export function refuse(state: State, input: Input, tuning: Tuning): Refusal | null {
  const option = optionFor(situationOf(state, tuning), state, input);
  if (!option) return { kind: 'not-now' };
  return option.shut ? { ...option.shut, name: option.targetName ?? option.name } : null;
}
