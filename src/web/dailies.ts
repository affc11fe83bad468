import { DAILY_GAMES, type Manifest } from '../catalog.ts';
import { entryFor, inMode } from '../core/sim/modes.ts';

/** A game's usual challenge, or that of one of its separate modes. */
export interface Daily {
  readonly manifest: Manifest;
  readonly mode?: string;
}

export const DAILIES: readonly Daily[] = DAILY_GAMES.flatMap((manifest) => [
  { manifest },
  ...Object.keys(manifest.separateModes ?? {}).map((mode) => ({
    manifest: inMode(manifest, mode),
    mode,
  })),
]);

export function titleOf({ manifest, mode }: Daily): string {
  return entryFor(manifest.separateModes, mode)?.heading ?? manifest.title;
}
