import { DAILIES, GAMES, type Manifest, type Mode } from '../catalog.ts';
import { DAY_MS, streakOn } from '../core/records/daily.ts';
import { type Score, scoresOrNone } from '../core/records/scores.ts';
import { dailySeed } from '../core/sim/seed.ts';
import { firstTriesUnderWay, runsUnderWay } from '../core/storage/listing.ts';
import { gameInName, RUNS } from '../core/storage/names.ts';
import { readSave } from '../core/storage/save.ts';
import type { Host, Profile, Store } from '../core/storage/store.ts';

interface Unfinished {
  readonly manifest: Manifest;
  readonly name: string;
}

/** What the hall puts one press away. */
interface Invitations {
  readonly unfinished: Unfinished | undefined;
  /** Null once all of today's have been played. */
  readonly daily: Mode | null;
  readonly streak: number;
  readonly scores: readonly Score[];
}

export async function readInvitations({ store, host }: Profile): Promise<Invitations> {
  const scores = await scoresOrNone(store);
  const underWay = (await firstTriesUnderWay(store)).map(({ seed }) => seed);
  return {
    unfinished: await lastUnfinished(store),
    daily: nextDaily(host, scores),
    streak: streakOn(host.today(), scores, underWay),
    scores,
  };
}

/** Each day puts another first. A newcomer is spared those with twists. */
export function nextDaily(host: Host, scores: readonly Score[]): Mode | null {
  const offered = DAILIES.filter(({ mode }) => !mode || scores.length > 0);
  const first = Math.floor(host.now() / DAY_MS) % offered.length;
  const isPlayed = ({ manifest, mode }: Mode): boolean =>
    scores.some(({ game, seed }) => game === manifest.id && seed === dailySeed(host.today(), mode));
  return [...offered.slice(first), ...offered].find((daily) => !isPlayed(daily)) ?? null;
}

/** The run last played that can go on. Bad saves are left for their game to report. */
async function lastUnfinished(store: Store): Promise<Unfinished | undefined> {
  for (const name of await runsUnderWay(store, RUNS).catch(() => [])) {
    const manifest = GAMES.find(({ id }) => id === gameInName(name));
    const save = await store
      .read(name)
      .then((text) => readSave(text ?? ''))
      .catch(() => undefined);
    if (!manifest || !save || save.turn === 0) continue;
    const { mode } = Object(save.options);
    if (
      save.finished &&
      !(save.result.status === 'lost' && manifest.isRetried?.(Object(save.options)))
    )
      continue;
    // The first release stored its sandboxes too.
    if (!manifest.sandbox || mode !== manifest.sandbox) return { manifest, name };
  }
  return undefined;
}
