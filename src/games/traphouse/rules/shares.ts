import type { Prize } from '../content/ids.ts';
import { drawPrizes } from './campaign/finds.ts';
import type { Point } from './geometry.ts';
import { scatter } from './loot.ts';
import type { World } from './world.ts';

/** How far each hunter's row lies below the first. Two go on each side of a chest. */
const ROWS = [0, -86, 48, -134];

/** Lays out some prizes once for each hunter. Keys are the party's, so those come only once. */
export function shareOut(world: World, prizes: readonly Prize[], from: Point): void {
  const { players } = world.state;
  for (const player of players) {
    const { seat } = player;
    const share = prizes.filter((prize) => seat === 0 || prize !== 'key');
    const items = scatter(world, drawPrizes(world, player, share), from, ROWS[seat]);
    if (players.length > 1) for (const item of items) item.hunter = seat;
  }
}
