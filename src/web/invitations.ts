import { DAILY_GAMES, GAMES, type Manifest } from '../catalog.ts';
import { dailySeed, streakOn } from '../core/records/daily.ts';
import { type Score, scoresOrNone } from '../core/records/scores.ts';
import { runFolder } from '../core/storage/names.ts';
import { readSave, type Save } from '../core/storage/save.ts';
import type { Profile } from '../core/storage/save-slot.ts';
import type { Host, Store } from '../core/storage/store.ts';

const DAY_MS = 86_400_000;

interface Unfinished {
  readonly manifest: Manifest;
  readonly name: string;
  readonly save: Save;
}

/** What the hall puts one press away. */
interface Invitations {
  readonly unfinished: Unfinished | undefined;
  /** Null once all of today's have been played. */
  readonly daily: Manifest | null;
  readonly streak: number;
}

export async function readInvitations({ store, host }: Profile): Promise<Invitations> {
  const scores = await scoresOrNone(store);
  return {
    unfinished: await lastUnfinished(store),
    daily: nextDaily(host, scores),
    streak: streakOn(host.today(), scores),
  };
}

/** Each day puts another game first. */
export function nextDaily(host: Host, scores: readonly Score[]): Manifest | null {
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
  const found = await Promise.all(
    GAMES.map((manifest) => unfinishedOf(store, manifest).catch(() => [])),
  );
  return found.flat().sort((a, b) => b.save.savedAt - a.save.savedAt)[0];
}

async function unfinishedOf(store: Store, manifest: Manifest): Promise<Unfinished[]> {
  for (const name of await store.list(runFolder(manifest.id))) {
    const save = await store
      .read(name)
      .then((text) => readSave(text ?? ''))
      .catch(() => undefined);
    if (save?.finished === false) return [{ manifest, name, save }];
  }
  return [];
}
