import * as v from 'valibot';
import { isFirstTry } from '../sim/seed.ts';
import { IndexFile } from './index-file.ts';
import type { Store } from './store.ts';

const ATTEMPTS = 5;

/** Every start reads these lists, and a schema for each item would slow it. */
const NAMES = v.custom<string[]>(
  (list) => Array.isArray(list) && list.every((name) => typeof name === 'string'),
);

const ORDER = v.strictObject({
  /** The names of the saves, the last played first. A clock can be wrong, and this cannot. */
  runs: NAMES,
  unfinished: NAMES,
  /** The seed of each first try at a daily. */
  dailies: v.record(v.string(), v.string()),
  /** For an endless run, the id of the last episode that has gone into the records. */
  recorded: v.record(v.string(), v.string()),
});

/** All that it takes to start a game without reading its history. */
export type PlayOrder = v.InferOutput<typeof ORDER>;

export const ORDER_FILE = new IndexFile<PlayOrder>('order', ORDER, {
  runs: [],
  unfinished: [],
  dailies: {},
  recorded: {},
});

interface Played {
  readonly name: string;
  readonly finished: boolean;
  readonly seed: string;
  readonly practice: boolean;
}

/** `change` gives undefined if there is nothing to change. */
async function update(
  store: Store,
  change: (order: PlayOrder) => PlayOrder | undefined,
): Promise<void> {
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const page = await ORDER_FILE.open(store);
    const changed = change(page.content);
    if (!changed || (await page.replace(changed))) return;
  }
}

/** Puts a run first. It writes nothing for most turns, as the run is there already. */
export function notePlayed(store: Store, played: Played): Promise<void> {
  const { name, finished, seed } = played;
  const others = (names: string[]): string[] => names.filter((other) => other !== name);
  return update(store, (order) => {
    const { runs, unfinished, dailies } = order;
    const isNoted =
      unfinished.includes(name) !== finished && name in dailies === isFirstTry(played);
    if (runs[0] === name && isNoted) return undefined;
    const { [name]: _was, ...otherTries } = dailies;
    return {
      ...order,
      runs: [name, ...others(runs)],
      unfinished: finished ? others(unfinished) : [name, ...others(unfinished)],
      dailies: isFirstTry(played) ? { ...dailies, [name]: seed } : otherTries,
    };
  });
}

export function noteRecorded(store: Store, name: string, episodeId: string): Promise<void> {
  return update(store, (order) => ({
    ...order,
    recorded: { ...order.recorded, [name]: episodeId },
  }));
}

export async function lastRecorded(store: Store, name: string): Promise<string | undefined> {
  return (await ORDER_FILE.open(store)).content.recorded[name];
}
