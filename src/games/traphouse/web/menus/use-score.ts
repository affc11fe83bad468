import { useLayoutEffect, useState } from 'preact/hooks';
import { ranked, type Score } from '../../../../core/records/scores.ts';
import { enterScore, nameScore, scoreOf, scoresTrouble } from '../../../../core/records/scoring.ts';
import type { SaveSlot } from '../../../../core/storage/save-slot.ts';
import { notify } from '../../../../ui/notices.tsx';
import { prefer, preferences } from '../../../../ui/preferences.ts';
import type { Traphouse } from '../../rules/types.ts';

let writing: Promise<unknown> = Promise.resolve();

function inTurn(work: () => Promise<unknown>): void {
  writing = writing.then(work).catch((error: unknown) => notify(scoresTrouble(error)));
}

/** Enters a run in its table, under the name last given. */
export function enterRun(slot: SaveSlot<Traphouse>, onEntered?: (table: Score[]) => void): void {
  const entry = scoreOf(slot, preferences.peek().name);
  if (!entry) return;
  inTurn(async () => {
    const { scores, notices } = await enterScore(slot.profile.store, entry);
    for (const notice of notices) notify(notice);
    onEntered?.(ranked(scores, entry));
  });
}

/** The table that a run is in. Its name is stored as it is typed, so that leaving loses nothing. */
export function useScore(
  slot: SaveSlot<Traphouse>,
): [table: readonly Score[], rename: (name: string) => void] {
  const [table, setTable] = useState<readonly Score[]>([]);
  useLayoutEffect(() => enterRun(slot, setTable), [slot]);
  const rename = (name: string): void => {
    prefer({ name });
    inTurn(async () => {
      const scores = await nameScore(slot.profile.store, slot.id, name);
      const entry = scores.find(({ run }) => run === slot.id);
      if (entry) setTable(ranked(scores, entry));
    });
  };
  return [table, rename];
}
