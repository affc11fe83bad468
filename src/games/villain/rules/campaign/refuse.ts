import type { Table } from '../../content/campaign/table.ts';
import { isSame, optionsOf } from './menus.ts';
import type { Input, Refusal, State } from './types.ts';

export function refuse(state: State, input: Input, table: Table): Refusal | null {
  if (input.verb === 'undo')
    return state.slate && isSame(input, { verb: 'undo' }) ? null : { kind: 'no-undo' };
  const option = optionsOf(state, table).find((each) => isSame(each.input, input));
  if (!option) return { kind: 'not-now' };
  return option.shut ? { ...option.shut, name: option.name } : null;
}
