import { minutesAndSeconds } from '../core/base/time.ts';
import { streakOn } from '../core/records/daily.ts';
import type { Score } from '../core/records/scores.ts';
import type { Result } from '../core/sim/contract.ts';
import { inMode } from '../core/sim/modes.ts';
import { FULL_SPEED } from '../core/sim/run.ts';
import { dayOf } from '../core/sim/seed.ts';
import type { Header } from '../core/storage/headers.ts';
import { counted } from './prose.ts';

/** What it takes to put a game's results into words, without loading the game. */
export interface Terms {
  readonly title: string;
  readonly pace: 'turns' | 'real-time';
  /** What its depth counts, for a game that is played to go deep. */
  readonly depth?: 'floor' | 'level' | 'stop';
  /** The depth at which it is won. A run that went deeper was won, however it ended. */
  readonly goal?: number;
  /** What is otherwise in each mode that is a Game of its own. `inMode` applies it. */
  readonly separateModes?: Readonly<Record<string, Pick<Terms, 'depth' | 'goal'>>>;
}

export function wasWon({ goal }: Pick<Terms, 'goal'>, { status, depth }: Result): boolean {
  return status === 'won' || (goal !== undefined && depth > goal);
}

/** A table keeps every score, and shows this many. */
export const SCORES_SHOWN = 10;

interface Tally extends Result {
  readonly turns: number;
  readonly speed: number;
  readonly spentMs?: number;
  readonly givenUp?: boolean;
}

/** Steps of a real-time game, at sixty a second, as `m:ss`. */
export function clockTime(ticks: number): string {
  return minutesAndSeconds((ticks * 1000) / 60);
}

/** Where in a run a step is. */
export function momentWords({ pace }: Terms, step: number): string {
  return pace === 'turns' ? `turn ${step}` : clockTime(step);
}

function lengthWords({ pace }: Terms, { turns, spentMs }: Tally): string {
  if (spentMs) return minutesAndSeconds(spentMs);
  return pace === 'turns' ? counted(turns, 'turn') : clockTime(turns);
}

export function scoreWords({ score, speed }: Pick<Tally, 'score' | 'speed'>): string {
  return `${counted(score, 'point')}${speed < FULL_SPEED ? ` at ${speed}% speed` : ''}`;
}

/** "Won in 31 turns", "Reached floor 4 in 6:12". */
function endingWords(terms: Terms, tally: Tally, isFinished: boolean): string {
  const { status, depth } = tally;
  const length = lengthWords(terms, tally);
  const place = terms.depth && depth > 0 && `${terms.depth} ${depth}`;
  const wentOn = terms.goal !== undefined && depth > terms.goal;
  if (!isFinished) {
    return `${wentOn ? 'Won, and going on' : 'Unfinished'} after ${length}${place ? `, ${place}` : ''}`;
  }
  if (wentOn) return `Won, and reached ${place} in ${length}`;
  if (tally.givenUp) return `Given up after ${length}`;
  if (status === 'won') return `Won in ${length}`;
  return place ? `Reached ${place} in ${length}` : `Lost after ${length}`;
}

/** How the run behind a score ended. */
export function scoredWords(terms: Terms, score: Score): string {
  return endingWords(inMode(terms, score.table?.mode), score, true);
}

export function resultWords(terms: Terms, tally: Tally, isFinished: boolean): string {
  return `${endingWords(terms, tally, isFinished)}, ${scoreWords(tally)}`;
}

export function listedWords(terms: Terms, header: Header): string {
  const { mode, result, turn, speed, spentMs, finished } = header;
  return resultWords(inMode(terms, mode), { ...result, turns: turn, speed, spentMs }, finished);
}

/** A daily's result to pass on. It tells how it went, and nothing of what was where. */
export function dailyResult(terms: Terms, entry: Score, scores: readonly Score[]): string[] {
  const day = dayOf(entry.seed) ?? '';
  return [
    `Catacade daily ${day}: ${terms.title} (${entry.label})`,
    `${scoredWords(terms, entry)}, ${scoreWords(entry)}`,
    `Streak: ${counted(streakOn(day, scores), 'day')}`,
  ];
}
