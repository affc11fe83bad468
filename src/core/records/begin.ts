import type { AskedOptions, Game } from '../sim/contract.ts';
import { Run, type Start } from '../sim/run.ts';
import type { Types } from '../sim/types.ts';
import { findRun } from '../storage/find.ts';
import { listRuns } from '../storage/listing.ts';
import { idInName } from '../storage/names.ts';
import { type Profile, SaveSlot } from '../storage/save-slot.ts';
import { dailySeed, dayOf } from './daily.ts';
import { scoresOrNone } from './scores.ts';

export interface OpenedRun<T extends Types = Types> {
  readonly slot: SaveSlot<T>;
  readonly resumed: boolean;
}

interface Begun<T extends Types> extends OpenedRun<T> {
  readonly notices: readonly string[];
}

/**
 * A new run, unless the seed is a daily's. Only the first try counts, on the day itself and with the
 * day's own settings. So an unfinished first try is taken up again, and any other is practice.
 */
export async function beginRun<T extends Types>(
  profile: Profile,
  game: Game<T>,
  start: Omit<Start<T>, 'practice'>,
  daily: false | AskedOptions = {},
): Promise<Begun<T>> {
  const fresh = (practice: boolean): Begun<T> => ({
    slot: SaveSlot.create(profile, Run.from(game, { ...start, practice })),
    resumed: false,
    notices: [],
  });
  const { seed, options } = start;
  if (!dayOf(seed)) return fresh(false);
  if (!daily || game.labelOf(options) !== game.labelOf(game.options(daily))) return fresh(true);

  // Storage that cannot be read must not stop the game.
  const { runs } = await listRuns(profile.store, [game.id]).catch(() => ({ runs: [] }));
  const scores = await scoresOrNone(profile.store);
  const first = runs.find((run) => run.seed === seed && !run.practice);
  if (first && !first.finished) {
    const { slot, notices } = await findRun(profile, game, idInName(first.name));
    if (slot) return { slot, resumed: true, notices };
  }
  const wasTried = first || scores.some((score) => score.game === game.id && score.seed === seed);
  return fresh(Boolean(wasTried) || seed !== dailySeed(profile.host.today()));
}
