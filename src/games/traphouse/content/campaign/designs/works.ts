import type { Table } from '../../designs/design.ts';

/** Fight rooms of the works, where the machines do not mind what they are fed. */
// biome-ignore format: a room is a picture, so each row keeps its own line.
export const FIGHTS: Table = {
  // Three presses stand in a row, with walls to steer monsters under them.
  stampingMill: [
    '#.................#',
    '...................',
    '....##.......##....',
    '....xx..xxx..xx....',
    '....xx..xxx..xx....',
    '....xx..xxx..xx....',
    '....##.......##....',
    '...................',
    '#.................#',
  ],
  // Two long blades overlap, so no straight chase misses both.
  sawmill: [
    '##.............##',
    '#.........oo....#',
    '.................',
    '...zzzzzzz.......',
    '.................',
    '.................',
    '.................',
    '.......zzzzzzz...',
    '.................',
    '#....oo.........#',
    '##.............##',
  ],
  // The line chills, cuts and stamps whatever follows the hunter down it.
  assemblyLine: [
    '#.................#',
    '...................',
    '...#####...#####...',
    '...ff.zz.x.zz.ff...',
    '...ff.zz.x.zz.ff...',
    '...ff.zz.x.zz.ff...',
    '...#####...#####...',
    '...................',
    '#.................#',
  ],
  // Saws are the teeth of the wheel, and catch whoever hugs it.
  gearTrain: [
    '###.......###',
    '#...........#',
    '.............',
    '....z.z.z....',
    '...zz###zz...',
    '....#####....',
    '...z#####z...',
    '....#####....',
    '...zz###zz...',
    '....z.z.z....',
    '.............',
    '#...........#',
    '###.......###',
  ],
  // Each pallet turns the chase aside, on to a press.
  escapement: [
    '###.........###',
    '#.............#',
    '...#####.......',
    '...#xxx....z...',
    '....xxx....z...',
    '...............',
    '...z....xxx....',
    '...z....xxx#...',
    '.......#####...',
    '#.............#',
    '###.........###',
  ],
  // Between the saws and the chute there is nowhere safe to be shoved.
  scrapChute: [
    '##___.......___##',
    '#.___.......___.#',
    '.................',
    '....zzz...zzz....',
    '.................',
    '.......xxx.......',
    '.................',
    '....zzz...zzz....',
    '.................',
    '#.___.......___.#',
    '##___.......___##',
  ],
  // The dynamo's leak reaches to the presses on either side.
  dynamoRoom: [
    '###...........###',
    '#...o.......o...#',
    '.................',
    '.......~~~.......',
    '...xx.~~~~~.xx...',
    '...xx~~~c~~~xx...',
    '...xx.~~~~~.xx...',
    '.......~~~.......',
    '.................',
    '#...o.......o...#',
    '###...........###',
  ],
  // The walls wind inwards, past the saws, to one great press.
  mainspring: [
    '##.............##',
    '#...............#',
    '...#########.....',
    '...#.............',
    '...#zz...........',
    '....zz.xxx.......',
    '.......xxx.......',
    '.......xxx.zz....',
    '...........zz#...',
    '.............#...',
    '.....#########...',
    '#...............#',
    '##.............##',
  ],
  // Rivets fly across the presses, so a monster that misses one meets the other.
  rivetShop: [
    '###S.......####',
    '#.............#',
    '..xxx.....o....',
    '..xxx.....o....',
    '.......z.......',
    '....o.....xxx..',
    '....o.....xxx..',
    '#.............#',
    '####.......N###',
  ],
  // The burner lights the oil between two banks of saws.
  oilingBay: [
    '##...........##',
    '#...b.....b...#',
    '....%%%%%%%....',
    '..zz...*...zz..',
    '..zz.......zz..',
    '...............',
    '..zz.......zz..',
    '..zz...*...zz..',
    '....%%%%%%%....',
    '#...b.....b...#',
    '##...........##',
  ],
  // One of everything, round a press.
  provingGround: [
    '####...........####',
    '##...ff.......__..#',
    '#....ff.......__...',
    '..........zzz......',
    '...o...............',
    '....^^..xxx........',
    '....^^..xxx..^^....',
    '........xxx..^^....',
    '...............o...',
    '......zzz..........',
    '...__.......ff....#',
    '#..__.......ff...##',
    '####...........####',
  ],
};

/** The way to the heart of the works. */
// biome-ignore format: a room is a picture, so each row keeps its own line.
export const STAIRS: Table = {
  // Four girders carry the lift.
  liftShaft: [
    '##.........##',
    '#..#.....#..#',
    '.............',
    '.............',
    '.............',
    '.............',
    '.............',
    '#..#.....#..#',
    '##.........##',
  ],
};

/** Open, with beds of traps that a boss can be led across. */
// biome-ignore format: a room is a picture, so each row keeps its own line.
export const ARENAS = {
  // Presses at the corners of the plan, and saws ruled between them.
  drawingOffice: [
    '##.................##',
    '#...................#',
    '...xxx.........xxx...',
    '...xxx..zzzzz..xxx...',
    '...xxx.........xxx...',
    '.....................',
    '...z..o.......o..z...',
    '.....................',
    '...xxx.........xxx...',
    '...xxx..zzzzz..xxx...',
    '...xxx.........xxx...',
    '#...................#',
    '##.................##',
  ],
} as const satisfies Table;
