// What is open follows from scores and feats, which are never dropped. So it needs no record of its own.

import type { Lock, Locks } from '../sim/contract.ts';
import { preferenceLedger } from '../storage/preferences.ts';
import type { Store } from '../storage/store.ts';
import { BLANK_LOGBOOK, featKey, logbookOrBlank } from './logbook.ts';
import { type Score, scoresOrNone } from './scores.ts';

/** The locks that none of these scores or feats opens. */
export function shutAfter(
  locks: Locks,
  scores: readonly Score[],
  { feats } = BLANK_LOGBOOK,
): Lock[] {
  const endings = scores.flatMap(({ game, table, status, score, depth }) =>
    game === locks.game && table?.mode === locks.mode
      ? { options: table.options, status, score, depth }
      : [],
  );
  return locks.all.filter(
    ({ isOpenedBy, feat = '' }) =>
      !endings.some(isOpenedBy) && !(featKey(locks.game, feat) in feats),
  );
}

export function openedBetween(
  locks: Locks,
  before: readonly Score[],
  after: readonly Score[],
): Lock[] {
  const stillShut = shutAfter(locks, after);
  return shutAfter(locks, before).filter((lock) => !stillShut.includes(lock));
}

/** Whether the player has chosen to have everything open. */
export async function isAllUnlocked(store: Store): Promise<boolean> {
  const settings = await preferenceLedger(store)
    .salvage()
    .catch(() => undefined);
  return settings?.content.unlockAll === true;
}

/** What play has not yet opened. */
export async function readUnearned(store: Store, locks: Locks): Promise<Lock[]> {
  return shutAfter(locks, await scoresOrNone(store), await logbookOrBlank(store));
}

/** What is shut to the player whose data this is. */
export async function readShut(store: Store, locks: Locks): Promise<Lock[]> {
  return (await isAllUnlocked(store)) ? [] : readUnearned(store, locks);
}

/** The first of some locks that bars these options, such as `{ tier: 3 }`. */
export function lockOn(shut: readonly Lock[], options: object): Lock | undefined {
  return shut.find(({ setting, value }) => Reflect.get(options, setting) === value);
}
