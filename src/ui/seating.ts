import type { Game, Settings } from '../core/contract.ts';
import { Keeper, type Place } from '../core/keeper.ts';
import { findLatest, findRun } from '../core/latest.ts';
import { messageOf } from '../core/problems.ts';
import { Run } from '../core/run.ts';
import { checkedSeed } from '../core/seed.ts';
import type { Types } from '../core/types.ts';
import { freshSeed } from '../host.ts';
import { notify } from './notices.tsx';
import type { Request } from './screen.ts';

export interface Seat<T extends Types> {
  readonly keeper: Keeper<T>;
  readonly resumed: boolean;
}

export function newSeat<T extends Types>(
  place: Place,
  game: Game<T>,
  settings: Settings,
  seed = freshSeed(),
): Seat<T> {
  const run = Run.begin(game, checkedSeed(seed), game.options(settings));
  return { keeper: Keeper.create(place, run), resumed: false };
}

/** The run that the address asks for, or else the latest unfinished one. Null means the title. */
export async function takeSeat<T extends Types>(
  place: Place,
  game: Game<T>,
  { run, seed, fresh, settings }: Request,
): Promise<Seat<T> | null> {
  if (run === undefined && (fresh || seed !== undefined || Object.keys(settings).length > 0)) {
    try {
      return newSeat(place, game, settings, seed);
    } catch (error) {
      notify(`That link cannot be played. ${messageOf(error)}`);
      return null;
    }
  }
  const { keeper, notices } = await (run === undefined
    ? findLatest(place, game)
    : findRun(place, game, run));
  for (const notice of notices) notify(notice);
  if (run !== undefined && !keeper && notices.length === 0) {
    notify('That game is not saved in this browser.');
  }
  return keeper ? { keeper, resumed: true } : null;
}
