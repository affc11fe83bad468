import type { Direction } from '../../../kit/directions.ts';

/** The characters of a room's design. */
export const TILES = {
  floor: '.',
  wall: '#',
  cover: 'o',
  barrel: 'b',
  spikes: '^',
  vent: '*',
  jet: 'f',
  press: 'x',
  saw: 'z',
  coil: 'c',
  pit: '_',
  water: '~',
  oil: '%',
} as const;

/** A dart wall's character, and the way that it shoots. */
export const DART_WALLS: Readonly<Record<string, Direction>> = {
  N: 'north',
  S: 'south',
  E: 'east',
  W: 'west',
};

export const ROW_OF_TILES = /^[.#ob^*NSEWfxzc_~%]+$/;

export function isWalkable(tile: string): boolean {
  return tile === TILES.floor || '^*fxz~%'.includes(tile);
}
