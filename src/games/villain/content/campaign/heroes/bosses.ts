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
    health: 224,
    reactions: [on('repeat', hit(6), gold(-5))],
    moves: [
      atVillain('Red Tape', hit(11), conjure('Writ', 1, 'deck')),
      move('Long Speech', shield(18)),
      atVillain('Chain of Office', hit(29)),
    ],
    phases: [
      {
        belowPercent: 50,
        cry: 'Guards! I pay somebody for this!',
        effects: [call('Watchman')],
        moves: [
          atVillain('Purse', hit(7, { times: 3 })),
          move('Bribe', give('might', 2, 'allies')),
          atVillain('Chain of Office', hit(29)),
        ],
      },
    ],
  },
  huntress: {
    name: 'Huntress Wren',
    rank: 'boss',
    health: 212,
    reactions: [on('loss', might(2))],
    moves: [
      atSummon('Cull', hit(14)),
      atVillain('Mark', hit(7), give('curse', 1)),
      atVillain('Heart Shot', hit(22)),
    ],
    phases: [
      {
        belowPercent: 50,
        cry: 'I have never lost a trail. I have only ever laid one.',
        effects: [call('Hound')],
        moves: [
          move('Volley', sweep(6)),
          atVillain('Heart Shot', hit(30)),
          move('Take Cover', shield(21)),
        ],
      },
    ],
  },
  champion: {
    name: 'Sir Aldous',
    rank: 'boss',
    health: 412,
    moves: [
      atVillain('Shieldbreaker', { do: 'dispel', to: 'target' }, hit(11)),
      move('Pose', shield(30), might(2)),
      atVillain('The Famous Blow', hit(40)),
    ],
    phases: [
      {
        belowPercent: 50,
        cry: 'She was enormous! She breathed fire! Ask anyone who has heard the song!',
        effects: [{ do: 'cleanse', to: 'self' }, call('Squire')],
        moves: [
          move('Whirl', sweep(8)),
          atVillain('The Famous Blow', hit(40)),
          atVillain('Shieldbreaker', { do: 'dispel', to: 'target' }, hit(11)),
        ],
      },
    ],
  },
  bishop: {
    name: 'Bishop Vane',
    rank: 'boss',
    health: 384,
    moves: [
      atVillain('Sermon', hit(16), conjure('Guilt', 1, 'deck')),
      atSummon('Convert', deed('convert')),
      atVillain('Anathema', hit(38)),
      move('Bless', give('might', 2, 'allies'), shield(20)),
    ],
    phases: [
      {
        belowPercent: 40,
        cry: 'I emptied the village first! Does nobody give me credit for that?',
        effects: [shield(27), call('Chorister')],
        moves: [
          atVillain('Anathema', hit(38)),
          move('Holy Fire', sweep(7), give('burn', 2, 'foes')),
        ],
      },
    ],
  },
  forgelord: {
    name: 'Forgelord Brann',
    rank: 'boss',
    health: 636,
    reactions: [{ ...on('play', shield(11), might(1)), every: 3 }],
    moves: [
      atVillain('Rivets', hit(5, { times: 4 })),
      move('Slag', sweep(8)),
      atVillain('Drop Hammer', hit(48)),
    ],
    phases: [
      {
        belowPercent: 50,
        cry: 'I make what is ordered. It was a good tap.',
        effects: [call('Lamp')],
        moves: [
          move('Quench', { do: 'cleanse', to: 'self' }, shield(35)),
          atVillain('Drop Hammer', hit(53)),
          atVillain('Rivets', hit(5, { times: 4 })),
        ],
      },
    ],
  },
  archmage: {
    name: 'Archmage Orrery',
    rank: 'boss',
    health: 603,
    moves: [
      atVillain('Backfire', hit(11), per('mana', hit(8)), deed('empty')),
      move('Starfall', sweep(10)),
      atVillain('Theorem', hit(45)),
    ],
    phases: [
      {
        belowPercent: 50,
        cry: 'Strictly speaking they are not suffering. I have a paper on it.',
        effects: [call('Owl'), might(2)],
        moves: [
          atVillain('Backfire', hit(17), per('mana', hit(8)), deed('empty')),
          atVillain('Theorem', hit(50)),
          move('Recalculate', shield(41), might(2)),
        ],
      },
    ],
  },
  lamplighter: {
    name: 'The Lamplighter',
    rank: 'boss',
    health: 581,
    reactions: [on('loss', call('Lamp'))],
    moves: [
      move('Light Up', call('Lamp'), shield(28)),
      atVillain('Dazzle', hit(22), conjure('Glare', 2, 'deck')),
      atVillain('Long Pole', hit(50)),
    ],
    phases: [
      {
        belowPercent: 65,
        cry: 'Children slept, because of me. What did your animals ever do but eat?',
        effects: [call('Lamp')],
        moves: [
          move('Noon', sweep(10)),
          atVillain('Long Pole', hit(53)),
          atVillain('Trim the Wick', hit(9, { times: 3 })),
        ],
      },
      {
        belowPercent: 30,
        cry: 'No. Not the dark. Please, I have never liked the dark.',
        effects: [{ do: 'cleanse', to: 'self' }, shield(43)],
        moves: [
          atVillain('Every Lamp', hit(32), per('heroes', hit(9))),
          move('Gutter', might(5), call('Lamp')),
        ],
      },
    ],
  },
};
