import { isFirstTry } from '../sim/seed.ts';
import { type Header, type Headers, readHeaders } from './headers.ts';
import { gameInName, RUNS, restoredName, runFolder } from './names.ts';
import { ORDER_FILE, type PlayOrder } from './play-order.ts';
import type { Store } from './store.ts';

interface Timed {
  readonly name: string;
  readonly time: number;
}

/** Runs that are in order, latest first. One whose clock was ahead takes the time of the one before. */
function timed(names: readonly string[], timeOf: (name: string) => number): Timed[] {
  let time = Number.MAX_SAFE_INTEGER;
  return names.map((name) => {
    time = Math.min(time, timeOf(name));
    return { name, time };
  });
}

/** Runs from elsewhere have only their clocks to place them. Those in `arrived` keep their own order. */
function interleaved(
  known: readonly string[],
  strangers: readonly string[],
  arrived: readonly string[],
  timeOf: (name: string) => number,
): string[] {
  const games = [...new Set(arrived.map(gameInName))];
  // An export of format 1 may be in order only within each game.
  const lists = [
    known,
    ...games.map((game) => arrived.filter((name) => gameInName(name) === game)),
  ];
  return [...lists, ...strangers.map((name) => [name])]
    .flatMap((names) => timed(names, timeOf))
    .sort((a, b) => b.time - a.time)
    .map(({ name }) => name);
}

/** Brings the order of play up to date with the saves that are really there. */
async function survey(
  store: Store,
  arrived: readonly string[] = [],
): Promise<Headers & { readonly order: PlayOrder }> {
  // Opened first, so that a turn which is played meanwhile is not written over.
  const page = await ORDER_FILE.open(store);
  const { headers, faults } = await readHeaders(store);
  const unplaced = new Set([...headers.keys(), ...faults.keys()]);
  const incoming = arrived.filter((name) => unplaced.delete(name));
  const known = page.content.runs.filter((name) => unplaced.delete(name));
  // A save that cannot be read counts as recent and unfinished, so that its game reports it.
  const timeOf = (name: string): number => headers.get(name)?.savedAt ?? Number.MAX_SAFE_INTEGER;
  const runs = interleaved(known, [...unplaced], incoming, timeOf);
  const order = {
    runs,
    unfinished: runs.filter((name) => !headers.get(name)?.finished),
    dailies: Object.fromEntries(
      [...headers.values()].filter(isFirstTry).map(({ name, seed }) => [name, seed]),
    ),
    recorded: Object.fromEntries(
      Object.entries(page.content.recorded).filter(([name]) => headers.has(name)),
    ),
  };
  if (runs.length + page.content.runs.length > 0) await page.replace(order);
  return { headers, faults, order };
}

/** Takes note of saves that an import has written, given with the last played first. */
export async function noteArrivals(store: Store, names: readonly string[]): Promise<void> {
  await survey(store, names);
}

interface RunList {
  /** The last played first. */
  readonly runs: Header[];
  /** A sentence for each save that cannot be read. */
  readonly faults: string[];
}

/** Every stored run of these games. It throws only if the store itself cannot be read. */
export async function listRuns(store: Store, gameIds: readonly string[]): Promise<RunList> {
  const { headers, faults, order } = await survey(store);
  const all = new Set(order.runs);
  const names = order.runs.filter(
    (name) => gameIds.includes(gameInName(name)) && !all.has(restoredName(name)),
  );
  return {
    runs: names.flatMap((name) => headers.get(name) ?? []),
    faults: names.flatMap((name) => faults.get(name) ?? []),
  };
}

/** The order of play, with only the runs in a folder. It reads no save, unless some are new to it. */
export async function orderIn(store: Store, folder: string): Promise<PlayOrder> {
  const names = new Set(await store.list(folder));
  const within = (order: PlayOrder): PlayOrder => ({
    ...order,
    runs: order.runs.filter((name) => names.has(name)),
  });
  const order = within((await ORDER_FILE.open(store)).content);
  return order.runs.length === names.size ? order : within((await survey(store)).order);
}

/** The runs of a folder that may be unfinished, the last played first. */
export async function runsUnderWay(store: Store, folder: string): Promise<string[]> {
  const { runs, unfinished } = await orderIn(store, folder);
  const [open, all] = [new Set(unfinished), new Set(runs)];
  // Each game's last run is among them: it may be retried, or a crash came before the note of its save.
  const lasts = new Set(
    new Map(runs.toReversed().map((name) => [gameInName(name), name])).values(),
  );
  return runs.filter((name) => (lasts.has(name) || open.has(name)) && !all.has(restoredName(name)));
}

/** The name of the stored first try at a daily. Storage that cannot be read must not stop the game. */
export async function firstTryAt(
  store: Store,
  gameId: string,
  seed: string,
): Promise<string | undefined> {
  const order = await orderIn(store, runFolder(gameId)).catch(() => undefined);
  return order?.runs.findLast((name) => order.dailies[name] === seed);
}

export interface FirstTry {
  readonly name: string;
  readonly seed: string;
}

/** The first tries at dailies that are still to be finished, whatever their day. */
export async function firstTriesUnderWay(store: Store): Promise<FirstTry[]> {
  const order = await orderIn(store, RUNS).catch(() => undefined);
  const open = new Set(order?.unfinished);
  return (order?.runs ?? []).flatMap((name) => {
    const seed = order?.dailies[name];
    return seed && open.has(name) ? { name, seed } : [];
  });
}
