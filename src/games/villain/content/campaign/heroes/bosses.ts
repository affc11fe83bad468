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
    health: 175,
    reactions: [on('repeat', hit(4), gold(-5))],
    moves: [
      atVillain('Red Tape', hit(7), conjure('Writ', 1, 'deck')),
      move('Long Speech', shield(12)),
      atVillain('Chain of Office', hit(20)),
    ],
    phases: [
      {
        belowPercent: 50,
        cry: 'Guards! I pay somebody for this!',
        effects: [call('Watchman')],
        moves: [
          atVillain('Purse', hit(5, { times: 3 })),
          move('Bribe', give('might', 2, 'allies')),
          atVillain('Chain of Office', hit(20)),
        ],
      },
    ],
  },
  huntress: {
    name: 'Huntress Wren',
    rank: 'boss',
    health: 165,
    reactions: [on('loss', might(2))],
    moves: [
      atSummon('Cull', hit(10)),
      atVillain('Mark', hit(5), give('curse', 1)),
      atVillain('Heart Shot', hit(16)),
    ],
    phases: [
      {
        belowPercent: 50,
        cry: 'I have never lost a trail. I have only ever laid one.',
        effects: [call('Hound')],
        moves: [
          move('Volley', sweep(4)),
          atVillain('Heart Shot', hit(21)),
          move('Take Cover', shield(14)),
        ],
      },
    ],
  },
  champion: {
    name: 'Sir Aldous',
    rank: 'boss',
    health: 290,
    moves: [
      atVillain('Shieldbreaker', { do: 'dispel', to: 'target' }, hit(8)),
      move('Pose', shield(22), might(2)),
      atVillain('The Famous Blow', hit(30)),
    ],
    phases: [
      {
        belowPercent: 50,
        cry: 'She was enormous! She breathed fire! Ask anyone who has heard the song!',
        effects: [{ do: 'cleanse', to: 'self' }, call('Squire')],
        moves: [
          move('Whirl', sweep(6)),
          atVillain('The Famous Blow', hit(30)),
          atVillain('Shieldbreaker', { do: 'dispel', to: 'target' }, hit(8)),
        ],
      },
    ],
  },
  bishop: {
    name: 'Bishop Vane',
    rank: 'boss',
    health: 270,
    moves: [
      atVillain('Sermon', hit(12), conjure('Guilt', 1, 'deck')),
      atSummon('Convert', deed('convert')),
      atVillain('Anathema', hit(28)),
      move('Bless', give('might', 2, 'allies'), shield(15)),
    ],
    phases: [
      {
        belowPercent: 40,
        cry: 'I emptied the village first! Does nobody give me credit for that?',
        effects: [shield(20), call('Chorister')],
        moves: [
          atVillain('Anathema', hit(28)),
          move('Holy Fire', sweep(5), give('burn', 2, 'foes')),
        ],
      },
    ],
  },
  forgelord: {
    name: 'Forgelord Brann',
    rank: 'boss',
    health: 400,
    reactions: [{ ...on('play', shield(8), might(1)), every: 3 }],
    moves: [
      atVillain('Rivets', hit(4, { times: 4 })),
      move('Slag', sweep(6)),
      atVillain('Drop Hammer', hit(34)),
    ],
    phases: [
      {
        belowPercent: 50,
        cry: 'I make what is ordered. It was a good tap.',
        effects: [call('Lamp')],
        moves: [
          move('Quench', { do: 'cleanse', to: 'self' }, shield(25)),
          atVillain('Drop Hammer', hit(38)),
          atVillain('Rivets', hit(4, { times: 4 })),
        ],
      },
    ],
  },
  archmage: {
    name: 'Archmage Orrery',
    rank: 'boss',
    health: 380,
    moves: [
      atVillain('Backfire', hit(8), per('mana', hit(6)), deed('empty')),
      move('Starfall', sweep(7)),
      atVillain('Theorem', hit(32)),
    ],
    phases: [
      {
        belowPercent: 50,
        cry: 'Strictly speaking they are not suffering. I have a paper on it.',
        effects: [call('Owl'), might(2)],
        moves: [
          atVillain('Backfire', hit(12), per('mana', hit(6)), deed('empty')),
          atVillain('Theorem', hit(36)),
          move('Recalculate', shield(30), might(2)),
        ],
      },
    ],
  },
  lamplighter: {
    name: 'The Lamplighter',
    rank: 'boss',
    health: 480,
    reactions: [on('loss', call('Lamp'))],
    moves: [
      move('Light Up', call('Lamp'), shield(20)),
      atVillain('Dazzle', hit(16), conjure('Glare', 2, 'deck')),
      atVillain('Long Pole', hit(36)),
    ],
    phases: [
      {
        belowPercent: 65,
        cry: 'Children slept, because of me. What did your animals ever do but eat?',
        effects: [call('Lamp')],
        moves: [
          move('Noon', sweep(7)),
          atVillain('Long Pole', hit(38)),
          atVillain('Trim the Wick', hit(6, { times: 3 })),
        ],
      },
      {
        belowPercent: 30,
        cry: 'No. Not the dark. Please, I have never liked the dark.',
        effects: [{ do: 'cleanse', to: 'self' }, shield(30)],
        moves: [
          atVillain('Every Lamp', hit(22), per('heroes', hit(6))),
          move('Gutter', might(5), call('Lamp')),
        ],
      },
    ],
  },
};
