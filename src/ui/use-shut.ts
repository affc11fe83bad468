import { useCallback } from 'preact/hooks';
import { readUnearned } from '../core/records/locks.ts';
import type { Lock, Locks } from '../core/sim/contract.ts';
import type { Profile } from '../core/storage/store.ts';
import { preferences } from './preferences.ts';
import { useLater } from './use-later.ts';

/** What is shut to this player, or undefined until that is known. It follows the setting at once. */
export function useShut({ store }: Profile, locks: Locks): readonly Lock[] | undefined {
  const { value } = useLater(useCallback(() => readUnearned(store, locks), [store, locks]));
  return preferences.value.unlockAll ? [] : value;
}
