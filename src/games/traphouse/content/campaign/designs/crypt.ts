import type { Table } from '../../designs/design.ts';

/** Fight rooms of the crypt, where frost slows a monster for whatever comes next. */
// biome-ignore format: a room is a picture, so each row keeps its own line.
export const FIGHTS: Table = {
  // Frost fills the gaps between the shelves.
  coldStore: [
    '#...............#',
    '.................',
    '...##ff###ff##...',
    '.....ff...ff.....',
    '.................',
    '.................',
    '.................',
    '.....ff...ff.....',
    '...##ff###ff##...',
    '.................',
    '#...............#',
  ],
  // A jet lies beside each grave, to hold a monster still for the shove.
  openGraves: [
    '#...............#',
    '.................',
    '...__f..__f..__..',
    '...__f..__f..__..',
    '.................',
    '.................',
    '.................',
    '..__..f__..f__...',
    '..__..f__..f__...',
    '.................',
    '#...............#',
  ],
  // A round room with a cold heart: circle it, and the chasers cut across.
  iceHouse: [
    '####.....####',
    '##.........##',
    '#...o...o...#',
    '......f......',
    '.....fff.....',
    '....fffff....',
    '...fffofff...',
    '....fffff....',
    '.....fff.....',
    '......f......',
    '#...o...o...#',
    '##.........##',
    '####.....####',
  ],
  // Frost at each bend holds monsters in the darts' lane.
  catacomb: [
    '####S#.......######',
    '#.....#.....#.....#',
    '......#...........#',
    '...fff#............',
    '...fff....##.......',
    '...................',
    '.......##....fff...',
    '............#fff...',
    '#...........#......',
    '#.....#.....#.....#',
    '######.......#N####',
  ],
  // One wide gate, with frost before it and spikes behind.
  lychGate: [
    '#.............#',
    '..o.........o..',
    '...............',
    '......fff......',
    '..####fff####..',
    '..####^^^####..',
    '......^^^......',
    '...............',
    '...__.....__...',
    '#..__.....__..#',
    '##...........##',
  ],
  // The tomb has frost on its long sides and spikes at its ends.
  familyVault: [
    '##.o.......o.##',
    '#.............#',
    '...............',
    '.....fffff.....',
    '...^^#####^^...',
    '...^^#####^^...',
    '...^^#####^^...',
    '.....fffff.....',
    '...............',
    '#.............#',
    '##.o.......o.##',
  ],
  // The frost winds across the room, between two holes in the ice.
  frozenStream: [
    '..ff.........##',
    '..fff.....__..#',
    '...fff....__...',
    '....fff........',
    '......fff......',
    '........fff....',
    '...__....fff...',
    '#..__.....fff..',
    '##.........ff..',
  ],
  // Four cold spokes lead to the pit.
  charnelPit: [
    '###...........###',
    '#...o.......o...#',
    '........f........',
    '........f........',
    '......_____......',
    '...fff_____fff...',
    '...fff_____fff...',
    '...fff_____fff...',
    '......_____......',
    '........f........',
    '........f........',
    '#...o.......o...#',
    '###...........###',
  ],
  // Darts cross the walk at both ends, and the frost keeps monsters in their way.
  mournersWalk: [
    '####S.........S####',
    '#.................#',
    '...fff.......fff...',
    '...fff.......fff...',
    '........ooo........',
    '...................',
    '........ooo........',
    '...fff.......fff...',
    '...fff.......fff...',
    '#.................#',
    '####N.........N####',
  ],
  // Urns break up the crowd, and the gaps between them are trapped.
  urnField: [
    '#...........#',
    '.............',
    '..offo...o...',
    '...ff....^^..',
    '.........^^..',
    '......o......',
    '..^^.........',
    '..^^....ff...',
    '...o...offo..',
    '.............',
    '#...........#',
  ],
  // The arms of the cross meet on spikes, behind a sill of frost.
  crossedTombs: [
    '#####.......#####',
    '#####.......#####',
    '##___.......___##',
    '......fffff......',
    '.....f.....f.....',
    '.....f..^..f.....',
    '.....f.^^^.f.....',
    '.....f..^..f.....',
    '.....f.....f.....',
    '......fffff......',
    '##___.......___##',
    '#####.......#####',
    '#####.......#####',
  ],
};

/** The way down from the crypt. */
// biome-ignore format: a room is a picture, so each row keeps its own line.
export const STAIRS: Table = {
  // Four tombs watch the stairs.
  coldDescent: [
    '##.........##',
    '#.oo.....oo.#',
    '.............',
    '.............',
    '.............',
    '.............',
    '.............',
    '#.oo.....oo.#',
    '##.........##',
  ],
};

/** Open, with beds of traps that a boss can be led across. */
// biome-ignore format: a room is a picture, so each row keeps its own line.
export const ARENAS = {
  // Plots of frost and spikes take turns round the yard.
  boneyard: [
    '##.................##',
    '#...................#',
    '....fff.......^^^....',
    '....fff..o....^^^....',
    '....fff.......^^^....',
    '.....................',
    '.....................',
    '.....................',
    '....^^^.......fff....',
    '....^^^....o..fff....',
    '....^^^.......fff....',
    '#...................#',
    '##.................##',
  ],
  // Stalls of frost face each other, with spikes at both ends of the nave.
  choir: [
    '###.............###',
    '##..o.........o..##',
    '#.................#',
    '.....fffffffff.....',
    '...................',
    '...^^.........^^...',
    '...^^.........^^...',
    '...^^.........^^...',
    '...................',
    '.....fffffffff.....',
    '#.................#',
    '##..o.........o..##',
    '###.............###',
  ],
} as const satisfies Table;
