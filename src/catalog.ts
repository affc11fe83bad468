import { Misuse, quote } from './core/base/problems.ts';
import * as manifests from './games/index.ts';
import type { Manifest } from './manifest.ts';
import type { Screens } from './ui/screen.ts';

export { AUTHORING } from './games/quest/manifest.ts';
export type { Flag, Manifest, Route } from './manifest.ts';

/** In the order of the hall's cabinets. */
export const GAMES: readonly Manifest[] = Object.values(manifests).sort(
  (a, b) => a.position - b.position,
);

export const GAME_IDS: readonly string[] = GAMES.map(({ id }) => id);

export const DAILY_GAMES: readonly Manifest[] = GAMES.filter(({ daily }) => daily !== false);

/** Those that are played in real time, which have no undo. */
export const REAL_TIME_IDS: readonly string[] = GAMES.filter(
  ({ pace }) => pace === 'real-time',
).map(({ id }) => id);

/** The caller gives a game's `Watch` only that game's replay, which the types cannot say. */
export function screensOf(manifest: Manifest): Promise<Screens> {
  return manifest.loadScreens() as Promise<Screens>;
}

export function manifestOf(id: unknown): Manifest {
  const manifest = GAMES.find((each) => typeof id === 'string' && each.id === id.toLowerCase());
  if (manifest) return manifest;
  throw new Misuse(`There is no game ${quote(id)}. Choose from: ${GAME_IDS.join(', ')}.`);
}
