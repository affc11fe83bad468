/** What a spell or a potion does in a fight. Those that touch one foe go to the one aimed at. */
export type Effect =
  | {
      readonly kind: 'damage';
      readonly amount: number;
      readonly isFire?: true;
      readonly toAll?: true;
      /** More for each turn that the fight has lasted. */
      readonly eachTurn?: number;
      /** More for each point of the blows that the foe is about to deal. */
      readonly ofIntent?: number;
      /** The MP that a kill gives. */
      readonly refund?: number;
    }
  | {
      readonly kind: 'hp' | 'mp' | 'maxHp' | 'maxMp' | 'sting' | 'whet' | 'ward' | 'wallUp';
      readonly amount: number;
    }
  | {
      readonly kind:
        | 'freeze'
        | 'break'
        | 'hurry'
        | 'turn'
        | 'expose'
        | 'daze'
        | 'keen'
        | 'soothe'
        | 'beguile'
        | 'hide';
    };

/** What a spell does between fights. All but `keen` are cast at a door or a wall. */
export type Craft = 'unlock' | 'seal' | 'lull' | 'lure' | 'dig' | 'keen';

export interface Casting {
  readonly cost: number;
  readonly hpCost?: number;
  /** It takes no turn. Only one such spell can be cast in a turn. */
  readonly isQuick?: true;
  readonly effects: readonly Effect[];
  readonly craft?: Craft;
}

export interface Spell extends Casting {
  readonly name: string;
  readonly honed: Partial<Casting>;
}

const damage = (amount: number, more = {}): Effect => ({ kind: 'damage', amount, ...more });

export const SPELLS = {
  fireball: {
    name: 'Fireball',
    cost: 3,
    effects: [damage(7, { isFire: true })],
    honed: { effects: [damage(9, { isFire: true })] },
  },
  ward: { name: 'Ward', cost: 3, effects: [{ kind: 'ward', amount: 1 }], honed: { cost: 2 } },
  mend: {
    name: 'Mend',
    cost: 3,
    effects: [{ kind: 'hp', amount: 6 }],
    honed: { effects: [{ kind: 'hp', amount: 8 }] },
  },
  icicle: {
    name: 'Icicle',
    cost: 3,
    effects: [damage(4), { kind: 'freeze' }],
    honed: { effects: [damage(6), { kind: 'freeze' }] },
  },
  thunderclap: {
    name: 'Thunderclap',
    cost: 3,
    effects: [damage(5, { toAll: true }), { kind: 'break' }],
    honed: { effects: [damage(7, { toAll: true }), { kind: 'break' }] },
  },
  nettle: {
    name: 'Nettle',
    cost: 2,
    effects: [{ kind: 'sting', amount: 4 }],
    honed: { effects: [{ kind: 'sting', amount: 5 }] },
  },
  redInk: {
    name: 'Red Ink',
    cost: 0,
    hpCost: 3,
    effects: [damage(8)],
    honed: { effects: [damage(11)] },
  },
  backchat: {
    name: 'Backchat',
    cost: 3,
    effects: [damage(1, { ofIntent: 1 })],
    honed: { effects: [damage(4, { ofIntent: 1 })] },
  },
  fluster: {
    name: 'Fluster',
    cost: 2,
    isQuick: true,
    effects: [{ kind: 'hurry' }],
    honed: { cost: 1 },
  },
  snuff: {
    name: 'Snuff',
    cost: 2,
    effects: [damage(5, { refund: 3 })],
    honed: { effects: [damage(7, { refund: 3 })] },
  },
  crescendo: {
    name: 'Crescendo',
    cost: 3,
    effects: [damage(2, { eachTurn: 2 })],
    honed: { cost: 2 },
  },
  turncoat: { name: 'Turncoat', cost: 4, effects: [{ kind: 'turn' }], honed: { cost: 3 } },
  ironwood: {
    name: 'Ironwood',
    cost: 3,
    isQuick: true,
    effects: [{ kind: 'whet', amount: 2 }],
    honed: { effects: [{ kind: 'whet', amount: 3 }] },
  },
  knock: {
    name: 'Knock',
    cost: 3,
    isQuick: true,
    effects: [{ kind: 'expose' }],
    craft: 'unlock',
    honed: { cost: 2 },
  },
  seal: {
    name: 'Seal',
    cost: 2,
    effects: [{ kind: 'wallUp', amount: 3 }],
    craft: 'seal',
    honed: { isQuick: true },
  },
  lullaby: {
    name: 'Lullaby',
    cost: 4,
    effects: [{ kind: 'soothe' }],
    craft: 'lull',
    honed: { cost: 3 },
  },
  lure: {
    name: 'Lure',
    cost: 4,
    effects: [{ kind: 'beguile' }],
    craft: 'lure',
    honed: { cost: 3 },
  },
  eavesdrop: {
    name: 'Eavesdrop',
    cost: 2,
    isQuick: true,
    effects: [{ kind: 'break' }],
    craft: 'keen',
    honed: { cost: 1 },
  },
  burrow: {
    name: 'Burrow',
    cost: 3,
    effects: [{ kind: 'hide' }],
    craft: 'dig',
    honed: { cost: 2 },
  },
} as const satisfies Record<string, Spell>;

export type SpellId = keyof typeof SPELLS;
