import { give, hit, mana, move, sweep } from '../../effects.ts';
import { atSummon, atVillain } from '../../heroes.ts';
import { cheapen, conjure, deed, draw, echo, might, per, shield, ward } from '../ploys.ts';
import { on } from '../powers.ts';
import { atAnyone, type Foes, guard } from './hero.ts';

export const WORKS_HEROES: Foes = {
  miner: {
    name: 'Miner',
    health: 142,
    moves: [move('Dig In', shield(19), might(3)), atVillain('Pickaxe', hit(26))],
    ally: {
      plea: 'We dug the iron for them little cages. They said it was for hens.',
      cost: 2,
      health: 26,
      moves: [move('Pickaxe', hit(9)), move('Dig In', ward(9))],
      sacrifice: [sweep(12)],
    },
  },
  sapper: {
    name: 'Sapper',
    health: 105,
    moves: [
      move('Light the Fuse', shield(11)),
      atAnyone('Fizz', give('burn', 4)),
      move('Boom', sweep(14), hit(22), { do: 'perish' }),
    ],
    ally: {
      plea: 'WHAT? YOU WILL HAVE TO SPEAK UP.',
      cost: 2,
      health: 16,
      moves: [move('Fizz', give('burn', 3, 'foes'))],
      sacrifice: [sweep(22)],
    },
  },
  golem: {
    name: 'Golem',
    health: 203,
    moves: [move('Stand Firm', guard, shield(26)), atVillain('Crush', hit(40))],
  },
  alchemist: {
    name: 'Alchemist',
    health: 114,
    moves: [
      move('Fumes', give('poison', 2, 'foes')),
      move('Tonic', give('might', 3, 'allies')),
      atVillain('Acid', { do: 'dispel', to: 'target' }, hit(11)),
    ],
    ally: {
      plea: 'I only worked out how to keep them glowing. Oh. Oh dear.',
      cost: 2,
      health: 18,
      moves: [move('Fumes', give('poison', 3, 'foes')), move('Tonic', mana(2))],
      sacrifice: [echo(1)],
    },
  },
  lampboy: {
    name: 'Lamp Lad',
    health: 98,
    moves: [
      atVillain('Dazzle', hit(10), conjure('Glare', 1, 'deck')),
      atVillain('Ladder', hit(21)),
    ],
    ally: {
      plea: 'I give them crusts when nobody is looking.',
      cost: 1,
      health: 14,
      moves: [move('Dazzle', give('chill', 1), hit(4))],
      sacrifice: [deed('wake'), draw(2)],
    },
  },
  apprentice: {
    name: 'Apprentice',
    health: 93,
    moves: [move('Look It Up', might(5)), atVillain('Zap', hit(12)), atAnyone('Oops', hit(8))],
    ally: {
      plea: 'Will this be in the exam?',
      cost: 1,
      health: 13,
      moves: [move('Look It Up', draw(1)), move('Zap', hit(9))],
      sacrifice: [cheapen(3)],
    },
  },
  frostmage: {
    name: 'Frost Mage',
    health: 118,
    moves: [move('Rime', sweep(4), give('chill', 1, 'foes')), atVillain('Icefall', hit(28))],
    ally: {
      plea: 'I have not been warm since I graduated.',
      cost: 3,
      health: 20,
      moves: [move('Rime', give('chill', 1, 'foes'), sweep(3))],
      sacrifice: [give('chill', 3, 'foes')],
    },
  },
  illusionist: {
    name: 'Illusionist',
    health: 105,
    moves: [
      atVillain('Pick a Card', per('hand', hit(6)), hit(6)),
      move('Mirrors', give('shield', 10, 'allies')),
    ],
    ally: {
      plea: 'The drake that burned Millbrook was mostly me and a bedsheet.',
      cost: 2,
      health: 16,
      moves: [move('Mirrors', ward(8))],
      sacrifice: [deed('misdirect'), draw(1)],
    },
  },
  owl: {
    name: 'Owl',
    health: 81,
    moves: [atSummon('Stoop', hit(16)), atVillain('Stare', hit(6), give('curse', 1))],
  },
  scribe: {
    name: 'Scribe',
    health: 102,
    moves: [
      move('In Triplicate', conjure('Writ', 3, 'deck')),
      atVillain('Strike Through', hit(19)),
    ],
    reactions: [on('shuffle', give('might', 2, 'allies'))],
    ally: {
      plea: 'I kept a copy. I keep a copy of everything.',
      cost: 2,
      health: 15,
      moves: [move('Blot', give('curse', 1), draw(1))],
      sacrifice: [deed('recall')],
    },
  },
  lamp: {
    name: 'Lamp',
    health: 61,
    moves: [move('Shine', give('might', 1, 'allies')), atVillain('Scorch', hit(10))],
  },
  drill: {
    name: 'Digger',
    rank: 'elite',
    health: 423,
    moves: [
      atVillain('Bore', hit(6, { times: 3 })),
      move('Cave-In', sweep(11)),
      move('Stoke', might(3), shield(27)),
    ],
  },
  proctor: {
    name: 'Proctor',
    rank: 'elite',
    health: 355,
    moves: [
      atVillain('Cane', hit(29)),
      atVillain('Lines', hit(13), conjure('Writ', 2)),
      atVillain('Time Is Up', per('round', hit(11))),
    ],
    reactions: [{ ...on('play', might(2)), every: 4 }],
  },
  orrery: {
    name: 'Brass Heavens',
    rank: 'elite',
    health: 372,
    moves: [
      move('Sun', sweep(6), give('burn', 3, 'foes')),
      move('Moon', { do: 'cleanse', to: 'self' }, shield(40)),
      atVillain('Comet', hit(54)),
    ],
  },
};
