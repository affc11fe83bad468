import { CUT_SHORT, Misuse, ofLink } from '../core/base/problems.ts';
import { beginRun, type OpenedRun } from '../core/records/begin.ts';
import { dailyAsked } from '../core/records/daily.ts';
import type { AskedOptions, Game } from '../core/sim/contract.ts';
import { modeOf, newestEdition, setupFor } from '../core/sim/editions.ts';
import { inMode } from '../core/sim/modes.ts';
import { Run } from '../core/sim/run.ts';
import { checkedSeed, dayOf } from '../core/sim/seed.ts';
import type { Types } from '../core/sim/types.ts';
import { findLatest, findRun } from '../core/storage/find.ts';
import { idInName } from '../core/storage/names.ts';
import { SaveSlot } from '../core/storage/save-slot.ts';
import type { Profile } from '../core/storage/store.ts';
import { bookmarkIn, runsOfStory } from '../core/storage/stories.ts';
import { worldOf } from '../core/storage/worlds.ts';
import { freshSeed } from '../host.ts';
import { NO_REQUEST } from './address.ts';
import { notify } from './notices.tsx';
import type { Cabinet, Request } from './screen.ts';

/** A daily counts only when it is asked for by its address, which looks for an earlier try. */
export function newRun<T extends Types>(
  profile: Profile,
  game: Game<T>,
  asked: AskedOptions,
  seed = freshSeed(),
): OpenedRun<T> {
  const options = game.options(asked);
  const run = Run.from(game, {
    edition: newestEdition(game, options),
    seed: checkedSeed(seed),
    options,
    practice: dayOf(seed) !== undefined,
  });
  return { slot: SaveSlot.create(profile, run), resumed: false };
}

/** Whether the address asks for one run in particular, stored or new. */
export function namesRun({ run, seed, edition, fresh, isDamaged, asked }: Request): boolean {
  const given = [run, seed, edition, ...Object.values(asked)];
  return fresh || isDamaged || given.some((each) => each !== undefined);
}

/** Where a story was left, if these options are a story's and it was left part way. */
export async function openBookmark<T extends Types>(
  profile: Profile,
  game: Game<T>,
  options: T['options'],
): Promise<OpenedRun<T> | null> {
  const world = worldOf(options);
  const runs = world ? await runsOfStory(profile.store, game.id, world).catch(() => []) : [];
  const bookmark = bookmarkIn(runs);
  return bookmark ? openRun(profile, game, { ...NO_REQUEST, run: idInName(bookmark.name) }) : null;
}

async function openByLink<T extends Types>(
  profile: Profile,
  given: Game<T>,
  request: Request,
  cabinet: Cabinet | undefined,
): Promise<OpenedRun<T>> {
  try {
    if (request.isDamaged) throw new Misuse(CUT_SHORT);
    const { seed, asked } = request.isToday
      ? await dailyAsked(given, request.asked, profile.host.today())
      : request;
    const {
      game,
      options,
      edition = newestEdition(game, options),
    } = await setupFor(given, {
      ...asked,
      edition: request.edition,
    });
    const isStoryLink = !request.fresh && (request.isChallenge || request.seed === undefined);
    const bookmark = isStoryLink ? await openBookmark(profile, game, options) : null;
    if (bookmark) return bookmark;
    const start = { edition, seed: checkedSeed(seed ?? freshSeed()), options };
    await (cabinet && inMode(cabinet, modeOf(game, options)).makeReady?.(start));
    const { notices, ...opened } = await beginRun(profile, game, start, cabinet?.daily);
    for (const notice of notices) notify(notice);
    return opened;
  } catch (error) {
    throw ofLink(error);
  }
}

/** The run that the address asks for, or else the latest unfinished one. A bad link throws. */
export async function openRun<T extends Types>(
  profile: Profile,
  game: Game<T>,
  request: Request,
  cabinet?: Cabinet,
): Promise<OpenedRun<T> | null> {
  const { run } = request;
  if (run === undefined && namesRun(request)) return openByLink(profile, game, request, cabinet);
  const { slot, notices } = await (run === undefined
    ? findLatest(profile, game)
    : findRun(profile, game, run));
  for (const notice of notices) notify(notice);
  if (run !== undefined && !slot && notices.length === 0) {
    throw new Misuse('That game is not saved in this browser. To pass a game on, use Share.');
  }
  return slot ? { slot, resumed: true } : null;
}
