import { isFirstTry } from '../sim/seed.ts';
import { type Header, readHeaders } from '../storage/headers.ts';
import { runName, WORLDS, withForerunners } from '../storage/names.ts';
import type { Profile, Store } from '../storage/store.ts';
import { worldName } from '../storage/worlds.ts';
import { DAY_MS } from './daily.ts';
import { endingId } from './endings.ts';
import { type Score, scoreLedger, scoresOrNone, withScore } from './scores.ts';
import { withTables } from './tables.ts';

/** Which runs to delete at once. */
export interface Sweep {
  readonly olderThanDays: number;
  readonly unfinishedToo: boolean;
}

export function runsToSweep(
  runs: readonly Header[],
  { olderThanDays, unfinishedToo }: Sweep,
  now: number,
): Header[] {
  const isOld = ({ savedAt }: Header): boolean =>
    olderThanDays === 0 || savedAt < now - olderThanDays * DAY_MS;
  return runs.filter((run) => (run.finished || unfinishedToo) && isOld(run));
}

function givenUp(
  { id, game, label, edition, seed, result, turn, speed }: Header,
  at: number,
): Score {
  return {
    run: id,
    game,
    label,
    edition,
    seed,
    name: '',
    ...result,
    turns: turn,
    speed,
    givenUp: true,
    at,
  };
}

async function dropUnusedWorlds(store: Store): Promise<void> {
  const worlds = await store.list(WORLDS);
  const { headers, faults } = await readHeaders(store);
  // A save that cannot be read now may need any of them.
  if (faults.size > 0) return;
  const used = new Set([...headers.values()].map(({ world }) => world && worldName(world)));
  for (const name of worlds) if (!used.has(name)) await store.remove(name);
}

/** Their scores stay. A first try at a daily counts as given up, or deleting it would buy another. */
export async function deleteRuns({ store, host }: Profile, runs: readonly Header[]): Promise<void> {
  const tries = runs
    .filter((run) => isFirstTry(run) && !run.finished)
    .map((run) => givenUp(run, host.now()));
  if (tries.length > 0)
    await scoreLedger(store).update((scores) => withTables(tries.reduce(withScore, scores)));
  const scores = new Map((await scoresOrNone(store)).map((score) => [score.run, score]));
  for (const { name, id, game } of runs) {
    // A damaged save that it was restored from would otherwise be restored again.
    for (const each of withForerunners(name).reverse()) await store.remove(each);
    const score = scores.get(id);
    if (score) await store.remove(runName(game, endingId(score)));
  }
  await dropUnusedWorlds(store);
}
