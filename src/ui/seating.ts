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

/** Whether the address asks for one run in particular, stored or new. */
export function namesRun({ run, seed, fresh, settings }: Request): boolean {
  return run !== undefined || seed !== undefined || fresh || Object.keys(settings).length > 0;
}

/** The run that the address asks for, or else the latest unfinished one that is wanted. */
export async function takeSeat<T extends Types>(
  place: Place,
  game: Game<T>,
  request: Request,
  isWanted?: (options: T['options']) => boolean,
): Promise<Seat<T> | null> {
  const { run, seed, settings } = request;
  if (run === undefined && namesRun(request)) {
    try {
      return newSeat(place, game, (await game.prepare?.(settings)) ?? settings, seed);
    } catch (error) {
      notify(`That link cannot be played. ${messageOf(error)}`);
      return null;
    }
  }
  const { keeper, notices } = await (run === undefined
    ? findLatest(place, game, isWanted)
    : findRun(place, game, run));
  for (const notice of notices) notify(notice);
  if (run !== undefined && !keeper && notices.length === 0) {
    notify('That game is not saved in this browser.');
  }
  return keeper ? { keeper, resumed: true } : null;
}
