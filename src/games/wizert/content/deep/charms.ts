/** The numbers that a charm can raise. The rules ask for these, and never for a charm. */
export type Knack =
  | 'staff'
  | 'brace'
  | 'fire'
  | 'thorns'
  | 'onBreak'
  | 'onOpen'
  | 'killMp'
  | 'killHp'
  | 'firstSpell'
  | 'patience'
  | 'stairsHp'
  | 'potionHp'
  | 'keen'
  | 'stealth';

export interface Charm {
  readonly name: string;
  readonly knack: Knack;
  readonly amount: number;
}

export const CHARMS = {
  slippers: { name: "King's Slippers", knack: 'stealth', amount: 1 },
  sock: { name: 'Long Grey Sock', knack: 'brace', amount: 2 },
  crown: { name: 'Very Small Crown', knack: 'onOpen', amount: 3 },
  gauntlet: { name: 'Rusty Gauntlet', knack: 'staff', amount: 1 },
  clapper: { name: 'Bell Clapper', knack: 'onBreak', amount: 4 },
  tooth: { name: "Dragon's Tooth", knack: 'fire', amount: 2 },
  teacup: { name: 'Cup of Tea', knack: 'stairsHp', amount: 5 },
  lid: { name: 'Cauldron Lid', knack: 'thorns', amount: 2 },
  cog: { name: 'Thirteenth Cog', knack: 'patience', amount: 1 },
  thimble: { name: 'Silver Thimble', knack: 'killMp', amount: 1 },
  trumpet: { name: 'Ear Trumpet', knack: 'keen', amount: 1 },
  cork: { name: 'Vintage Cork', knack: 'potionHp', amount: 4 },
  fish: { name: 'Surprised Fish', knack: 'firstSpell', amount: 2 },
  candle: { name: 'Moth Candle', knack: 'killHp', amount: 1 },
} as const satisfies Record<string, Charm>;

export type CharmId = keyof typeof CHARMS;
