import type { Game, Settings } from './contract.ts';
import { dailySeed, dayOf } from './daily.ts';
import { findRun } from './find.ts';
import { Keeper, type Place } from './keeper.ts';
import { listRuns } from './listing.ts';
import { idInName } from './names.ts';
import { Run, type Start } from './run.ts';
import { scoresOrNone } from './scores.ts';
import type { Types } from './types.ts';

export interface Seat<T extends Types = Types> {
  readonly keeper: Keeper<T>;
  readonly resumed: boolean;
}

interface Begun<T extends Types> extends Seat<T> {
  readonly notices: readonly string[];
}

/**
 * A new run, unless the seed is a daily's. Only the first try counts, on the day itself and with the
 * day's own settings. So an unfinished first try is taken up again, and any other is practice.
 */
export async function beginRun<T extends Types>(
  place: Place,
  game: Game<T>,
  start: Omit<Start<T>, 'practice'>,
  daily: false | Settings = {},
): Promise<Begun<T>> {
  const fresh = (practice: boolean): Begun<T> => ({
    keeper: Keeper.create(place, Run.from(game, { ...start, practice })),
    resumed: false,
    notices: [],
  });
  const { seed, options } = start;
  if (!dayOf(seed)) return fresh(false);
  if (!daily || game.kindOf(options) !== game.kindOf(game.options(daily))) return fresh(true);

  // Storage that cannot be read must not stop the game.
  const { runs } = await listRuns(place.store, [game.id]).catch(() => ({ runs: [] }));
  const scores = await scoresOrNone(place.store);
  const first = runs.find((run) => run.seed === seed && !run.practice);
  if (first && !first.finished) {
    const { keeper, notices } = await findRun(place, game, idInName(first.name));
    if (keeper) return { keeper, resumed: true, notices };
  }
  const wasTried = first || scores.some((score) => score.game === game.id && score.seed === seed);
  return fresh(Boolean(wasTried) || seed !== dailySeed(place.host.today()));
}
