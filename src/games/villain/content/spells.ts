import { type Effect, give, heal, hit, mana, sweep } from './effects.ts';

interface Spell {
  readonly name: string;
  /** The name of an icon of game-icons.net. */
  readonly icon: string;
  readonly mana: number;
  readonly price: number;
  /** Its target is the villain or a summon. */
  readonly friendly?: boolean;
  readonly effects: readonly Effect[];
}

export const SPELLS: Readonly<Record<string, Spell>> = {
  firebolt: {
    name: 'Firebolt',
    icon: 'fireball',
    mana: 15,
    price: 80,
    effects: [hit(15), give('burn', 6)],
  },
  frostbite: {
    name: 'Frostbite',
    icon: 'ice-bolt',
    mana: 15,
    price: 80,
    effects: [hit(12), give('chill', 2)],
  },
  ward: {
    name: 'Ward',
    icon: 'magic-shield',
    mana: 10,
    price: 80,
    friendly: true,
    effects: [give('shield', 18)],
  },
  inferno: {
    name: 'Inferno',
    icon: 'fire-ring',
    mana: 28,
    price: 140,
    effects: [sweep(11), give('burn', 6, 'foes')],
  },
  blizzard: {
    name: 'Blizzard',
    icon: 'snowflake-2',
    mana: 28,
    price: 160,
    effects: [sweep(9), give('chill', 2, 'foes')],
  },
  venom: {
    name: 'Venom',
    icon: 'poison-bottle',
    mana: 12,
    price: 100,
    effects: [give('poison', 11)],
  },
  miasma: {
    name: 'Miasma',
    icon: 'poison-cloud',
    mana: 25,
    price: 160,
    effects: [give('poison', 7, 'foes')],
  },
  fester: {
    name: 'Fester',
    icon: 'virus',
    mana: 15,
    price: 140,
    effects: [
      hit(5, { plus: { per: 'poison', each: 1 } }),
      { do: 'double', to: 'target', status: 'poison' },
    ],
  },
  hex: {
    name: 'Hex',
    icon: 'cursed-star',
    mana: 12,
    price: 110,
    effects: [{ do: 'dispel', to: 'target' }, hit(9), give('curse', 3)],
  },
  leech: {
    name: 'Leech',
    icon: 'bleeding-heart',
    mana: 20,
    price: 150,
    effects: [hit(18, { drains: true })],
  },
  reap: {
    name: 'Reap',
    icon: 'scythe',
    mana: 22,
    price: 180,
    effects: [hit(18, { finishes: true, pierces: true })],
  },
  terror: {
    name: 'Terror',
    icon: 'screaming',
    mana: 18,
    price: 130,
    effects: [hit(7), give('stun', 1)],
  },
  starfall: {
    name: 'Starfall',
    icon: 'burning-meteor',
    mana: 40,
    price: 260,
    effects: [sweep(14, { plus: { per: 'mana', each: 0.2 } })],
  },
  pact: {
    name: 'Blood Pact',
    icon: 'bleeding-wound',
    mana: 0,
    price: 120,
    effects: [{ do: 'bleed', amount: 6 }, mana(45)],
  },
  rally: {
    name: 'Rally',
    icon: 'hunting-horn',
    mana: 18,
    price: 130,
    effects: [give('might', 2, 'summons'), { do: 'rally' }],
  },
  stitch: {
    name: 'Stitch',
    icon: 'sewing-needle',
    mana: 22,
    price: 140,
    effects: [heal(14, 'summons'), { do: 'cleanse', to: 'allies' }, give('shield', 4, 'allies')],
  },
  decoy: {
    name: 'Decoy',
    icon: 'puppet',
    mana: 14,
    price: 110,
    friendly: true,
    effects: [give('taunt', 2), give('shield', 12), give('thorns', 3)],
  },
  swarm: {
    name: 'Swarm',
    icon: 'missile-swarm',
    mana: 18,
    price: 150,
    effects: [hit(8, { plus: { per: 'summon', each: 7 } })],
  },
  flurry: {
    name: 'Flurry',
    icon: 'sword-spin',
    mana: 25,
    price: 130,
    effects: [{ do: 'strike', amount: 2 }],
  },
  riposte: {
    name: 'Riposte',
    icon: 'sword-clash',
    mana: 16,
    price: 130,
    effects: [give('shield', 10, 'self'), hit(4, { plus: { per: 'shield', each: 0.75 } })],
  },
};
