import { call, give, heal, hit, move, sweep } from '../../effects.ts';
import { atSummon, atVillain } from '../../heroes.ts';
import { conjure, deed, draw, gold, might, shield } from '../ploys.ts';
import { on } from '../powers.ts';
import { atAnyone, type Foes, guard, payback, winded, windUp } from './hero.ts';

export const SHIRE_HEROES: Foes = {
  farmer: {
    name: 'Farmer',
    health: 44,
    moves: [atAnyone('Prod', hit(5), might(2)), atVillain('Pitchfork', hit(11))],
    ally: {
      plea: "I've got cows to milk, and I never did like that poster.",
      cost: 2,
      health: 18,
      moves: [move('Prod', hit(4)), move('Rile', hit(3), might(1))],
      sacrifice: [heal(6, 'villain')],
    },
  },
  watchman: {
    name: 'Watchman',
    health: 49,
    moves: [
      payback('Halt', guard),
      atVillain('Club', hit(15)),
      atAnyone('Lantern', give('burn', 4)),
    ],
    ally: {
      plea: 'My lantern whimpers at night. I have been meaning to ask someone.',
      cost: 2,
      health: 18,
      moves: [move('Halt', guard, shield(3)), move('Club', hit(6))],
      sacrifice: [give('stun', 1)],
    },
  },
  hound: {
    name: 'Hound',
    health: 29,
    moves: [atVillain('Snap', hit(4, { times: 2 })), atSummon('Worry', hit(6, { finishes: true }))],
    ally: {
      plea: 'It sniffs your sleeve, and remembers who used to bring the biscuits.',
      cost: 1,
      health: 11,
      moves: [move('Snap', hit(2, { times: 2 }))],
      sacrifice: [draw(3)],
    },
  },
  crier: {
    name: 'Crier',
    health: 34,
    moves: [windUp(9, move('Hear Ye', give('might', 3, 'allies'))), move('Bell', sweep(3))],
    ally: {
      plea: 'I only read out what they hand me. I could read out something else.',
      cost: 2,
      health: 14,
      moves: [move('Hear Ye', give('might', 1, 'allies')), move('Bell', sweep(2))],
      sacrifice: [give('curse', 2, 'foes')],
    },
  },
  baker: {
    name: 'Baker',
    health: 42,
    moves: [
      move('Hot Buns', heal(9, 'neediest'), give('shield', 4, 'allies')),
      atVillain('Peel', hit(12)),
    ],
    ally: {
      plea: 'Mind the loaves! Whatever else happens, mind the loaves.',
      cost: 2,
      health: 16,
      moves: [move('Hot Buns', heal(3, 'neediest')), move('Peel', hit(6))],
      sacrifice: [heal(5, 'allies')],
    },
  },
  archer: {
    name: 'Archer',
    health: 34,
    moves: [
      move('Take Aim', shield(4)),
      windUp(10, atVillain('Long Shot', hit(21))),
      atSummon('Pick Off', hit(8)),
    ],
    ally: {
      plea: 'I was aiming for the hat. Mostly.',
      cost: 2,
      health: 12,
      moves: [move('Take Aim', give('curse', 1)), move('Long Shot', hit(8, { pierces: true }))],
      sacrifice: [sweep(7)],
    },
  },
  druid: {
    name: 'Druid',
    health: 36,
    moves: [
      move('Brambles', give('thorns', 1, 'allies')),
      atAnyone('Nettle', give('poison', 3)),
      atVillain('Bough', hit(9)),
    ],
    ally: {
      plea: 'The woods have been very quiet since the lamps came.',
      cost: 2,
      health: 15,
      moves: [move('Brambles', give('thorns', 1, 'allies')), move('Nettle', give('poison', 3))],
      sacrifice: [heal(12, 'summons')],
    },
  },
  boar: {
    name: 'Boar',
    health: 55,
    moves: [move('Paw the Ground', shield(8)), windUp(12, atVillain('Charge', hit(25)))],
  },
  trapper: {
    name: 'Trapper',
    health: 42,
    moves: [atSummon('Net', hit(4), give('stun', 1)), atVillain('Skin', hit(11))],
    reactions: [on('summon', might(2))],
    ally: {
      plea: 'Two hundred cages I baited, and they paid me for twelve.',
      cost: 2,
      health: 16,
      moves: [move('Net', give('chill', 2)), move('Skin', hit(5, { finishes: true }))],
      sacrifice: [deed('delay'), draw(1)],
    },
  },
  beekeeper: {
    name: 'Beekeeper',
    health: 39,
    moves: [
      atVillain('Shake the Hive', hit(4), conjure('Sting', 2, 'deck')),
      atVillain('Swarm', hit(3, { times: 4 })),
    ],
    ally: {
      plea: 'The bees say you are all right. They are seldom wrong.',
      cost: 2,
      health: 14,
      moves: [move('Swarm', sweep(1, { times: 2 }))],
      sacrifice: [give('poison', 3, 'foes')],
    },
  },
  bailiff: {
    name: 'Bailiff',
    rank: 'elite',
    health: 150,
    moves: [
      atVillain('Serve Notice', hit(9), conjure('Writ', 2, 'deck')),
      atVillain('Distrain', hit(17), gold(-10)),
      atVillain('Cudgel', hit(30), winded),
    ],
  },
  stag: {
    name: 'White Stag',
    rank: 'elite',
    health: 136,
    moves: [
      payback('Lower Antlers'),
      windUp(15, atVillain('Gore', hit(36))),
      move('Trample', sweep(6)),
    ],
    reactions: [{ ...on('cast', might(1)), every: 2 }],
  },
  ratcatcher: {
    name: 'Ratcatcher',
    rank: 'elite',
    health: 116,
    moves: [
      atSummon('Bag It', hit(11)),
      atVillain('Long Pole', hit(23)),
      windUp(16, atVillain('Whistle Up', hit(6), call('Hound'))),
    ],
    reactions: [on('loss', heal(8))],
  },
};
