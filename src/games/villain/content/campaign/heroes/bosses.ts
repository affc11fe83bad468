import { call, give, heal, hit, move, sweep } from '../../effects.ts';
import { atSummon, atVillain } from '../../heroes.ts';
import { conjure, deed, gold, might, per, shield } from '../ploys.ts';
import { on } from '../powers.ts';
import { type Foes, payback, winded, windUp } from './hero.ts';

/** Each has a reaction or a move that punishes one habit. */
export const BOSSES: Foes = {
  mayor: {
    name: 'Mayor Gilt',
    rank: 'boss',
    health: 236,
    reactions: [on('repeat', hit(7), gold(-5))],
    fall: "He crawls out from under his chain and gives up the ledger. Two hundred and twelve beasts, by weight. The buyer's name is blotted, but the seal is a crown.",
    moves: [
      atVillain('Red Tape', hit(12), conjure('Writ', 1, 'deck')),
      windUp(20, move('Long Speech', might(3), shield(17))),
      atVillain('Kennel Tax', hit(5), per('summons', hit(8))),
      atVillain('Chain of Office', hit(32), winded),
    ],
    phases: [
      {
        belowPercent: 50,
        cry: 'Guards! I pay somebody for this!',
        effects: [call('Watchman')],
        moves: [
          atVillain('Purse', hit(7, { times: 3 })),
          windUp(20, move('Bribe', give('might', 4, 'allies'))),
          atVillain('Chain of Office', hit(32), winded),
        ],
      },
    ],
  },
  huntress: {
    name: 'Huntress Wren',
    rank: 'boss',
    health: 236,
    reactions: [on('loss', might(2))],
    fall: 'She unstrings her bow. She tracked every one of them to your door, she says, and was paid by the head. She kept the receipts. The seal on them is a crown.',
    moves: [
      atSummon('Cull', hit(18)),
      atVillain('Mark', hit(7), give('curse', 1)),
      windUp(30, atVillain('Heart Shot', hit(31))),
    ],
    phases: [
      {
        belowPercent: 50,
        cry: 'I have never lost a trail. I have only ever laid one.',
        effects: [call('Hound')],
        moves: [
          move('Volley', sweep(6)),
          payback('Snare'),
          windUp(22, atVillain('Heart Shot', hit(46))),
        ],
      },
    ],
  },
  champion: {
    name: 'Sir Aldous',
    rank: 'boss',
    health: 420,
    fall: 'Under the helmet he is fifty and frightened. There never was a fight: the drake was asleep, and he only held the sack. He tells you where the carts went.',
    moves: [
      atVillain('Shieldbreaker', { do: 'dispel', to: 'target' }, hit(12)),
      move('Pose', might(2), winded),
      windUp(70, atVillain('The Famous Blow', hit(65))),
    ],
    phases: [
      {
        belowPercent: 50,
        cry: 'She was enormous! She breathed fire! Ask anyone who has heard the song!',
        effects: [{ do: 'cleanse', to: 'self' }, call('Squire')],
        moves: [
          move('Whirl', sweep(7)),
          payback('Come and Try'),
          windUp(55, atVillain('The Famous Blow', hit(65))),
          atVillain('Shieldbreaker', { do: 'dispel', to: 'target' }, hit(12)),
        ],
      },
    ],
  },
  bishop: {
    name: 'Bishop Vane',
    rank: 'boss',
    health: 440,
    fall: 'He blessed each cage as it went by, to be on the safe side. He would like that noted. Then he points, with the wrong end of his crook, down the cart road.',
    moves: [
      atVillain('Sermon', hit(19), conjure('Guilt', 1, 'deck')),
      windUp(45, atSummon('Convert', deed('convert'), heal(20))),
      atVillain('Anathema', hit(52), winded),
      payback('Other Cheek', give('might', 2, 'allies')),
    ],
    phases: [
      {
        belowPercent: 40,
        cry: 'I emptied the village first! Does nobody give me credit for that?',
        effects: [shield(25), call('Chorister')],
        moves: [
          atVillain('Collection', hit(13), per('hand', hit(11))),
          move('Holy Fire', sweep(6), give('burn', 2, 'foes')),
          windUp(45, atSummon('Convert', deed('convert'), heal(20))),
          atVillain('Anathema', hit(52), winded),
        ],
      },
    ],
  },
  forgelord: {
    name: 'Forgelord Brann',
    rank: 'boss',
    health: 600,
    reactions: [{ ...on('play', shield(10), might(1)), every: 3 }],
    fall: 'He looks at the mould for a long time, as if he had only now seen how small it is. Then he puts out the furnace himself, and hands you the key to the stair.',
    moves: [
      atVillain('Rivets', hit(7, { times: 4 })),
      move('Slag', sweep(7)),
      atVillain('Drop Hammer', hit(60), winded),
    ],
    phases: [
      {
        belowPercent: 50,
        cry: 'I make what is ordered. It was a good tap.',
        effects: [call('Lamp')],
        moves: [
          atVillain('Piecework', hit(6), per('played', hit(7))),
          payback('Anvil', { do: 'cleanse', to: 'self' }),
          windUp(50, atVillain('Drop Hammer', hit(72))),
        ],
      },
    ],
  },
  archmage: {
    name: 'Archmage Orrery',
    rank: 'boss',
    health: 700,
    fall: 'Her sums were all correct, she says from the floor. She had simply left the beasts out of them. Above you, somebody has begun to light every lamp on the stair.',
    moves: [
      move('Starfall', sweep(9)),
      payback('Equal and Opposite'),
      atVillain('Backfire', hit(12), per('mana', hit(10)), deed('empty')),
      windUp(70, atVillain('Theorem', hit(67))),
    ],
    phases: [
      {
        belowPercent: 50,
        cry: 'Strictly speaking they are not suffering. I have a paper on it.',
        effects: [call('Owl'), might(2)],
        moves: [
          atVillain('Backfire', hit(18), per('mana', hit(10)), deed('empty')),
          move('Recalculate', might(3), winded),
          windUp(120, atVillain('Theorem', hit(76))),
        ],
      },
    ],
  },
  lamplighter: {
    name: 'The Lamplighter',
    rank: 'boss',
    health: 620,
    reactions: [on('loss', call('Lamp'))],
    moves: [
      atSummon('Cage', hit(34)),
      windUp(70, move('Light Up', call('Lamp'), shield(26))),
      atVillain('Dazzle', hit(24), conjure('Glare', 2, 'deck')),
      atVillain('Long Pole', hit(62), winded),
    ],
    phases: [
      {
        belowPercent: 65,
        cry: 'Children slept, because of me. What did your animals ever do but eat?',
        effects: [call('Lamp')],
        moves: [
          move('Noon', sweep(12)),
          windUp(80, atVillain('Long Pole', hit(81))),
          payback('Reflector'),
          atVillain('Trim the Wick', hit(10, { times: 3 })),
        ],
      },
      {
        belowPercent: 30,
        cry: 'No. Not the dark. Please, I have never liked the dark.',
        effects: [{ do: 'cleanse', to: 'self' }, shield(40)],
        moves: [
          atVillain('Every Lamp', hit(16), per('heroes', hit(14))),
          windUp(65, move('Gutter', might(5), call('Lamp'))),
        ],
      },
    ],
  },
};
