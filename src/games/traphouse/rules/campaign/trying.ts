// Trying the campaign's weapons, traps and monsters on the range.

import { at } from '../../../../kit/lookup.ts';
import { TRAP_KINDS } from '../../content/ids.ts';
import type { RangeOptions } from '../settings.ts';
import { isWalkable, TILES } from '../tiles.ts';

const BED_GAP = 4;

/** A bed of each of the house's traps, in a row to the north of the targets. */
export function layTraps(tiles: string[], traps: NonNullable<RangeOptions['traps']>): void {
  const [col, row] = [(at(tiles, 0).length - 1) / 2 + 2, (tiles.length - 1) / 2 - 3];
  const beds = TRAP_KINDS.filter((kind) => traps.includes(kind))
    .map((kind) => {
      const tile = kind === 'dart' ? 'S' : TILES[kind];
      return (isWalkable(tile) || kind === 'pit' ? tile.repeat(2) : tile).padEnd(
        BED_GAP,
        TILES.floor,
      );
    })
    .join('');
  for (const down of [row - 1, row]) {
    const laid = down === row ? beds : beds.replace(/[Sbc]/g, TILES.floor);
    tiles[down] = at(tiles, down).slice(0, col) + laid + at(tiles, down).slice(col + laid.length);
  }
}
