import type { AskedOptions, Game } from '../sim/contract.ts';
import { newestEdition } from '../sim/editions.ts';
import { Run, type Start } from '../sim/run.ts';
import { dayOf } from '../sim/seed.ts';
import type { Types } from '../sim/types.ts';
import { findRun } from '../storage/find.ts';
import { firstTryAt } from '../storage/listing.ts';
import { idInName } from '../storage/names.ts';
import { SaveSlot } from '../storage/save-slot.ts';
import type { Profile, Store } from '../storage/store.ts';
import { isDaily } from './daily.ts';
import { scoreLedger, scoresOrNone } from './scores.ts';

export interface OpenedRun<T extends Types = Types> {
  readonly slot: SaveSlot<T>;
  readonly resumed: boolean;
}

interface Begun<T extends Types> extends OpenedRun<T> {
  readonly notices: readonly string[];
}

async function hasScore(store: Store, gameId: string, seed: string): Promise<boolean> {
  if (
    !(await scoreLedger(store)
      .mentions(seed)
      .catch(() => false))
  )
    return false;
  return (await scoresOrNone(store)).some((score) => score.game === gameId && score.seed === seed);
}

/**
 * A new run, unless the seed is a daily's. Only the first try counts, on the day itself and with the
 * day's own options. So an unfinished first try is taken up again, and any other is practice.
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
  const { seed, options, edition } = start;
  if (!dayOf(seed)) return fresh(false);
  if (!isDaily(game, start, daily)) return fresh(true);

  const first = await firstTryAt(profile.store, game.id, seed);
  if (first !== undefined) {
    const { slot, notices } = await findRun(profile, game, idInName(first));
    if (slot?.run.isFinished === false) return { slot, resumed: true, notices };
  }
  const isTodays = dayOf(seed) === profile.host.today() && edition === newestEdition(game, options);
  return fresh(!isTodays || first !== undefined || (await hasScore(profile.store, game.id, seed)));
}
