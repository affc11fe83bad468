import { leftAlone, messageOf, Unreadable } from '../base/problems.ts';
import type { Game } from '../sim/contract.ts';
import { modeOf } from '../sim/editions.ts';
import type { Types } from '../sim/types.ts';
import { runsUnderWay } from './listing.ts';
import { restoredName, runFolder, runName } from './names.ts';
import { SaveSlot } from './save-slot.ts';
import type { Profile } from './store.ts';

export interface Search<T extends Types> {
  readonly slot: SaveSlot<T> | undefined;
  /** What the player must be told of saves that could not be read on the way. */
  readonly notices: string[];
}

/**
 * Finds the latest unfinished run of a game, in one mode or in any. A bad save is reported, and is
 * never written to.
 */
export async function findLatest<T extends Types>(
  profile: Profile,
  game: Game<T>,
  mode?: string,
): Promise<Search<T>> {
  const notices: string[] = [];
  const names = await runsUnderWay(profile.store, runFolder(game.id)).catch((error: unknown) => {
    notices.push(`Saved games cannot be read (${messageOf(error)}).`);
    return [];
  });
  let unplayed: SaveSlot<T> | undefined;
  for (const name of names) {
    const slot = await openOrRestore(profile, game, name, notices);
    if (!slot || slot.run.isFinished) continue;
    const { options } = slot.run.start;
    if (slot.run.game.resumesUnasked?.(options) === false) continue;
    if (mode !== undefined && modeOf(slot.run.game, options) !== mode) continue;
    if (slot.run.turn > 0) return { slot, notices };
    // One that was only opened must not hide one with progress.
    unplayed ??= slot;
  }
  return { slot: unplayed, notices };
}

/** Opens one run by its id, finished or not, in the same forgiving way. */
export async function findRun<T extends Types>(
  profile: Profile,
  game: Game<T>,
  id: string,
): Promise<Search<T>> {
  const notices: string[] = [];
  const name = runName(game.id, id);
  const wasRestored = await profile.store.read(restoredName(name)).catch(() => undefined);
  if (wasRestored !== undefined) return findRun(profile, game, restoredName(id));
  return { slot: await openOrRestore(profile, game, name, notices), notices };
}

async function openOrRestore<T extends Types>(
  profile: Profile,
  game: Game<T>,
  name: string,
  notices: string[],
): Promise<SaveSlot<T> | undefined> {
  try {
    return await SaveSlot.open(profile, game, name);
  } catch (error) {
    const restored =
      error instanceof Unreadable && error.damaged
        ? await SaveSlot.restore(profile, game, name, restoredName(name)).catch(() => undefined)
        : undefined;
    const remedy = restored ? ' Play goes on from the copy saved before it.' : '';
    notices.push(leftAlone(profile.store.describe(name), error) + remedy);
    return restored;
  }
}
