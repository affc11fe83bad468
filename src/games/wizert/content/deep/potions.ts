import type { Effect } from './spells.ts';

export interface Potion {
  readonly name: string;
  readonly effects: readonly Effect[];
  /** For one that is meant to be thrown: what it does to whoever tries it with no foe in sight. */
  readonly ifDrunk?: readonly Effect[];
}

export const POTIONS = {
  healing: { name: 'Healing', effects: [{ kind: 'hp', amount: 12 }] },
  magicka: { name: 'Magicka', effects: [{ kind: 'mp', amount: 9 }] },
  vigour: { name: 'Vigour', effects: [{ kind: 'maxHp', amount: 4 }] },
  wit: { name: 'Wit', effects: [{ kind: 'maxMp', amount: 2 }] },
  dragonBreath: {
    name: "Dragon's Breath",
    effects: [{ kind: 'damage', amount: 9, isFire: true, toAll: true }],
  },
  stoneskin: { name: 'Stoneskin', effects: [{ kind: 'ward', amount: 2 }] },
  quicksilver: { name: 'Quicksilver', effects: [{ kind: 'whet', amount: 4 }] },
  owl: { name: "Owl's Ear", effects: [{ kind: 'keen' }] },
  venom: {
    name: 'Venom',
    effects: [{ kind: 'sting', amount: 6 }],
    ifDrunk: [{ kind: 'hp', amount: -5 }],
  },
  drowse: { name: 'Drowse', effects: [{ kind: 'daze' }], ifDrunk: [{ kind: 'mp', amount: -4 }] },
} as const satisfies Record<string, Potion>;

export type PotionId = keyof typeof POTIONS;

/** An unnamed potion is known by its noise. Each run deals these out afresh. */
export const NOISES = [
  'fizzing',
  'glugging',
  'humming',
  'ticking',
  'hissing',
  'sighing',
  'popping',
  'purring',
  'creaking',
  'whistling',
] as const;

export type Noise = (typeof NOISES)[number];
