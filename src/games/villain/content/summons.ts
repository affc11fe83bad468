import { type Effect, give, heal, hit, type Move, mana, move, sweep } from './effects.ts';

export interface Summon {
  readonly name: string;
  readonly mana: number;
  readonly price: number;
  readonly health: number;
  /** It picks one at random each turn. */
  readonly moves: readonly Move[];
  readonly sacrifice: readonly Effect[];
}

/** An id is also the name of its picture. */
export const SUMMONS: Readonly<Record<string, Summon>> = {
  skeleton: {
    name: 'Skeleton',
    mana: 25,
    price: 80,
    health: 20,
    moves: [move('Slash', hit(5)), move('Brace', hit(3), give('shield', 3, 'self'))],
    sacrifice: [give('shield', 24, 'villain')],
  },
  imp: {
    name: 'Imp',
    mana: 25,
    price: 80,
    health: 13,
    moves: [move('Cinder', hit(3), give('burn', 3)), move('Poke', hit(6))],
    sacrifice: [sweep(9), give('burn', 4, 'foes')],
  },
  wolf: {
    name: 'Wolf',
    mana: 30,
    price: 130,
    health: 20,
    moves: [
      move('Pack Bite', hit(3, { plus: { per: 'summon', each: 1 } })),
      move('Howl', hit(2), give('might', 1, 'summons')),
    ],
    sacrifice: [give('might', 5, 'allies')],
  },
  slime: {
    name: 'Slime',
    mana: 20,
    price: 100,
    health: 30,
    moves: [
      move('Wobble', hit(2), give('taunt', 1, 'self')),
      move('Ooze', hit(2), give('chill', 1)),
    ],
    sacrifice: [give('chill', 3, 'foes')],
  },
  bat: {
    name: 'Bat',
    mana: 15,
    price: 90,
    health: 11,
    moves: [
      move('Nip', hit(2, { times: 2, drains: true })),
      move('Tithe', hit(2), heal(2, 'villain')),
    ],
    sacrifice: [heal(14, 'villain')],
  },
  zombie: {
    name: 'Zombie',
    mana: 30,
    price: 130,
    health: 32,
    moves: [move('Maul', hit(5)), move('Rot', give('poison', 3), heal(3))],
    sacrifice: [give('poison', 8, 'foes')],
  },
  spider: {
    name: 'Spider',
    mana: 25,
    price: 140,
    health: 15,
    moves: [
      move('Fang', give('poison', 4)),
      move('Feast', hit(3, { plus: { per: 'poison', each: 0.5 } })),
    ],
    sacrifice: [give('stun', 1, 'foes')],
  },
  wraith: {
    name: 'Wraith',
    mana: 35,
    price: 190,
    health: 16,
    moves: [
      move('Cold Touch', hit(5, { pierces: true }), give('chill', 1)),
      move('Siphon', hit(3, { pierces: true }), mana(6)),
    ],
    sacrifice: [mana(60)],
  },
  gargoyle: {
    name: 'Gargoyle',
    mana: 40,
    price: 200,
    health: 36,
    moves: [
      move('Perch', give('taunt', 1, 'self'), give('shield', 6, 'self')),
      move('Crash', hit(4, { plus: { per: 'shield', each: 0.5 } })),
    ],
    sacrifice: [give('shield', 14, 'allies')],
  },
  witch: {
    name: 'Witch',
    mana: 35,
    price: 190,
    health: 16,
    moves: [move('Evil Eye', hit(2), give('curse', 2)), move('Brew', heal(5, 'neediest'))],
    sacrifice: [{ do: 'dispel', to: 'foes' }, give('curse', 3, 'foes')],
  },
  mimic: {
    name: 'Mimic',
    mana: 30,
    price: 170,
    health: 24,
    moves: [
      move('Gulp', hit(4, { finishes: true })),
      move('Pickpocket', hit(3), { do: 'gold', amount: 3 }),
    ],
    sacrifice: [sweep(6), { do: 'gold', amount: 10 }],
  },
  drake: {
    name: 'Drake',
    mana: 60,
    price: 340,
    health: 34,
    moves: [
      move('Breath', sweep(3), give('burn', 2, 'foes')),
      move('Rend', hit(6, { plus: { per: 'burn', each: 1 } })),
    ],
    sacrifice: [sweep(26)],
  },
};
