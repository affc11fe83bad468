import type { Table } from '../../designs/design.ts';

/** Fight rooms of the manor, where the floor has fallen in and a shove is as good as a shot. */
// biome-ignore format: a room is a picture, so each row keeps its own line.
export const FIGHTS: Table = {
  // The boards have gone along both walls, so the way down the middle is over spikes.
  longGallery: [
    '#..____.....____..#',
    '...____.....____...',
    '...................',
    '.....^^.....^^.....',
    '.....^^..o..^^.....',
    '.....^^.....^^.....',
    '...................',
    '...____.....____...',
    '#..____.....____..#',
  ],
  // Two spiked bridges cross the gap, and whoever stops on one can be shoved off.
  brokenLanding: [
    '##.............##',
    '#....b.....b....#',
    '.................',
    '.................',
    '..__^^_____^^__..',
    '..__^^_____^^__..',
    '..__^^_____^^__..',
    '.................',
    '.................',
    '#...............#',
    '##..o.......o..##',
  ],
  // The chase goes round the well, and every lap crosses two beds of spikes.
  stairwell: [
    '###.......###',
    '##.........##',
    '#...........#',
    '...^^^_^^^...',
    '...._____....',
    '...._____....',
    '...._____....',
    '...._____....',
    '...._____....',
    '...^^^_^^^...',
    '#...........#',
    '##.........##',
    '###.......###',
  ],
  // The stage is guarded by the orchestra pit, with spiked steps at either end.
  musicRoom: [
    '###...........###',
    '##.............##',
    '#...............#',
    '...^^_______^^...',
    '...^^_______^^...',
    '.................',
    '.................',
    '.....o..o..o.....',
    '.................',
    '#.b...........b.#',
    '##.............##',
  ],
  // A pocket in each corner, and spikes at both ends of the table.
  billiardRoom: [
    '___.........___',
    '___.........___',
    '__...........__',
    '...............',
    '....^^.o.^^....',
    '....^^ooo^^....',
    '....^^.o.^^....',
    '...............',
    '__...........__',
    '___.........___',
    '___.........___',
  ],
  // Each dart wall shoots along the lip of a pit, where a dodging monster has no room.
  trophyRoom: [
    '###S#.......____#',
    '#...........____.',
    '.............__..',
    '......o..........',
    '.................',
    '........b........',
    '.................',
    '..........o......',
    '..__.............',
    '.____...........#',
    '#____.......#N###',
  ],
  // A crack runs from corner to corner, and the thorns in the middle are the short way over.
  conservatory: [
    '##...........##',
    '____..........#',
    '..____....o....',
    '....__^........',
    '.....^^^^......',
    '......^^^......',
    '......^^^^.....',
    '........^__....',
    '....o....____..',
    '#..........____',
    '##...........##',
  ],
  // Holes lie about like toys, so there is always one behind a monster.
  nursery: [
    '#.........###',
    '..__.......b#',
    '..__....^^...',
    '........^^...',
    '.....__......',
    '...^^........',
    '...^^....__..',
    '#b.......__..',
    '###.........#',
  ],
  // The racks funnel monsters over spikes and past the casks.
  wineCellar: [
    '##b..#.....#..b##',
    '#....#.....#....#',
    '.....b.....b.....',
    '...^^.......^^...',
    '...^^..._...^^...',
    '.................',
    '...^^..._...^^...',
    '...^^.......^^...',
    '.....b.....b.....',
    '#....#.....#....#',
    '##b..#.....#..b##',
  ],
  // The carpet is an island with four spiked ways on to it.
  drawingRoom: [
    '##.............##',
    '#...............#',
    '.................',
    '...____^^^____...',
    '...__.......__...',
    '...^^.......^^...',
    '...^^...o...^^...',
    '...^^.......^^...',
    '...__.......__...',
    '...____^^^____...',
    '.................',
    '#...............#',
    '##.............##',
  ],
  // Trunks make two lanes for the darts, and each lane ends at a hole.
  boxRoom: [
    '####.......####',
    '#...........___',
    'E...........___',
    '...ooo.........',
    '.........b.....',
    '...............',
    '.....b.........',
    '.........ooo...',
    '___...........W',
    '___...........#',
    '####.......####',
  ],
};

/** The way down from the manor. */
// biome-ignore format: a room is a picture, so each row keeps its own line.
export const STAIRS: Table = {
  // The corners have already gone down.
  backStairs: [
    '___.......___',
    '__..o...o..__',
    '.............',
    '.............',
    '.............',
    '.............',
    '.............',
    '__..o...o..__',
    '___.......___',
  ],
};

/** Open, with beds of traps that a boss can be led across. */
// biome-ignore format: a room is a picture, so each row keeps its own line.
export const ARENAS = {
  // Spikes are laid like places down both sides of the missing table.
  diningRoom: [
    '##.................##',
    '#...................#',
    '.....................',
    '...^^^...^^^...^^^...',
    '...^^^...^^^...^^^...',
    '......o.......o......',
    '.....................',
    '......o.......o......',
    '...^^^...^^^...^^^...',
    '...^^^...^^^...^^^...',
    '.....................',
    '#...................#',
    '##.................##',
  ],
  // A horseshoe of pincushions, with a screen on either side.
  boudoir: [
    '####...........####',
    '##...............##',
    '#.......^^^.......#',
    '...^^^..^^^..^^^...',
    '...^^^.......^^^...',
    '...................',
    '...................',
    '...................',
    '.....o.......o.....',
    '...^^^.......^^^...',
    '#..^^^.......^^^..#',
    '##...............##',
    '####...........####',
  ],
} as const satisfies Table;
