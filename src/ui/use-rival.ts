import { useCallback } from 'preact/hooks';
import { duelName, type Rival, readRival } from '../core/records/rivals.ts';
import type { Types } from '../core/sim/types.ts';
import type { SaveSlot } from '../core/storage/save-slot.ts';
import { useLater } from './use-later.ts';

/** Whoever has challenged the player to this game. */
export function useRival<T extends Types>(slot: SaveSlot<T> | undefined): Rival | undefined {
  const { value } = useLater(
    useCallback(async () => {
      const name = slot && duelName(slot.run.game.id, slot.run.start);
      return { slot, rival: name ? await readRival(slot.profile.store, name) : undefined };
    }, [slot]),
  );
  return value?.slot === slot ? value?.rival : undefined;
}
