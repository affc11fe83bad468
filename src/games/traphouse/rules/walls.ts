import { lightFuse } from './barrels.ts';
import { breakThrough } from './campaign/secrets.ts';
import { tileCentre } from './geometry.ts';
import type { World } from './world.ts';

/** A hunter's shot or swing has met a solid tile. True if that was a barrel. */
export function strikeWall(
  world: World,
  tile: { col: number; row: number },
  hunter: number,
): boolean {
  if (world.state.progress) breakThrough(world, tileCentre(tile.col, tile.row));
  return lightFuse(world, tile, hunter);
}
