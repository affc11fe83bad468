import { Misuse, quote } from './core/base/problems.ts';
import type { Score } from './core/records/scores.ts';
import type { Game } from './core/sim/contract.ts';
import { entryFor, gameFor, inMode } from './core/sim/modes.ts';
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

/** A game's usual modes together, or one of its separate modes. */
export interface Mode {
  /** As `inMode` gives it. */
  readonly manifest: Manifest;
  readonly mode?: string;
}

export const MODES: readonly Mode[] = GAMES.flatMap((manifest) => [
  { manifest },
  ...Object.keys(manifest.separateModes ?? {}).map((mode) => ({
    manifest: inMode(manifest, mode),
    mode,
  })),
]);

export const DAILIES: readonly Mode[] = MODES.filter(({ manifest }) => manifest.daily !== false);

export function titleOf({ manifest, mode }: Mode): string {
  return entryFor(manifest.separateModes, mode)?.heading ?? manifest.title;
}

export async function loadMode({ manifest, mode }: Mode): Promise<Game> {
  return gameFor(await manifest.load(), { mode });
}

export function isScoreOf({ manifest, mode }: Mode, { game, table }: Score): boolean {
  return (
    game === manifest.id && (entryFor(manifest.separateModes, table?.mode) && table?.mode) === mode
  );
}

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
