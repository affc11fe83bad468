import { crypt } from './tiles/crypt.ts';
import { furnace } from './tiles/furnace.ts';
import { manor } from './tiles/manor.ts';
import type { TileSet } from './tiles/tile-set.ts';

const TILE_SETS = { manor, crypt, furnace };

export const LOOKS = Object.keys(TILE_SETS) as (keyof typeof TILE_SETS)[];

/** Draws the tiles afresh, so callers keep the result. */
export function tileSet(look: keyof typeof TILE_SETS): TileSet {
  return TILE_SETS[look]();
}
