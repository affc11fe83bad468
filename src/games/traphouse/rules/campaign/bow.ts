import type { Player } from '../state.ts';

/** The least share of its damage that a bow does, however soon it is loosed. */
const SNAP_SHOT = 0.2;

/**
 * Gives the share of its damage with which it is loosed, or 0. That is when fire is let go, and
 * also at full draw, so that holding fire works as it does with any gun.
 */
export function drawBow(player: Player, pace: number, fullDraw: number): number {
  const drawn = player.reloadTicks > 0 ? 0 : Math.min(fullDraw, player.drawTicks + pace);
  const isLoosed = drawn === fullDraw || (drawn > 0 && pace === 0);
  player.drawTicks = isLoosed ? 0 : drawn;
  return isLoosed ? Math.max(SNAP_SHOT, drawn / fullDraw) : 0;
}
