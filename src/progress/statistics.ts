// All but the causes of death come from the scores, where each run is once, however often it is imported.

import { isScoreOf, loadMode, MODES, type Mode } from '../catalog.ts';
import { endingId } from '../core/records/endings.ts';
import type { Logbook } from '../core/records/logbook.ts';
import { readSighting } from '../core/records/logging.ts';
import { type Score, scoresOrNone } from '../core/records/scores.ts';
import { counting } from '../core/records/tables.ts';
import type { Choice } from '../core/sim/contract.ts';
import type { Store } from '../core/storage/store.ts';
import { finderIn } from '../core/text/content.ts';
import { capitalised, counted } from '../kit/prose.ts';
import { wasWon } from '../kit/results.ts';
import { listingsOf } from './collection.ts';

const KILLERS_SHOWN = 6;
const LATEST_SHOWN = 30;

interface Tally {
  readonly runs: number;
  readonly wins: number;
}

export interface Statistics extends Tally {
  readonly bestScore: number;
  readonly deepest: number;
  /** Wins in a row, at the most and now. */
  readonly bestStreak: number;
  readonly streak: number;
  /** A row for each character, or one for all, with a tally for each step of the mode's ladder. */
  readonly ladder: readonly { readonly name: string; readonly steps: readonly Tally[] }[];
  /** The commonest first. */
  readonly killers: readonly { readonly name: string; readonly deaths: number }[];
  /** The oldest first. */
  readonly latest: readonly { readonly score: number; readonly won: boolean }[];
}

/** A setting at its default may be left out of a table. */
function chose({ table }: Score, { setting, values }: Choice, value: string | number): boolean {
  return (table?.options[setting] ?? values[0]?.value) === value;
}

async function ladderOf(
  mode: Mode,
  scores: readonly Score[],
  tally: (some: readonly Score[]) => Tally,
): Promise<Statistics['ladder']> {
  const { ladder } = mode.manifest;
  if (!ladder) return [];
  const who = (await loadMode(mode)).custom?.choices.find(
    ({ setting }) => setting !== ladder.setting,
  );
  const alone = scores.filter(({ table }) => !table?.options.players);
  const rows = who?.values.map(({ name, value }) => ({
    name,
    own: alone.filter((score) => chose(score, who, value)),
  })) ?? [{ name: 'All runs', own: alone }];
  const parties = scores.filter(({ table }) => table?.options.players);
  return [...rows, ...(parties.length > 0 ? [{ name: 'A party', own: parties }] : [])].map(
    ({ name, own }) => ({
      name,
      steps: ladder.steps.map((step) =>
        tally(own.filter(({ table }) => table?.options[ladder.setting] === step)),
      ),
    }),
  );
}

async function killersOf(
  mode: Mode,
  scores: readonly Score[],
  { deaths }: Logbook,
): Promise<Statistics['killers']> {
  const listings = await listingsOf(mode);
  const find = finderIn(listings);
  const counts = new Map<string, number>();
  for (const { kinds, key } of scores
    .flatMap((each) => deaths[endingId(each)] ?? [])
    .map(readSighting)) {
    const name = capitalised(listings[find(kinds, key)]?.name ?? key);
    counts.set(name, (counts.get(name) ?? 0) + 1);
  }
  return [...counts]
    .map(([name, deaths]) => ({ name, deaths }))
    .sort((a, b) => b.deaths - a.deaths)
    .slice(0, KILLERS_SHOWN);
}

/** Undefined for a mode with no scores. */
async function statisticsOf(
  mode: Mode,
  all: readonly Score[],
  logbook: Logbook,
): Promise<Statistics | undefined> {
  const scores = all.filter((score) => isScoreOf(mode, score)).sort((a, b) => a.at - b.at);
  if (scores.length === 0) return undefined;
  const won = (score: Score): boolean => wasWon(mode.manifest, score);
  const tally = (some: readonly Score[]): Tally => ({
    runs: some.length,
    wins: some.filter(won).length,
  });
  const bests = { bestScore: 0, deepest: 0, bestStreak: 0, streak: 0 };
  for (const score of scores) {
    bests.streak = won(score) ? bests.streak + 1 : 0;
    bests.bestStreak = Math.max(bests.bestStreak, bests.streak);
    bests.bestScore = Math.max(bests.bestScore, score.score);
    bests.deepest = Math.max(bests.deepest, score.depth);
  }
  return {
    ...tally(scores),
    ...bests,
    ladder: await ladderOf(mode, scores, tally),
    killers: await killersOf(mode, scores, logbook),
    latest: scores.slice(-LATEST_SHOWN).map((each) => ({ score: each.score, won: won(each) })),
  };
}

/** For each mode that has been played to an end. */
export async function allStatistics(
  store: Store,
  logbook: Logbook,
): Promise<{ readonly mode: Mode; readonly statistics: Statistics }[]> {
  const scores = counting(await scoresOrNone(store));
  const all = await Promise.all(MODES.map((mode) => statisticsOf(mode, scores, logbook)));
  return MODES.flatMap((mode, index) => (all[index] ? { mode, statistics: all[index] } : []));
}

/** The headline figures, each as what it is and how much. An endless mode has no wins to tell of. */
export function figuresOf({ manifest }: Mode, statistics: Statistics): [string, string][] {
  const { runs, wins, bestScore, deepest, bestStreak, streak } = statistics;
  const isEndless = manifest.depth !== undefined && !manifest.ladder;
  const figures = {
    Runs: runs,
    ...(!isEndless && { Wins: `${wins} (${Math.round((100 * wins) / runs)}%)` }),
    'Best score': bestScore,
    ...(manifest.depth && { [`Deepest ${manifest.depth}`]: deepest }),
    ...(!isEndless && {
      'Best streak': counted(bestStreak, 'win'),
      'Streak now': counted(streak, 'win'),
    }),
  };
  return Object.entries(figures).map(([what, value]) => [what, String(value)]);
}
