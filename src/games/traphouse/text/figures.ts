import { TICKS_A_SECOND } from '../content/units.ts';

export function rounded(figure: number, places = 2): number {
  return Number(figure.toFixed(places));
}

export function percent(share: number): string {
  return `${rounded(share * 100)}%`;
}

export function duration(ticks: number): string {
  return `${rounded(ticks / TICKS_A_SECOND)} s`;
}

/** How often a thing is done that takes this long. */
export function rate(ticks: number): string {
  return `${rounded(TICKS_A_SECOND / ticks, 1)} a second`;
}
