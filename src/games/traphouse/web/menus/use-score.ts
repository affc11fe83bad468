import { useLayoutEffect, useState } from 'preact/hooks';
import type { Keeper } from '../../../../core/keeper.ts';
import { ranked, type Score } from '../../../../core/scores.ts';
import { enterScore, entryOf, scoresTrouble } from '../../../../core/settle.ts';
import { notify } from '../../../../ui/notices.tsx';
import type { Traphouse } from '../../rules/types.ts';

let writing = Promise.resolve();

/** Enters a run in its table at once, and again as its name is typed, so that leaving loses nothing. */
export function useScore(keeper: Keeper<Traphouse>, name: string): readonly Score[] {
  const [table, setTable] = useState<readonly Score[]>([]);
  useLayoutEffect(() => {
    const entry = entryOf(keeper, name);
    if (!entry) return;
    writing = writing
      .then(() => enterScore(keeper.place.store, entry))
      .then(({ scores }) => setTable(ranked(scores, entry.game, entry.label)))
      .catch((error: unknown) => notify(scoresTrouble(error)));
  }, [keeper, name]);
  return table;
}
