import { loadMode, type Manifest, MODES } from '../catalog.ts';
import { readShut } from '../core/records/locks.ts';
import type { Lock } from '../core/sim/contract.ts';
import type { Store } from '../core/storage/store.ts';

/** What is shut to the player in a game's separate modes. */
export async function shutIn(store: Store, { id }: Manifest): Promise<Lock[]> {
  const modes = MODES.filter(({ manifest, mode }) => manifest.id === id && mode);
  const games = await Promise.all(modes.map(loadMode));
  return (
    await Promise.all(games.map(({ locks }) => (locks ? readShut(store, locks) : [])))
  ).flat();
}
