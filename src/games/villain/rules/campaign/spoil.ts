import type { Table } from '../../content/campaign/table.ts';
import type { State } from './types.ts';
import { mapOf } from './view.ts';

/** Only the first act is drawn before the march begins. */
export function spoil(state: State, table: Table): object {
  return { map: mapOf(state, table).rows };
}
