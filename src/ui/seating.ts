import { beginRun, type Seat } from '../core/begin.ts';
import { type Game, optionsFor, type Settings } from '../core/contract.ts';
import { dayOf } from '../core/daily.ts';
import { findLatest, findRun } from '../core/find.ts';
import { Keeper, type Place } from '../core/keeper.ts';
import { Misuse, Problem, quote } from '../core/problems.ts';
import { newestEdition, Run } from '../core/run.ts';
import { checkedSeed } from '../core/seed.ts';
import type { Types } from '../core/types.ts';
import { freshSeed } from '../host.ts';
import { notify } from './notices.tsx';
import type { Cabinet, Request } from './screen.ts';

/** A daily counts only when it is asked for by its address, which looks for an earlier try. */
export function newSeat<T extends Types>(
  place: Place,
  game: Game<T>,
  settings: Settings,
  seed = freshSeed(),
): Seat<T> {
  const run = Run.from(game, {
    edition: newestEdition(game),
    seed: checkedSeed(seed),
    options: game.options(settings),
    practice: dayOf(seed) !== undefined,
  });
  return { keeper: Keeper.create(place, run), resumed: false };
}

/** Whether the address asks for one run in particular, stored or new. */
export function namesRun({ run, seed, edition, fresh, isDamaged, settings }: Request): boolean {
  const given = [run, seed, edition, ...Object.values(settings)];
  return fresh || isDamaged || given.some((each) => each !== undefined);
}

function editionAsked<T extends Types>(game: Game<T>, { edition }: Request): number {
  if (edition === undefined) return newestEdition(game);
  if (Object.hasOwn(game.rules.editions, edition)) return Number(edition);
  throw new Misuse(`It is for edition ${quote(edition)} of the game, and needs a newer Catacade.`);
}

async function seatByLink<T extends Types>(
  place: Place,
  game: Game<T>,
  request: Request,
  daily: Cabinet['daily'],
): Promise<Seat<T>> {
  try {
    if (request.isDamaged) throw new Misuse('It is damaged or cut short. Ask for it again.');
    const start = {
      edition: editionAsked(game, request),
      seed: checkedSeed(request.seed ?? freshSeed()),
      options: await optionsFor(game, request.settings),
    };
    const { notices, ...seat } = await beginRun(place, game, start, daily);
    for (const notice of notices) notify(notice);
    return seat;
  } catch (error) {
    throw error instanceof Problem
      ? new Misuse(`That link cannot be played. ${error.message}`)
      : error;
  }
}

/** The run that the address asks for, or else the latest unfinished one. A bad link throws. */
export async function takeSeat<T extends Types>(
  place: Place,
  game: Game<T>,
  request: Request,
  daily?: Cabinet['daily'],
): Promise<Seat<T> | null> {
  const { run } = request;
  if (run === undefined && namesRun(request)) return seatByLink(place, game, request, daily);
  const { keeper, notices } = await (run === undefined
    ? findLatest(place, game)
    : findRun(place, game, run));
  for (const notice of notices) notify(notice);
  if (run !== undefined && !keeper && notices.length === 0) {
    throw new Misuse('That game is not saved in this browser. To pass a game on, use Share.');
  }
  return keeper ? { keeper, resumed: true } : null;
}
