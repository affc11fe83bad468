import type { Game } from '../sim/contract.ts';
import { modeOf } from '../sim/editions.ts';
import { dayOf } from '../sim/seed.ts';
import type { Types } from '../sim/types.ts';
import { worldOf, writeWorld } from '../storage/worlds.ts';
import type { Score, TableId } from './scores.ts';

export function tableIdOf<T extends Types>(game: Game<T>, options: T['options']): TableId {
  const world = worldOf(options);
  const telling = {
    ...(game.tableOptions?.(options) ?? options),
    ...(world && { world: writeWorld(world).hash }),
  };
  const fields = Object.entries(telling).filter(([name]) => name !== 'mode');
  return { mode: modeOf(game, options), options: Object.fromEntries(fields) };
}

export function tableEdition<T extends Types>({ scoredAs }: Game<T>, edition: number): number {
  return scoredAs?.[edition] ?? edition;
}

export function labelKey({ game, edition, label }: Score): string {
  return JSON.stringify([game, edition, label]);
}

/** Scores compare only if this is the same. */
export function tableKey(score: Score): string {
  const { game, edition, table } = score;
  if (!table) return labelKey(score);
  const options = Object.entries(table.options).sort(([a], [b]) => (a < b ? -1 : 1));
  return JSON.stringify([game, edition, table.mode, options]);
}

/**
 * Gives an identity to the tables of format 1, which went by their labels. Each stays whole, and
 * becomes the table of its latest run in `tableOfRun`, or else the first table with its label.
 */
export function withTables(
  scores: readonly Score[],
  tableOfRun: ReadonlyMap<string, TableId> = new Map(),
): Score[] {
  const tables = new Map<string, TableId>();
  for (const score of scores.toReversed())
    if (score.table) tables.set(labelKey(score), score.table);
  for (const score of scores) {
    const table = !score.table && tableOfRun.get(score.run);
    if (table) tables.set(labelKey(score), table);
  }
  return scores.map((score) => {
    const table = score.table ?? tables.get(labelKey(score));
    return table ? { ...score, table } : score;
  });
}

/** A daily may have been played in two places that were then merged. Only the earlier try counts. */
export function counting(scores: readonly Score[]): Score[] {
  const dailyOf = ({ game, seed }: Score): string => `${game} ${seed}`;
  const firsts = new Map<string, Score>();
  for (const score of scores.filter(({ seed }) => dayOf(seed))) {
    const rival = firsts.get(dailyOf(score));
    if (!rival || score.at < rival.at) firsts.set(dailyOf(score), score);
  }
  return scores.filter((score) => (firsts.get(dailyOf(score)) ?? score) === score);
}

/** Of equal scores, the earlier ranks higher. */
function bestFirst(a: Score, b: Score): number {
  return b.score - a.score || a.at - b.at;
}

/** The table that a score is in, best first. */
export function ranked(scores: readonly Score[], member: Score): Score[] {
  const key = tableKey(member);
  return counting(scores)
    .filter((score) => tableKey(score) === key)
    .sort(bestFirst);
}

export interface Table {
  readonly game: string;
  readonly title: string;
  readonly scores: Score[];
}

/** Every table that has a score, in the order of the games. Tables of one name are numbered. */
export function tablesOf(scores: readonly Score[], gameIds: readonly string[]): Table[] {
  const tables = new Map<string, Table>();
  const namesakes = new Map<string, number>();
  for (const score of counting(scores)) {
    const { game, label, edition } = score;
    const key = tableKey(score);
    if (!tables.has(key)) {
      const number = (namesakes.get(labelKey(score)) ?? 0) + 1;
      namesakes.set(labelKey(score), number);
      const title = `${label}${number > 1 ? `, version ${number}` : ''}${edition > 1 ? `, edition ${edition}` : ''}`;
      tables.set(key, { game, title, scores: [] });
    }
    tables.get(key)?.scores.push(score);
  }
  for (const table of tables.values()) table.scores.sort(bestFirst);
  const byTitle = [...tables.values()].sort((a, b) => (a.title < b.title ? -1 : 1));
  return gameIds.flatMap((id) => byTitle.filter(({ game }) => game === id));
}
