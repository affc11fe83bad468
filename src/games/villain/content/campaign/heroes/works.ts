import { give, hit, mana, move, sweep } from '../../effects.ts';
import { atSummon, atVillain } from '../../heroes.ts';
import { cheapen, conjure, deed, draw, echo, might, per, shield, ward } from '../ploys.ts';
import { on } from '../powers.ts';
import { atAnyone, type Foes, guard, payback, winded, windUp } from './hero.ts';

export const WORKS_HEROES: Foes = {
  miner: {
    name: 'Miner',
    health: 138,
    moves: [move('Dig In', shield(17), might(3)), atVillain('Pickaxe', hit(28))],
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
    health: 102,
    moves: [
      move('Light the Fuse', shield(10)),
      atAnyone('Fizz', give('burn', 4)),
      windUp(35, move('Boom', sweep(14), hit(26), { do: 'perish' })),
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
    health: 175,
    moves: [payback('Stand Firm', guard), atVillain('Crush', hit(42), winded)],
  },
  alchemist: {
    name: 'Alchemist',
    health: 111,
    moves: [
      move('Fumes', give('poison', 2, 'foes')),
      windUp(28, move('Tonic', give('might', 5, 'allies'))),
      atVillain('Acid', { do: 'dispel', to: 'target' }, hit(10)),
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
    health: 95,
    moves: [atVillain('Dazzle', hit(9), conjure('Glare', 1, 'deck')), atVillain('Ladder', hit(19))],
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
    health: 90,
    moves: [move('Look It Up', might(5)), atVillain('Zap', hit(11)), atAnyone('Oops', hit(7))],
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
    health: 114,
    moves: [
      move('Rime', sweep(4), give('chill', 1, 'foes')),
      windUp(32, atVillain('Icefall', hit(38))),
    ],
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
    health: 102,
    moves: [
      atVillain('Pick a Card', per('hand', hit(8)), hit(6)),
      payback('Mirrors', give('shield', 10, 'allies')),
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
    health: 79,
    moves: [atSummon('Stoop', hit(14)), atVillain('Stare', hit(5), give('curse', 1))],
  },
  scribe: {
    name: 'Scribe',
    health: 99,
    moves: [
      move('In Triplicate', conjure('Writ', 3, 'deck')),
      atVillain('Strike Through', { do: 'dispel', to: 'target' }, hit(12)),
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
    health: 59,
    moves: [move('Shine', give('might', 1, 'allies')), atVillain('Scorch', hit(9))],
  },
  drill: {
    name: 'Digger',
    rank: 'elite',
    health: 410,
    moves: [
      atVillain('Bore', hit(7, { times: 3 })),
      move('Cave-In', sweep(13)),
      windUp(65, move('Stoke', might(6), shield(30))),
    ],
  },
  proctor: {
    name: 'Proctor',
    rank: 'elite',
    health: 344,
    moves: [
      atVillain('Cane', hit(26)),
      atVillain('Lines', hit(12), conjure('Writ', 2)),
      atVillain('Time Is Up', per('round', hit(10))),
    ],
    reactions: [{ ...on('play', might(2)), every: 4 }],
  },
  orrery: {
    name: 'Brass Heavens',
    rank: 'elite',
    health: 361,
    moves: [
      move('Sun', sweep(5), give('burn', 3, 'foes')),
      payback('Moon', { do: 'cleanse', to: 'self' }),
      windUp(30, atVillain('Comet', hit(66))),
    ],
  },
};
