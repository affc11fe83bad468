export const TICKS_A_SECOND = 60;

/** Distances are in pixels at normal zoom. */
export const NODE = 20;
export const TILE = 40;

export function seconds(count: number): number {
  return Math.round(count * TICKS_A_SECOND);
}

/** Pixels a second, as pixels a tick. */
export function perSecond(amount: number): number {
  return amount / TICKS_A_SECOND;
}

/** Angles are whole tenths of a degree, clockwise from east. */
export function degrees(count: number): number {
  return Math.round(count * 10);
}
