import type { Game } from './contract.ts';
import { Keeper, type Place } from './keeper.ts';
import { restoredName, runFolder, runName } from './names.ts';
import { leftAlone, messageOf, Unreadable } from './problems.ts';
import { readSave } from './save.ts';
import type { Types } from './types.ts';

export interface Search<T extends Types> {
  readonly keeper: Keeper<T> | undefined;
  /** What the player must be told of saves that could not be read on the way. */
  readonly notices: string[];
}

/** Finds the latest unfinished run of a game. A bad save is reported, and is never written to. */
export async function findLatest<T extends Types>(place: Place, game: Game<T>): Promise<Search<T>> {
  const notices: string[] = [];
  const names = await place.store.list(runFolder(game.id)).catch((error: unknown) => {
    notices.push(`Saved games cannot be read (${messageOf(error)}).`);
    return [];
  });
  const known = new Set(names);
  for (const name of names) {
    if (known.has(restoredName(name)) || (await isFinished(place, name))) continue;
    const keeper = await openOrRestore(place, game, name, notices);
    if (!keeper || keeper.run.isFinished) continue;
    if (game.resumesUnasked?.(keeper.run.start.options) ?? true) return { keeper, notices };
  }
  return { keeper: undefined, notices };
}

/** Opens one run by its id, finished or not, in the same forgiving way. */
export async function findRun<T extends Types>(
  place: Place,
  game: Game<T>,
  id: string,
): Promise<Search<T>> {
  const notices: string[] = [];
  const name = runName(game.id, id);
  const wasRestored = await place.store.read(restoredName(name)).catch(() => undefined);
  if (wasRestored !== undefined) return findRun(place, game, restoredName(id));
  return { keeper: await openOrRestore(place, game, name, notices), notices };
}

/** A look at the outer fields spares a long history from being loaded whole. */
async function isFinished({ store }: Place, name: string): Promise<boolean> {
  try {
    return readSave((await store.read(name)) ?? '').finished;
  } catch {
    return false;
  }
}

async function openOrRestore<T extends Types>(
  place: Place,
  game: Game<T>,
  name: string,
  notices: string[],
): Promise<Keeper<T> | undefined> {
  try {
    return await Keeper.open(place, game, name);
  } catch (error) {
    const restored =
      error instanceof Unreadable && error.damaged
        ? await Keeper.restore(place, game, name, restoredName(name)).catch(() => undefined)
        : undefined;
    const remedy = restored ? ' Play goes on from the copy saved before it.' : '';
    notices.push(leftAlone(place.store.describe(name), error) + remedy);
    return restored;
  }
}
