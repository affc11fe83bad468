import { GAME_IDS } from '../catalog.ts';
import { logbookOrBlank, reviewNote } from '../core/records/logbook.ts';
import { type Header, readHeaders } from '../core/storage/headers.ts';
import type { Store } from '../core/storage/store.ts';

/** The stored runs that the logbook has not seen as they now stand, the shortest first. */
export async function backlogIn(store: Store): Promise<Header[]> {
  const { reviewed } = await logbookOrBlank(store);
  const { headers } = await readHeaders(store);
  const isNew = (run: Header): boolean => {
    const [key, mark] = reviewNote(run);
    return reviewed[key] !== mark;
  };
  return [...headers.values()]
    .filter((run) => GAME_IDS.includes(run.game) && !run.practice && run.trail !== null)
    .filter(isNew)
    .sort((a, b) => a.turn - b.turn);
}
