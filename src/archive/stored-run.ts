import { GAMES } from '../catalog.ts';
import { quote } from '../core/base/problems.ts';
import type { Game } from '../core/sim/contract.ts';
import { gameFor } from '../core/sim/modes.ts';
import type { Run } from '../core/sim/run.ts';
import { tooNew } from '../core/storage/document.ts';
import { resumeSave, type Save, withWorld } from '../core/storage/save.ts';
import type { Store } from '../core/storage/store.ts';

export interface LoadedRun {
  readonly save: Save;
  readonly run: Run;
}

/** The Game that plays a stored document. */
export async function gameOf(stored: {
  readonly game: string;
  readonly options?: unknown;
}): Promise<Game> {
  const manifest = GAMES.find(({ id }) => id === stored.game);
  if (!manifest) throw tooNew(`the game ${quote(stored.game)}`);
  return gameFor(await manifest.load(), stored.options);
}

/** Opens a save of any game. `worlds` is where its world is, if that is stored apart. */
export async function loadRun(
  save: Save,
  chunks: readonly string[],
  worlds: Pick<Store, 'read'>,
): Promise<LoadedRun> {
  return { save, run: resumeSave(await gameOf(save), await withWorld(worlds, save), chunks) };
}
