import { causeOf } from '../base/problems.ts';
import type { Lock } from '../sim/contract.ts';
import type { Types } from '../sim/types.ts';
import { findRun } from '../storage/find.ts';
import { runName } from '../storage/names.ts';
import { SaveSlot } from '../storage/save-slot.ts';
import type { Store } from '../storage/store.ts';
import { type Ending, endingId, type Subscriber } from './endings.ts';
import { openedBetween } from './locks.ts';
import { type Score, scoreLedger, scoresOrNone, type TableId, withScore } from './scores.ts';
import { labelKey, ranked, tableEdition, tableIdOf, withTables } from './tables.ts';

interface Entered {
  readonly entry: Score;
  readonly scores: readonly Score[];
  /** It beats every earlier score of its table, and there was one. */
  readonly isBest: boolean;
  readonly notices: readonly string[];
}

export interface Standing extends Entered {
  /** What this ending opened, and none before it had. */
  readonly unlocked: readonly Lock[];
}

/** Null for practice, and for a sandbox. */
export function scoreOf<T extends Types>(
  { run, id, at }: Pick<Ending<T>, 'run' | 'id' | 'at'>,
  name = '',
): Score | null {
  const { game, start, speed } = run;
  if (start.practice || game.isKept?.(start.options) === false) return null;
  return {
    run: id,
    game: game.id,
    label: game.labelOf(start.options),
    edition: tableEdition(game, start.edition),
    seed: start.seed,
    name,
    ...run.result(),
    turns: run.turn,
    speed,
    ...(run.spentMs > 0 && { spentMs: run.spentMs }),
    givenUp: false,
    at,
    table: tableIdOf(game, start.options),
  };
}

/** Entering a run's score again does no harm. */
export async function enterScore(
  store: Store,
  entry: Score,
  tableOfRun?: ReadonlyMap<string, TableId>,
): Promise<Entered> {
  const notices = new Set<string>();
  const scores = await scoreLedger(store).update(
    (earlier) => withTables(withScore(earlier, entry), tableOfRun),
    (notice) => notices.add(notice),
  );
  const [first, second] = ranked(scores, entry);
  return {
    entry,
    scores,
    isBest: first?.run === entry.run && second !== undefined,
    notices: [...notices],
  };
}

/** Ends a first try at a daily with the score that it has. The run stays, and goes on as practice. */
export async function giveUp<T extends Types>(slot: SaveSlot<T>): Promise<void> {
  const { run, id, profile } = slot;
  const entry = scoreOf({ run, id, at: profile.host.now() });
  if (entry) await enterScore(profile.store, { ...entry, givenUp: true });
  if (!slot.isStored) return;
  run.start = { ...run.start, practice: true };
  await slot.save();
}

export function nameScore(store: Store, runId: string, name: string): Promise<Score[]> {
  return scoreLedger(store).update((scores) =>
    scores.map((score) => (score.run === runId ? { ...score, name } : score)),
  );
}

export function scoresTrouble(error: unknown): string {
  return `High scores cannot be kept just now (${causeOf(error, 'their record')}).`;
}

/** Two worlds may share a label, so a table of format 1 is asked which of them it was for. */
async function tableBehind<T extends Types>(
  { profile, run }: Ending<T>,
  namesakes: readonly Score[],
): Promise<Map<string, TableId>> {
  for (const { run: id } of namesakes.toReversed()) {
    const { slot } = await findRun(profile, run.game, id);
    if (slot) return new Map([[id, tableIdOf(run.game, slot.run.start.options)]]);
  }
  return new Map();
}

/** Enters each ending in its score table, and keeps the play that made the score. */
export class Scorer<T extends Types = Types> implements Subscriber<T> {
  private readonly onStanding: (standing: Standing) => void;
  private readonly playerName: () => string;

  constructor(onStanding: (standing: Standing) => void, playerName = (): string => '') {
    this.onStanding = onStanding;
    this.playerName = playerName;
  }

  async onEnding(ending: Ending<T>): Promise<readonly string[]> {
    const { profile, id, run, isEpisode } = ending;
    const scores = await scoresOrNone(profile.store);
    const earlier = scores.find((score) => score.run === id);
    // An episode with a score has been stored before, and if it is gone then it was deleted.
    if (isEpisode && !earlier) await SaveSlot.create(profile, run, id).save();
    const entry = scoreOf(ending, this.playerName());
    if (!entry) return [];
    const namesakes = scores.filter((score) => !score.table && labelKey(score) === labelKey(entry));
    const standing = await enterScore(profile.store, entry, await tableBehind(ending, namesakes));
    const best = standing.scores.find((score) => score.run === id) ?? entry;
    if (earlier && endingId(earlier) !== endingId(best))
      await profile.store.remove(runName(entry.game, endingId(earlier)));
    const { locks } = run.game;
    const unlocked = locks ? openedBetween(locks, scores, standing.scores) : [];
    this.onStanding({ ...standing, unlocked });
    return standing.notices;
  }

  async onGoingOn({ profile, id, run }: Ending<T>): Promise<void> {
    const best = (await scoresOrNone(profile.store)).find((score) => score.run === id);
    const left = scoreOf({ run, id, at: 0 });
    if (best && left && run.recording && endingId(best) === endingId(left))
      await SaveSlot.create(profile, run, endingId(best)).save();
  }

  trouble(error: unknown): string {
    return scoresTrouble(error);
  }
}
