import type { Game, Lock } from '../sim/contract.ts';
import { modeOf } from '../sim/editions.ts';
import type { Feat } from '../sim/review.ts';
import type { Types } from '../sim/types.ts';
import { type Ending, endingId } from './endings.ts';
import { shutAfter } from './locks.ts';
import {
  BLANK_LOGBOOK,
  featKey,
  type Logbook,
  logbookLedger,
  logbookOrBlank,
  mergeLogbooks,
  reviewNote,
} from './logbook.ts';
import { type Breathe, reviewRun, type Sighting } from './reviewing.ts';
import { scoresOrNone } from './scores.ts';

/** What one ending earned, and none before it had. */
export interface Earnings {
  readonly feats: readonly Pick<Feat, 'id' | 'name' | 'text' | 'rank' | 'look'>[];
  readonly unlocked: readonly Lock[];
  readonly notices: readonly string[];
}

type Played<T extends Types> = Pick<Ending<T>, 'id' | 'run' | 'at'>;

/** What a Game's sightings are kept under. Only a separate mode has a daily of its own. */
export function collectionKey<T extends Types>(game: Game<T>): string {
  return game.daily ? `${game.id}.${modeOf(game, {})}` : game.id;
}

function writeSighting({ kinds, key }: Sighting): string {
  return `${kinds} ${key}`;
}

export function readSighting(text: string): Sighting {
  const space = text.indexOf(' ');
  return { kinds: text.slice(0, space).split(','), key: text.slice(space + 1) };
}

function noteOf<T extends Types>({ id, run }: Played<T>): [key: string, mark: string] {
  return reviewNote({ game: run.game.id, id, turn: run.turn, trail: run.recording?.trail ?? null });
}

/** A logbook of this run alone. */
export async function logOf<T extends Types>(
  played: Played<T>,
  breathe?: Breathe,
): Promise<Logbook> {
  const { id, run, at } = played;
  const { game } = run;
  const reviewed = Object.fromEntries([noteOf(played)]);
  const review = run.start.practice ? undefined : await game.loadReview?.();
  if (!review) return { ...BLANK_LOGBOOK, reviewed };
  const { feats, met, killer } = await reviewRun(run, review, breathe);
  const earned = review.feats
    .filter((feat) => feats.includes(feat.id))
    .map(({ id, rank, look }) => [featKey(game.id, id), { at, rank, ...(look && { look }) }]);
  const ending = endingId({ run: id, turns: run.turn, ...run.result() });
  return {
    feats: Object.fromEntries(earned),
    met: { [collectionKey(game)]: met.map(writeSighting) },
    deaths: killer && run.isFinished ? { [ending]: writeSighting(killer) } : {},
    reviewed,
  };
}

/** Enters an ending in the logbook. Entering it again earns nothing more. */
export async function logEnding<T extends Types>(
  ending: Ending<T>,
  breathe?: Breathe,
): Promise<Earnings> {
  const { store } = ending.profile;
  const { game } = ending.run;
  const [key, mark] = noteOf(ending);
  // Read first, since the hall may review this very run meanwhile, and its feats are still news.
  const before = await logbookOrBlank(store);
  if (before.reviewed[key] === mark) return { feats: [], unlocked: [], notices: [] };
  const log = await logOf(ending, breathe);
  const notices = new Set<string>();
  await logbookLedger(store).update(
    (stored) => mergeLogbooks(stored, log),
    (notice) => notices.add(notice),
  );
  const isNews = (id = ''): boolean =>
    featKey(game.id, id) in log.feats && !(featKey(game.id, id) in before.feats);
  const shut = game.locks ? shutAfter(game.locks, await scoresOrNone(store), before) : [];
  return {
    feats: (await game.loadReview?.())?.feats.filter(({ id }) => isNews(id)) ?? [],
    unlocked: shut.filter(({ feat }) => isNews(feat)),
    notices: [...notices],
  };
}
