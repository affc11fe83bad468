// A save holds no feat's count, so a run is judged by playing its recording again. A run that has just
// ended and one from an earlier release then go the same way.

import type { Notes } from '../sim/census.ts';
import { playRecorded } from '../sim/play-recorded.ts';
import type { Feat, Mark, Moment, Review } from '../sim/review.ts';
import { Run } from '../sim/run.ts';
import type { Types } from '../sim/types.ts';

/** Content, by its id or its name, under any of some kinds. */
export interface Sighting {
  readonly kinds: readonly string[];
  readonly key: string;
}

export interface Findings {
  /** The ids of the feats that were earned. Practice earns none. */
  readonly feats: readonly string[];
  readonly met: readonly Sighting[];
  readonly killer: Sighting | undefined;
  /** In order of play, with only the worst blows. */
  readonly marks: readonly PlacedMark[];
}

export type PlacedMark = Mark & { readonly turn: number; readonly isFatal?: boolean };

/** Called between steps. It gives a promise when it is time to let something else run. */
export type Breathe = () => Promise<void> | undefined;

const WORST_BLOWS = 3;

class Attempt<T extends Types> {
  isEarned = false;
  readonly feat: Feat<T>;
  private isSpoiled = false;
  private sum = 0;
  private readonly names = new Set<string>();

  constructor(feat: Feat<T>) {
    this.feat = feat;
  }

  see(moment: Moment<T>): void {
    const { feat, names } = this;
    if (this.isEarned) return;
    if (feat.anew?.(moment)) {
      this.isSpoiled = false;
      this.sum = 0;
      names.clear();
    }
    this.isSpoiled ||= feat.spoiledBy?.(moment) === true;
    if (this.isSpoiled) return;
    const counted = feat.counts?.(moment) ?? 0;
    if (typeof counted === 'number') this.sum += counted;
    else for (const name of counted) names.add(name);
    this.isEarned = this.sum + names.size >= (feat.needs ?? 0) && feat.when(moment);
  }
}

/** Gives undefined for each quiet tick. It stops early at an input that the rules refuse. */
function* momentsOf<T extends Types>(played: Run<T>): Generator<Moment<T> | undefined> {
  const { game, start, renewals, recording } = played;
  const run = Run.from(game, start);
  run.recording = null;
  let before = run.outline();
  for (const text of recording?.inputs.slice() ?? []) {
    const step = playRecorded(run, text, { edition: start.edition, renewals });
    if (!step) return;
    const { input, events } = step;
    const { tuning, turn, isFinished: isEnding } = run;
    if (game.format.isIdle && events.length === 0 && !isEnding) {
      yield undefined;
      continue;
    }
    const [view, result] = [run.outline(), run.result()];
    yield { options: start.options, tuning, before, view, input, events, turn, result, isEnding };
    before = view;
  }
}

/** The last on the turn of a death is among the worst, however light it was. */
function withWorstBlows(marks: readonly PlacedMark[], slainAt: number | undefined): PlacedMark[] {
  const blows = marks.filter((mark) => mark.kind === 'blow');
  const fatal = blows.at(-1)?.turn === slainAt ? blows.splice(-1) : [];
  const worst = [...fatal, ...blows.sort((a, b) => b.harm - a.harm || b.turn - a.turn)].slice(
    0,
    WORST_BLOWS,
  );
  return marks
    .filter((mark) => mark.kind !== 'blow' || worst.includes(mark))
    .map((mark) => (mark === fatal[0] ? { ...mark, isFatal: true } : mark));
}

export async function reviewRun<T extends Types>(
  run: Run<T>,
  review: Review<T>,
  breathe?: Breathe,
): Promise<Findings> {
  const counts = !run.start.practice && run.game.isKept?.(run.start.options) !== false;
  const attempts = counts ? review.feats.map((feat) => new Attempt(feat)) : [];
  const met = new Map<string, Sighting>();
  const marks: PlacedMark[] = [];
  let killer: Sighting | undefined;
  let slainAt: number | undefined;
  const meet = (kinds: readonly string[], key: string): void =>
    void met.set(`${kinds} ${key}`, { kinds, key });
  const notes: Notes = {
    offered: meet,
    taken: meet,
    killedBy(kinds, key): void {
      killer = { kinds, key };
      meet(kinds, key);
    },
  };
  for (const moment of momentsOf(run)) {
    const pause = breathe?.();
    if (pause) await pause;
    if (!moment) continue;
    const { before, input, events, turn } = moment;
    for (const attempt of attempts) attempt.see(moment);
    const earlier = killer;
    review.census?.note({ view: before, input, events }, notes);
    // A cause of no kind, such as running out of MP, struck no blow.
    if (killer !== earlier) slainAt = killer?.kinds.length ? turn : undefined;
    for (const mark of review.marks(moment)) marks.push({ ...mark, turn });
  }
  return {
    feats: attempts.flatMap(({ feat, isEarned }) => (isEarned ? feat.id : [])),
    met: [...met.values()],
    killer,
    marks: withWorstBlows(marks, slainAt),
  };
}

export async function marksOf<T extends Types>(
  run: Run<T>,
  breathe?: Breathe,
): Promise<readonly PlacedMark[]> {
  const review = await run.game.loadReview?.();
  return review ? (await reviewRun(run, { ...review, feats: [] }, breathe)).marks : [];
}
