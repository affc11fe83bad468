import { call, give, heal, hit, move, sweep } from '../../effects.ts';
import { atSummon, atVillain } from '../../heroes.ts';
import { conjure, deed, gold, might, per, shield } from '../ploys.ts';
import { on } from '../powers.ts';
import { type Foes, winded, windUp } from './hero.ts';

/** Each has a reaction or a move that punishes one habit. */
export const BOSSES: Foes = {
  mayor: {
    name: 'Mayor Gilt',
    rank: 'boss',
    health: 224,
    reactions: [on('repeat', hit(6), gold(-5))],
    moves: [
      atVillain('Red Tape', hit(10), conjure('Writ', 1, 'deck')),
      windUp(20, move('Long Speech', might(3), shield(17))),
      atVillain('Kennel Tax', hit(4), per('summons', hit(7))),
      atVillain('Chain of Office', hit(28), winded),
    ],
    phases: [
      {
        belowPercent: 50,
        cry: 'Guards! I pay somebody for this!',
        effects: [call('Watchman')],
        moves: [
          atVillain('Purse', hit(6, { times: 3 })),
          windUp(20, move('Bribe', give('might', 4, 'allies'))),
          atVillain('Chain of Office', hit(28), winded),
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
      atSummon('Cull', hit(13)),
      atVillain('Mark', hit(6), give('curse', 1)),
      windUp(24, atVillain('Heart Shot', hit(26))),
    ],
    phases: [
      {
        belowPercent: 50,
        cry: 'I have never lost a trail. I have only ever laid one.',
        effects: [call('Hound')],
        moves: [
          move('Volley', sweep(6)),
          move('Take Cover', shield(14)),
          windUp(16, atVillain('Heart Shot', hit(38))),
        ],
      },
    ],
  },
  champion: {
    name: 'Sir Aldous',
    rank: 'boss',
    health: 412,
    moves: [
      atVillain('Shieldbreaker', { do: 'dispel', to: 'target' }, hit(10)),
      move('Pose', might(2), winded),
      windUp(60, atVillain('The Famous Blow', hit(54))),
    ],
    phases: [
      {
        belowPercent: 50,
        cry: 'She was enormous! She breathed fire! Ask anyone who has heard the song!',
        effects: [{ do: 'cleanse', to: 'self' }, call('Squire')],
        moves: [
          move('Whirl', sweep(7)),
          windUp(45, atVillain('The Famous Blow', hit(54))),
          atVillain('Shieldbreaker', { do: 'dispel', to: 'target' }, hit(10)),
        ],
      },
    ],
  },
  bishop: {
    name: 'Bishop Vane',
    rank: 'boss',
    health: 384,
    moves: [
      atVillain('Sermon', hit(15), conjure('Guilt', 1, 'deck')),
      windUp(36, atSummon('Convert', deed('convert'), heal(20))),
      atVillain('Anathema', hit(40), winded),
      move('Bless', give('might', 2, 'allies'), shield(18)),
    ],
    phases: [
      {
        belowPercent: 40,
        cry: 'I emptied the village first! Does nobody give me credit for that?',
        effects: [shield(25), call('Chorister')],
        moves: [
          atVillain('Collection', hit(10), per('hand', hit(8))),
          move('Holy Fire', sweep(6), give('burn', 2, 'foes')),
          windUp(36, atSummon('Convert', deed('convert'), heal(20))),
          atVillain('Anathema', hit(40), winded),
        ],
      },
    ],
  },
  forgelord: {
    name: 'Forgelord Brann',
    rank: 'boss',
    health: 636,
    reactions: [{ ...on('play', shield(10), might(1)), every: 3 }],
    moves: [
      atVillain('Rivets', hit(5, { times: 4 })),
      move('Slag', sweep(7)),
      atVillain('Drop Hammer', hit(52), winded),
    ],
    phases: [
      {
        belowPercent: 50,
        cry: 'I make what is ordered. It was a good tap.',
        effects: [call('Lamp')],
        moves: [
          move('Quench', { do: 'cleanse', to: 'self' }, shield(32)),
          windUp(40, atVillain('Drop Hammer', hit(68))),
          atVillain('Piecework', hit(6), per('played', hit(9))),
        ],
      },
    ],
  },
  archmage: {
    name: 'Archmage Orrery',
    rank: 'boss',
    health: 603,
    moves: [
      move('Starfall', sweep(9)),
      atVillain('Backfire', hit(10), per('mana', hit(10)), deed('empty')),
      windUp(55, atVillain('Theorem', hit(58))),
    ],
    phases: [
      {
        belowPercent: 50,
        cry: 'Strictly speaking they are not suffering. I have a paper on it.',
        effects: [call('Owl'), might(2)],
        moves: [
          atVillain('Backfire', hit(16), per('mana', hit(10)), deed('empty')),
          move('Recalculate', might(3), winded),
          windUp(90, atVillain('Theorem', hit(66))),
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
      move('Light Up', call('Lamp'), shield(26)),
      atVillain('Dazzle', hit(20), conjure('Glare', 2, 'deck')),
      atVillain('Long Pole', hit(52), winded),
    ],
    phases: [
      {
        belowPercent: 65,
        cry: 'Children slept, because of me. What did your animals ever do but eat?',
        effects: [call('Lamp')],
        moves: [
          move('Noon', sweep(9)),
          windUp(60, atVillain('Long Pole', hit(68))),
          atVillain('Trim the Wick', hit(8, { times: 3 })),
        ],
      },
      {
        belowPercent: 30,
        cry: 'No. Not the dark. Please, I have never liked the dark.',
        effects: [{ do: 'cleanse', to: 'self' }, shield(40)],
        moves: [
          windUp(50, move('Gutter', might(5), call('Lamp'), heal(40))),
          atVillain('Every Lamp', hit(20), per('heroes', hit(15))),
        ],
      },
    ],
  },
};
