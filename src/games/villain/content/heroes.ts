import { call, type Effect, give, heal, hit, type Move, mana, move, sweep } from './effects.ts';

interface Phase {
  /** It begins when health falls to this share. */
  readonly belowPercent: number;
  readonly cry: string;
  readonly effects: readonly Effect[];
  readonly moves: readonly Move[];
}

export interface Hero {
  readonly name: string;
  readonly health: number;
  /** Made in turn, round and round. */
  readonly moves: readonly Move[];
  /** A boss has them, and no other hero does. */
  readonly phases?: readonly Phase[];
}

export function atVillain(name: string, ...effects: Effect[]): Move {
  return { name, effects, seeks: 'villain' };
}

export function atSummon(name: string, ...effects: Effect[]): Move {
  return { name, effects, seeks: 'summon' };
}

const guard = give('taunt', 2, 'self');

/** An id is also the name of its picture. */
export const HEROES: Readonly<Record<string, Hero>> = {
  farmer: {
    name: 'Farmer',
    health: 26,
    moves: [move('Pitchfork', hit(6)), move('Rile', hit(3), give('might', 2, 'self'))],
  },
  watchman: {
    name: 'Watchman',
    health: 30,
    moves: [
      move('Halt', guard, give('shield', 6, 'self')),
      move('Club', hit(7)),
      move('Lantern', hit(3), give('burn', 4)),
    ],
  },
  hound: {
    name: 'Hound',
    health: 20,
    moves: [move('Snap', hit(3, { times: 2 })), atSummon('Worry', hit(5, { finishes: true }))],
  },
  crier: {
    name: 'Crier',
    health: 22,
    moves: [move('Hear Ye', give('might', 2, 'allies')), move('Bell', sweep(3))],
  },

  archer: {
    name: 'Archer',
    health: 22,
    moves: [atSummon('Pick Off', hit(9)), move('Volley', sweep(3))],
  },
  druid: {
    name: 'Druid',
    health: 24,
    moves: [
      move('Brambles', give('thorns', 2, 'allies')),
      move('Nettle', give('poison', 3)),
      move('Regrow', heal(6, 'allies')),
    ],
  },
  boar: {
    name: 'Boar',
    health: 32,
    moves: [move('Paw the Ground', give('shield', 4, 'self')), atVillain('Charge', hit(14))],
  },
  trapper: {
    name: 'Trapper',
    health: 26,
    moves: [atSummon('Net', hit(3), give('chill', 3)), move('Skin', hit(6, { finishes: true }))],
  },

  knight: {
    name: 'Knight',
    health: 34,
    moves: [
      move('Guard', give('taunt', 1, 'self'), give('shield', 8, 'self')),
      move('Shield Bash', hit(5, { plus: { per: 'shield', each: 0.5 } })),
    ],
  },
  pikeman: {
    name: 'Pikeman',
    health: 28,
    moves: [
      move('Thrust', hit(6, { pierces: true })),
      move('Set Pike', hit(3), give('thorns', 2, 'self')),
    ],
  },
  crossbowman: {
    name: 'Crossbowman',
    health: 22,
    moves: [move('Wind Up', give('might', 3, 'self')), atVillain('Bolt', hit(10))],
  },
  jester: {
    name: 'Jester',
    health: 20,
    moves: [atVillain('Mock', hit(2), give('curse', 2)), move('Juggle', hit(2, { times: 3 }))],
  },

  cleric: {
    name: 'Cleric',
    health: 22,
    moves: [
      move('Mend', heal(13, 'neediest')),
      move('Smite', hit(5)),
      move('Absolve', { do: 'cleanse', to: 'allies' }, heal(4, 'allies')),
    ],
  },
  paladin: {
    name: 'Paladin',
    health: 34,
    moves: [move('Aegis', give('shield', 5, 'allies')), move('Hammer', hit(8))],
  },
  inquisitor: {
    name: 'Inquisitor',
    health: 26,
    moves: [
      move('Brand', hit(3), give('burn', 5)),
      move('Purge', { do: 'dispel', to: 'target' }, hit(5, { plus: { per: 'burn', each: 1 } })),
    ],
  },
  monk: {
    name: 'Monk',
    health: 26,
    moves: [
      move('Four Fists', hit(2, { times: 4 })),
      move('Breathe', { do: 'cleanse', to: 'self' }, give('might', 1, 'self')),
    ],
  },

  miner: {
    name: 'Miner',
    health: 28,
    moves: [move('Pick', hit(7)), move('Cave-in', sweep(2), give('shield', 4, 'self'))],
  },
  sapper: {
    name: 'Sapper',
    health: 20,
    moves: [
      move('Light Fuse', hit(2)),
      move('Fizz', give('might', 3, 'self')),
      move('Boom', sweep(11), { do: 'perish' }),
    ],
  },
  golem: {
    name: 'Golem',
    health: 42,
    moves: [move('Plate', give('shield', 8, 'self')), move('Grind', guard), move('Slam', hit(13))],
  },
  alchemist: {
    name: 'Alchemist',
    health: 22,
    moves: [
      move('Gas', give('poison', 2, 'foes')),
      move('Tonic', heal(6, 'neediest'), give('might', 3, 'neediest')),
    ],
  },

  apprentice: {
    name: 'Apprentice',
    health: 20,
    moves: [move('Spark', hit(6)), move('Misfire', sweep(5), { do: 'bleed', amount: 4 })],
  },
  frostmage: {
    name: 'Frost Mage',
    health: 24,
    moves: [
      atVillain('Icicle', hit(5), give('chill', 2)),
      move('Ice Wall', give('shield', 10, 'neediest')),
    ],
  },
  illusionist: {
    name: 'Illusionist',
    health: 22,
    moves: [
      move('Mirror', give('thorns', 4, 'self'), give('shield', 4, 'self')),
      atSummon('Beguile', hit(4), give('curse', 2)),
    ],
  },
  owl: {
    name: 'Owl',
    health: 22,
    moves: [atVillain('Lecture', hit(3), mana(-10)), move('Talons', hit(6, { drains: true }))],
  },

  mayor: {
    name: 'Mayor Gilt',
    health: 95,
    moves: [
      atVillain('Tax', hit(7), { do: 'gold', amount: -8 }),
      move('Hire Help', call('Farmer')),
      move('Money Bags', hit(5, { times: 2 })),
    ],
    phases: [
      {
        belowPercent: 50,
        cry: 'Do you know what those beasts were worth?',
        effects: [give('shield', 14, 'self'), call('Hound')],
        moves: [move('Rain of Coins', sweep(6)), atVillain('Foreclose', hit(12))],
      },
    ],
  },
  huntress: {
    name: 'Huntress Wren',
    health: 90,
    moves: [
      move('Mark', hit(4), give('curse', 2)),
      atSummon('Trophy Shot', hit(13)),
      move('Arrow Storm', sweep(5)),
    ],
    phases: [
      {
        belowPercent: 50,
        cry: 'I only followed the tracks they gave me!',
        effects: [give('might', 2, 'self')],
        moves: [
          atVillain('Barbed Arrow', hit(5), give('poison', 3)),
          move('Twin Shot', hit(5, { times: 2 })),
        ],
      },
    ],
  },
  champion: {
    name: 'Sir Aldous',
    health: 105,
    moves: [
      move('Salute', guard, give('shield', 10, 'self')),
      atVillain('Lunge', hit(12)),
      move('Sweep', sweep(5)),
    ],
    phases: [
      {
        belowPercent: 45,
        cry: 'The songs say I slew a dragon. It was asleep.',
        effects: [{ do: 'cleanse', to: 'self' }],
        moves: [
          move('Fury', hit(4, { times: 2 }), give('might', 1, 'self')),
          atVillain('Finale', hit(8, { finishes: true })),
        ],
      },
    ],
  },
  bishop: {
    name: 'Bishop Vane',
    health: 90,
    moves: [
      move('Anathema', give('curse', 2, 'foes')),
      move('Censer', sweep(3), give('burn', 3, 'foes')),
      move('Crozier', hit(7), heal(8, 'allies')),
    ],
    phases: [
      {
        belowPercent: 50,
        cry: 'A flock needs a wolf. I gave them one.',
        effects: [heal(14), call('Monk')],
        moves: [
          atVillain('Judgement', hit(9, { pierces: true })),
          move('Sermon', sweep(4), give('shield', 5, 'allies')),
        ],
      },
    ],
  },
  forgelord: {
    name: 'Forgelord Brann',
    health: 110,
    moves: [
      move('Temper', give('shield', 10, 'self'), give('thorns', 1, 'self')),
      move('Anvil', hit(13)),
      move('Slag', sweep(2), give('burn', 4, 'foes')),
    ],
    phases: [
      {
        belowPercent: 40,
        cry: 'I made the cages. I never asked what for.',
        effects: [sweep(5)],
        moves: [move('Stoke', give('might', 4, 'self')), move('Quake', sweep(6))],
      },
    ],
  },
  archmage: {
    name: 'Archmage Orrery',
    health: 90,
    moves: [move('Comet', hit(6), give('burn', 5)), atVillain('Unweave', hit(5), mana(-15))],
    phases: [
      {
        belowPercent: 65,
        cry: 'Every lamp in the realm burns by my work!',
        effects: [give('shield', 14, 'self')],
        moves: [
          move('Eclipse', sweep(4), give('chill', 2, 'foes')),
          atSummon('Distil', hit(11, { drains: true })),
        ],
      },
      {
        belowPercent: 30,
        cry: 'They hardly felt a thing!',
        effects: [{ do: 'dispel', to: 'foes' }],
        moves: [move('Align', give('might', 4, 'self')), move('Conjunction', sweep(7))],
      },
    ],
  },
};

interface Area {
  readonly name: string;
  readonly heroes: readonly string[];
  readonly boss: string;
}

/** An id is also the name of its backdrop. */
export const AREAS: Readonly<Record<string, Area>> = {
  town: { name: 'Town', heroes: ['farmer', 'watchman', 'hound', 'crier'], boss: 'mayor' },
  forest: { name: 'Forest', heroes: ['archer', 'druid', 'boar', 'trapper'], boss: 'huntress' },
  castle: {
    name: 'Castle',
    heroes: ['knight', 'pikeman', 'crossbowman', 'jester'],
    boss: 'champion',
  },
  temple: { name: 'Temple', heroes: ['cleric', 'paladin', 'inquisitor', 'monk'], boss: 'bishop' },
  mines: { name: 'Mines', heroes: ['miner', 'sapper', 'golem', 'alchemist'], boss: 'forgelord' },
  academy: {
    name: 'Academy',
    heroes: ['apprentice', 'frostmage', 'illusionist', 'owl'],
    boss: 'archmage',
  },
};
