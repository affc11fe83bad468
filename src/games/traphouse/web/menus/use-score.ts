import { useLayoutEffect, useState } from 'preact/hooks';
import type { Keeper, Place } from '../../../../core/keeper.ts';
import { ranked, type Score, scoreLedger, withScore } from '../../../../core/scores.ts';
import { notify } from '../../../../ui/notices.tsx';
import type { Traphouse } from '../../rules/types.ts';
import { scoresTrouble } from './scores.tsx';

let writing = Promise.resolve();

/** Enters a run in its table at once, and again as its name is typed, so that leaving loses nothing. */
export function useScore(
  { store, host }: Place,
  { run, id }: Keeper<Traphouse>,
  name: string,
): readonly Score[] {
  const [table, setTable] = useState<readonly Score[]>([]);
  useLayoutEffect(() => {
    const {
      edition,
      seed,
      options: { mode },
    } = run.start;
    const { score, depth } = run.result();
    if (mode === 'range') return;
    const entry = {
      run: id,
      game: run.game.id,
      mode,
      edition,
      seed,
      name,
      score,
      depth,
      turns: run.turn,
      at: host.now(),
    };
    writing = writing
      .then(() => scoreLedger(store).update((scores) => withScore(scores, entry)))
      .then((scores) => setTable(ranked(scores, entry.game, mode)))
      .catch((error: unknown) => notify(scoresTrouble(error)));
  }, [store, host, run, id, name]);
  return table;
}
