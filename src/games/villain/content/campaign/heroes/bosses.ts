import { call, give, hit, move, sweep } from '../../effects.ts';
import { atSummon, atVillain } from '../../heroes.ts';
import { conjure, deed, gold, might, per, shield } from '../ploys.ts';
import { on } from '../powers.ts';
import type { Foes } from './hero.ts';

/** Each has a reaction or a move that punishes one habit. */
export const BOSSES: Foes = {
  mayor: {
    name: 'Mayor Gilt',
    rank: 'boss',
    health: 236,
    reactions: [on('repeat', hit(7), gold(-5))],
    moves: [
      atVillain('Red Tape', hit(12), conjure('Writ', 1, 'deck')),
      move('Long Speech', shield(20)),
      atVillain('Chain of Office', hit(32)),
    ],
    phases: [
      {
        belowPercent: 50,
        cry: 'Guards! I pay somebody for this!',
        effects: [call('Watchman')],
        moves: [
          atVillain('Purse', hit(8, { times: 3 })),
          move('Bribe', give('might', 2, 'allies')),
          atVillain('Chain of Office', hit(32)),
        ],
      },
    ],
  },
  huntress: {
    name: 'Huntress Wren',
    rank: 'boss',
    health: 223,
    reactions: [on('loss', might(2))],
    moves: [
      atSummon('Cull', hit(16)),
      atVillain('Mark', hit(8), give('curse', 1)),
      atVillain('Heart Shot', hit(25)),
    ],
    phases: [
      {
        belowPercent: 50,
        cry: 'I have never lost a trail. I have only ever laid one.',
        effects: [call('Hound')],
        moves: [
          move('Volley', sweep(7)),
          atVillain('Heart Shot', hit(33)),
          move('Take Cover', shield(23)),
        ],
      },
    ],
  },
  champion: {
    name: 'Sir Aldous',
    rank: 'boss',
    health: 434,
    moves: [
      atVillain('Shieldbreaker', { do: 'dispel', to: 'target' }, hit(12)),
      move('Pose', shield(33), might(2)),
      atVillain('The Famous Blow', hit(45)),
    ],
    phases: [
      {
        belowPercent: 50,
        cry: 'She was enormous! She breathed fire! Ask anyone who has heard the song!',
        effects: [{ do: 'cleanse', to: 'self' }, call('Squire')],
        moves: [
          move('Whirl', sweep(9)),
          atVillain('The Famous Blow', hit(45)),
          atVillain('Shieldbreaker', { do: 'dispel', to: 'target' }, hit(12)),
        ],
      },
    ],
  },
  bishop: {
    name: 'Bishop Vane',
    rank: 'boss',
    health: 404,
    moves: [
      atVillain('Sermon', hit(18), conjure('Guilt', 1, 'deck')),
      atSummon('Convert', deed('convert')),
      atVillain('Anathema', hit(42)),
      move('Bless', give('might', 2, 'allies'), shield(22)),
    ],
    phases: [
      {
        belowPercent: 40,
        cry: 'I emptied the village first! Does nobody give me credit for that?',
        effects: [shield(30), call('Chorister')],
        moves: [
          atVillain('Anathema', hit(42)),
          move('Holy Fire', sweep(8), give('burn', 2, 'foes')),
        ],
      },
    ],
  },
  forgelord: {
    name: 'Forgelord Brann',
    rank: 'boss',
    health: 669,
    reactions: [{ ...on('play', shield(12), might(1)), every: 3 }],
    moves: [
      atVillain('Rivets', hit(6, { times: 4 })),
      move('Slag', sweep(9)),
      atVillain('Drop Hammer', hit(53)),
    ],
    phases: [
      {
        belowPercent: 50,
        cry: 'I make what is ordered. It was a good tap.',
        effects: [call('Lamp')],
        moves: [
          move('Quench', { do: 'cleanse', to: 'self' }, shield(39)),
          atVillain('Drop Hammer', hit(59)),
          atVillain('Rivets', hit(6, { times: 4 })),
        ],
      },
    ],
  },
  archmage: {
    name: 'Archmage Orrery',
    rank: 'boss',
    health: 635,
    moves: [
      atVillain('Backfire', hit(12), per('mana', hit(9)), deed('empty')),
      move('Starfall', sweep(11)),
      atVillain('Theorem', hit(50)),
    ],
    phases: [
      {
        belowPercent: 50,
        cry: 'Strictly speaking they are not suffering. I have a paper on it.',
        effects: [call('Owl'), might(2)],
        moves: [
          atVillain('Backfire', hit(19), per('mana', hit(9)), deed('empty')),
          atVillain('Theorem', hit(56)),
          move('Recalculate', shield(46), might(2)),
        ],
      },
    ],
  },
  lamplighter: {
    name: 'The Lamplighter',
    rank: 'boss',
    health: 612,
    reactions: [on('loss', call('Lamp'))],
    moves: [
      move('Light Up', call('Lamp'), shield(31)),
      atVillain('Dazzle', hit(25), conjure('Glare', 2, 'deck')),
      atVillain('Long Pole', hit(56)),
    ],
    phases: [
      {
        belowPercent: 65,
        cry: 'Children slept, because of me. What did your animals ever do but eat?',
        effects: [call('Lamp')],
        moves: [
          move('Noon', sweep(11)),
          atVillain('Long Pole', hit(59)),
          atVillain('Trim the Wick', hit(10, { times: 3 })),
        ],
      },
      {
        belowPercent: 30,
        cry: 'No. Not the dark. Please, I have never liked the dark.',
        effects: [{ do: 'cleanse', to: 'self' }, shield(48)],
        moves: [
          atVillain('Every Lamp', hit(35), per('heroes', hit(10))),
          move('Gutter', might(5), call('Lamp')),
        ],
      },
    ],
  },
};
