import type { Game } from './contract.ts';
import { dailySeed, dayOf } from './daily.ts';
import { idInName, Keeper, type Place } from './keeper.ts';
import { findRun } from './latest.ts';
import { listRuns } from './listing.ts';
import { Run, type Start } from './run.ts';
import { scoreLedger } from './scores.ts';
import type { Types } from './types.ts';

export interface Seat<T extends Types = Types> {
  readonly keeper: Keeper<T>;
  readonly resumed: boolean;
}

/**
 * A new run, unless the seed is a daily's. Only the first try on the day itself counts, so an
 * unfinished first try is taken up again, and any other is practice.
 */
export async function beginRun<T extends Types>(
  place: Place,
  game: Game<T>,
  start: Omit<Start<T>, 'practice'>,
): Promise<Seat<T>> {
  const fresh = (practice: boolean): Seat<T> => ({
    keeper: Keeper.create(place, Run.from(game, { ...start, practice })),
    resumed: false,
  });
  const { seed, options } = start;
  if (!dayOf(seed)) return fresh(false);

  // Storage that cannot be read must not stop the game.
  const { runs } = await listRuns(place.store, [game.id]).catch(() => ({ runs: [] }));
  const scores = await scoreLedger(place.store)
    .read()
    .catch(() => []);
  const first = runs.find((run) => run.seed === seed && !run.practice);
  if (first && !first.finished && first.label === game.kindOf(options)) {
    const { keeper } = await findRun(place, game, idInName(first.name));
    if (keeper) return { keeper, resumed: true };
  }
  const wasTried = first || scores.some((score) => score.game === game.id && score.seed === seed);
  return fresh(Boolean(wasTried) || seed !== dailySeed(place.host.today()));
}
