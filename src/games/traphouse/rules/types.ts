import type { Tuning } from '../content/tuning.ts';
import type { Event, Refusal } from './events.ts';
import type { Input } from './input.ts';
import type { Scratch } from './scratch.ts';
import type { Options } from './settings.ts';
import type { State } from './state.ts';
import type { View } from './view-types.ts';

export interface Traphouse {
  options: Options;
  tuning: Tuning;
  state: State;
  input: Input;
  refusal: Refusal;
  event: Event;
  view: View;
  scratch: Scratch;
  memory: null;
}
