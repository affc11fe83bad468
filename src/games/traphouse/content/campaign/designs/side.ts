import type { Table } from '../../designs/design.ts';

/** Rooms off the main way. The middle is clear for whatever is on offer. */
// biome-ignore format: a room is a picture, so each row keeps its own line.
export const SIDE_ROOMS = {
  // Crates of stock fill the corners.
  shop: [
    'oo.........oo',
    'o...........o',
    '.............',
    '.............',
    '.............',
    '.............',
    '.............',
    'o...........o',
    'oo.........oo',
  ],
  // An apse at each corner, with a pillar.
  shrine: [
    '##.......##',
    '#.o.....o.#',
    '...........',
    '...........',
    '...........',
    '...........',
    '...........',
    '#.o.....o.#',
    '##.......##',
  ],
  // Thick walls and strongboxes.
  vault: [
    '##o...o##',
    '#.......#',
    '.........',
    '.........',
    '.........',
    '#.......#',
    '##o...o##',
  ],
  // The corners are out of true.
  cursed: [
    '###......o#',
    '#o........#',
    '...........',
    '...........',
    '...........',
    '...........',
    '...........',
    '#........o#',
    '#o......###',
  ],
  // A forgotten cupboard.
  secret: [
    'oo......#',
    'o........',
    '.........',
    '.........',
    '.........',
    '........o',
    '#......oo',
  ],
} as const satisfies Table;
