import { give, heal, hit, mana, move, sweep } from '../../effects.ts';
import { atVillain } from '../../heroes.ts';
import { cheapen, conjure, deed, might, per, shield, ward } from '../ploys.ts';
import { on } from '../powers.ts';
import { atAnyone, type Foes, guard } from './hero.ts';

export const CROWN_HEROES: Foes = {
  knight: {
    name: 'Knight',
    health: 101,
    moves: [move('Guard', guard, shield(23)), atVillain('Broadsword', hit(27))],
    ally: {
      plea: 'I swore to defend the helpless. Nobody said they were in the lamps.',
      cost: 3,
      health: 28,
      moves: [move('Guard', guard, shield(8)), move('Broadsword', hit(12))],
      sacrifice: [ward(22)],
    },
  },
  pikeman: {
    name: 'Pikeman',
    health: 83,
    moves: [
      atAnyone('Thrust', hit(8, { pierces: true })),
      atVillain('Set Pike', hit(13), give('thorns', 1, 'self')),
    ],
    ally: {
      plea: 'It is a very long pike and I am very tired.',
      cost: 2,
      health: 20,
      moves: [move('Thrust', hit(6, { pierces: true }))],
      sacrifice: [give('thorns', 4, 'villain')],
    },
  },
  crossbowman: {
    name: 'Crossbowman',
    health: 70,
    moves: [move('Wind', shield(6)), move('Wind More', might(4)), atVillain('Bolt', hit(34))],
    ally: {
      plea: 'Could you wait until I have wound it? No. Fair enough.',
      cost: 2,
      health: 15,
      moves: [move('Wind', shield(4)), move('Bolt', hit(16))],
      sacrifice: [hit(18)],
    },
  },
  jester: {
    name: 'Jester',
    health: 66,
    moves: [atVillain('Mock', hit(6), give('curse', 1)), atAnyone('Juggle', hit(5, { times: 3 }))],
    ally: {
      plea: 'I told the truth at court every night for a year. They loved it.',
      cost: 1,
      health: 12,
      moves: [move('Mock', give('curse', 1)), move('Toss', conjure('Prop', 1))],
      sacrifice: [deed('misdirect')],
    },
  },
  squire: {
    name: 'Squire',
    health: 60,
    moves: [move('Banner', give('shield', 7, 'allies')), atVillain('Have at You', hit(11))],
    reactions: [on('kill', might(7))],
    ally: {
      plea: 'Please, I cannot see out of this helmet. Have we won?',
      cost: 1,
      health: 13,
      moves: [move('Banner', give('shield', 2, 'allies'))],
      sacrifice: [give('might', 2, 'allies')],
    },
  },
  cleric: {
    name: 'Cleric',
    health: 70,
    moves: [
      move('Mend', heal(23, 'neediest')),
      atVillain('Smite', hit(16)),
      move('Absolve', { do: 'cleanse', to: 'allies' }),
    ],
    ally: {
      plea: 'I rang the bell for that night service. I have not slept since.',
      cost: 2,
      health: 16,
      moves: [move('Mend', heal(3, 'neediest'), ward(3))],
      sacrifice: [{ do: 'cleanse', to: 'allies' }, heal(8, 'villain')],
    },
  },
  paladin: {
    name: 'Paladin',
    health: 105,
    moves: [move('Aegis', give('shield', 9, 'allies')), atVillain('Hammer', hit(23))],
    ally: {
      plea: 'My sword glows near evil. It has been glowing at the Bishop for years.',
      cost: 3,
      health: 26,
      moves: [move('Aegis', give('shield', 6, 'allies')), move('Hammer', hit(10))],
      sacrifice: [give('shield', 14, 'allies')],
    },
  },
  inquisitor: {
    name: 'Inquisitor',
    health: 83,
    moves: [
      atVillain('Brand', hit(8), give('burn', 4)),
      atVillain('Accuse', hit(10), per('dread', hit(2)), conjure('Guilt', 1, 'deck')),
    ],
    ally: {
      plea: 'I do have one more question. Who was paid?',
      cost: 2,
      health: 18,
      moves: [
        move('Brand', give('burn', 5)),
        move('Purge', { do: 'dispel', to: 'target' }, hit(6)),
      ],
      sacrifice: [give('burn', 12)],
    },
  },
  monk: {
    name: 'Monk',
    health: 87,
    moves: [move('Breathe', shield(11), might(1)), atVillain('Five Palms', hit(3, { times: 5 }))],
    reactions: [{ ...on('play', shield(8)), every: 3 }],
    ally: {
      plea: 'He breaks a vow of silence to say "ow".',
      cost: 2,
      health: 20,
      moves: [move('Palms', hit(2, { times: 3 }))],
      sacrifice: [mana(3)],
    },
  },
  chorister: {
    name: 'Chorister',
    health: 48,
    moves: [move('Descant', give('might', 2, 'allies')), move('High Note', sweep(5))],
    ally: {
      plea: 'I only joined for the ruff.',
      cost: 1,
      health: 10,
      moves: [move('Hum', cheapen(1)), move('High Note', sweep(3))],
      sacrifice: [deed('spur')],
    },
  },
  duellist: {
    name: 'Duellist',
    rank: 'elite',
    health: 263,
    moves: [
      atVillain('Feint', hit(7, { times: 2 })),
      atVillain('Lunge', hit(39)),
      move('Salute', shield(20), might(2)),
    ],
    reactions: [on('strike', hit(5))],
  },
  abbess: {
    name: 'Abbess',
    rank: 'elite',
    health: 228,
    moves: [
      move('Censer', sweep(6), give('burn', 2, 'foes')),
      atVillain('Penance', hit(18), conjure('Guilt', 1)),
      atVillain('Crozier', hit(31)),
    ],
    reactions: [on('sacrifice', might(3))],
  },
  bellringer: {
    name: 'Bellringer',
    rank: 'elite',
    health: 306,
    moves: [
      atVillain('One', hit(8)),
      atVillain('Two', hit(8, { times: 2 })),
      atVillain('Three', hit(8, { times: 3 })),
      atVillain('Midnight', hit(52)),
    ],
  },
};
