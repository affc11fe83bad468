import { DAILY_GAMES, type Entry, GAMES } from '../catalog.ts';
import { dailySeed, streakOn } from '../core/daily.ts';
import type { Place } from '../core/keeper.ts';
import { runFolder } from '../core/names.ts';
import { readSave, type Save } from '../core/save.ts';
import { type Score, scoresOrNone } from '../core/scores.ts';
import type { Host, Store } from '../core/store.ts';

const DAY_MS = 86_400_000;

interface Unfinished {
  readonly entry: Entry;
  readonly name: string;
  readonly save: Save;
}

/** What the hall puts one press away. */
interface Invitations {
  readonly unfinished: Unfinished | undefined;
  /** Null once all of today's have been played. */
  readonly daily: Entry | null;
  readonly streak: number;
}

export async function readInvitations({ store, host }: Place): Promise<Invitations> {
  const scores = await scoresOrNone(store);
  return {
    unfinished: await lastUnfinished(store),
    daily: nextDaily(host, scores),
    streak: streakOn(host.today(), scores),
  };
}

/** Each day puts another game first. */
export function nextDaily(host: Host, scores: readonly Score[]): Entry | null {
  const first = Math.floor(host.now() / DAY_MS) % DAILY_GAMES.length;
  const played = scores
    .filter(({ seed }) => seed === dailySeed(host.today()))
    .map(({ game }) => game);
  return (
    [...DAILY_GAMES.slice(first), ...DAILY_GAMES].find(({ id }) => !played.includes(id)) ?? null
  );
}

/** The run last played that can go on. Bad saves are left for their game to report. */
async function lastUnfinished(store: Store): Promise<Unfinished | undefined> {
  const found = await Promise.all(GAMES.map((entry) => unfinishedOf(store, entry).catch(() => [])));
  return found.flat().sort((a, b) => b.save.savedAt - a.save.savedAt)[0];
}

async function unfinishedOf(store: Store, entry: Entry): Promise<Unfinished[]> {
  for (const name of await store.list(runFolder(entry.id))) {
    const save = await store
      .read(name)
      .then((text) => readSave(text ?? ''))
      .catch(() => undefined);
    if (save?.finished === false) return [{ entry, name, save }];
  }
  return [];
}
