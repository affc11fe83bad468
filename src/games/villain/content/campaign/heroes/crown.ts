import { give, heal, hit, mana, move, sweep } from '../../effects.ts';
import { atVillain } from '../../heroes.ts';
import { cheapen, conjure, deed, might, per, shield, ward } from '../ploys.ts';
import { on } from '../powers.ts';
import { atAnyone, type Foes, guard, payback, winded, windUp } from './hero.ts';

export const CROWN_HEROES: Foes = {
  knight: {
    name: 'Knight',
    health: 98,
    moves: [move('Guard', guard, shield(22)), atVillain('Broadsword', hit(31), winded)],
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
    health: 81,
    moves: [
      atAnyone('Thrust', hit(8, { pierces: true })),
      payback('Set Pike', give('thorns', 1, 'self')),
      atVillain('Run Through', hit(24)),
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
    health: 68,
    moves: [
      move('Wind', shield(6)),
      move('Wind More', might(4)),
      windUp(24, atVillain('Bolt', hit(44))),
    ],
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
    health: 64,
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
    health: 58,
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
    health: 68,
    moves: [
      windUp(18, move('Mend', heal(30, 'neediest'), give('shield', 8, 'allies'))),
      atVillain('Smite', hit(15)),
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
    health: 102,
    moves: [move('Aegis', give('shield', 9, 'allies')), atVillain('Hammer', hit(27))],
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
    health: 81,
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
    health: 84,
    moves: [
      payback('Breathe', might(1)),
      atVillain('Answer', per('played', hit(7))),
      atVillain('Five Palms', hit(3, { times: 5 })),
    ],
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
    health: 47,
    moves: [windUp(15, move('Descant', give('might', 3, 'allies'))), move('High Note', sweep(5))],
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
    health: 255,
    moves: [
      atVillain('Feint', hit(7, { times: 2 })),
      atVillain('Lunge', hit(42), winded),
      payback('Riposte', might(2)),
    ],
    reactions: [on('strike', hit(5))],
  },
  abbess: {
    name: 'Abbess',
    rank: 'elite',
    health: 221,
    moves: [
      move('Censer', sweep(6), give('burn', 2, 'foes')),
      atVillain('Penance', hit(19), conjure('Guilt', 1)),
      windUp(32, atVillain('Crozier', hit(46))),
    ],
    reactions: [on('sacrifice', might(3))],
  },
  bellringer: {
    name: 'Bellringer',
    rank: 'elite',
    health: 297,
    moves: [
      atVillain('One', hit(8)),
      atVillain('Two', hit(8, { times: 2 })),
      atVillain('Three', hit(8, { times: 3 })),
      windUp(45, atVillain('Midnight', hit(69))),
    ],
  },
};
