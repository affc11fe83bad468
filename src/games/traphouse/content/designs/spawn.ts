import type { Table } from './design.ts';

/** Nothing here can hurt, so a new player may try the controls in peace. */
// biome-ignore format: a room is a picture, so each row keeps its own line.
export const SPAWN_ROOMS: Table = {
  foyer: [
    '##.......##',
    '#o.......o#',
    '...........',
    '...........',
    '...........',
    '...........',
    '...........',
    '#o.......o#',
    '##.......##',
  ],
  cloakroom: [
    'oo.......oo',
    '...........',
    '..#.....#..',
    '...........',
    '...........',
    '...........',
    '..#.....#..',
    '...........',
    'o........oo',
  ],
};
