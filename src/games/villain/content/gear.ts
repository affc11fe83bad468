import { call, type Effect, give, heal, hit, mana, sweep, type Trait } from './effects.ts';

export type Slot = 'weapon' | 'armour' | 'trinket';
export type Rarity = 'common' | 'uncommon' | 'rare' | 'legendary';

interface Gear extends Trait {
  readonly name: string;
  readonly icon: string;
  readonly slot: Slot;
  readonly rarity: Rarity;
  /** What Strike does with this weapon. */
  readonly strike?: readonly Effect[];
}

export const GEAR: Readonly<Record<string, Gear>> = {
  crook: {
    name: "Keeper's Crook",
    icon: 'shepherds-crook',
    slot: 'weapon',
    rarity: 'common',
    strike: [hit(10)],
  },
  sabre: {
    name: 'Sabre',
    icon: 'sparkling-sabre',
    slot: 'weapon',
    rarity: 'common',
    strike: [hit(13)],
    alone: true,
    stats: { strikePercent: 40 },
  },
  wand: {
    name: 'Bone Wand',
    icon: 'crystal-wand',
    slot: 'weapon',
    rarity: 'common',
    strike: [hit(7), mana(8)],
    stats: { spellPercent: 25 },
  },
  whip: {
    name: 'Whip',
    icon: 'whip',
    slot: 'weapon',
    rarity: 'uncommon',
    strike: [hit(9), give('might', 1, 'summons')],
  },
  fangs: {
    name: 'Twin Fangs',
    icon: 'daggers',
    slot: 'weapon',
    rarity: 'uncommon',
    strike: [hit(6, { times: 2 }), give('poison', 3)],
  },
  flail: {
    name: 'Flail',
    icon: 'flail',
    slot: 'weapon',
    rarity: 'rare',
    strike: [hit(8), sweep(6)],
  },
  brand: {
    name: 'Ember Staff',
    icon: 'wizard-staff',
    slot: 'weapon',
    rarity: 'rare',
    strike: [hit(8), give('burn', 8)],
    stats: { spellPercent: 35 },
  },
  thirst: {
    name: 'Thirst',
    icon: 'bloody-sword',
    slot: 'weapon',
    rarity: 'legendary',
    strike: [hit(16, { drains: true, pierces: true })],
  },

  robe: {
    name: 'Patched Robe',
    icon: 'robe',
    slot: 'armour',
    rarity: 'common',
    stats: { defence: 1 },
  },
  jerkin: {
    name: 'Duelling Jerkin',
    icon: 'leather-vest',
    slot: 'armour',
    rarity: 'common',
    when: 'strike',
    effects: [give('shield', 3, 'self')],
  },
  apron: {
    name: "Keeper's Apron",
    icon: 'leather-armor',
    slot: 'armour',
    rarity: 'common',
    stats: { summonHealthPercent: 30 },
  },
  shroud: {
    name: 'Moth Shroud',
    icon: 'cloak',
    slot: 'armour',
    rarity: 'uncommon',
    when: 'cast',
    effects: [give('shield', 5, 'self')],
  },
  briar: {
    name: 'Briar Mail',
    icon: 'spiked-armor',
    slot: 'armour',
    rarity: 'uncommon',
    stats: { defence: 1 },
    when: 'battle',
    effects: [give('thorns', 4, 'self')],
  },
  rime: {
    name: 'Rime Plate',
    icon: 'chest-armor',
    slot: 'armour',
    rarity: 'rare',
    stats: { defence: 2 },
    when: 'hurt',
    effects: [give('chill', 1)],
  },
  mantle: {
    name: 'Pack Mantle',
    icon: 'cape',
    slot: 'armour',
    rarity: 'rare',
    stats: { health: 20 },
    when: 'battle',
    effects: [give('shield', 8, 'allies')],
  },
  scales: {
    name: 'Shed Scales',
    icon: 'scale-mail',
    slot: 'armour',
    rarity: 'legendary',
    stats: { health: 30, defence: 2 },
    when: 'turn',
    effects: [give('shield', 3, 'self')],
  },

  candle: {
    name: 'Black Candle',
    icon: 'candle-skull',
    slot: 'trinket',
    rarity: 'common',
    stats: { regen: 3 },
  },
  collar: {
    name: 'Old Collar',
    icon: 'necklace',
    slot: 'trinket',
    rarity: 'common',
    stats: { summonPercent: 25 },
  },
  penny: {
    name: 'Bad Penny',
    icon: 'two-coins',
    slot: 'trinket',
    rarity: 'uncommon',
    stats: { goldPercent: 40 },
  },
  locket: {
    name: 'Locket',
    icon: 'heart-necklace',
    slot: 'trinket',
    rarity: 'uncommon',
    when: 'victory',
    effects: [heal(7)],
  },
  glove: {
    name: 'Thrown Glove',
    icon: 'gauntlet',
    slot: 'trinket',
    rarity: 'uncommon',
    alone: true,
    stats: { defence: 2, strikePercent: 20 },
  },
  skull: {
    name: 'Chatty Skull',
    icon: 'crowned-skull',
    slot: 'trinket',
    rarity: 'rare',
    when: 'battle',
    effects: [call('Skeleton')],
  },
  prism: {
    name: 'Night Prism',
    icon: 'crystal-shine',
    slot: 'trinket',
    rarity: 'rare',
    stats: { mana: 20, spellDiscount: 5 },
  },
  crown: {
    name: 'Hollow Crown',
    icon: 'crenel-crown',
    slot: 'trinket',
    rarity: 'legendary',
    stats: { slots: 1 },
    when: 'battle',
    effects: [give('curse', 2, 'foes')],
  },
};

interface Item {
  readonly name: string;
  readonly icon: string;
  readonly price: number;
  readonly effects: readonly Effect[];
}

export const ITEMS: Readonly<Record<string, Item>> = {
  potion: { name: 'Health Potion', icon: 'health-potion', price: 40, effects: [heal(35)] },
  ether: { name: 'Mana Potion', icon: 'magic-potion', price: 35, effects: [mana(70)] },
  bomb: {
    name: 'Fire Bomb',
    icon: 'unlit-bomb',
    price: 50,
    effects: [sweep(16), give('burn', 8, 'foes')],
  },
  smoke: {
    name: 'Sleep Dust',
    icon: 'dust-cloud',
    price: 55,
    effects: [give('stun', 1, 'foes'), give('chill', 2, 'foes')],
  },
  salts: {
    name: 'Grave Salts',
    icon: 'salt-shaker',
    price: 30,
    effects: [{ do: 'cleanse', to: 'allies' }, give('shield', 14, 'allies')],
  },
  whetstone: {
    name: 'Rage Tonic',
    icon: 'fizzing-flask',
    price: 45,
    effects: [give('might', 6, 'allies')],
  },
  doll: {
    name: 'Wax Doll',
    icon: 'voodoo-doll',
    price: 45,
    effects: [give('curse', 4), give('poison', 12)],
  },
  whistle: {
    name: 'Wolf Whistle',
    icon: 'whistle',
    price: 50,
    effects: [call('Wolf'), call('Wolf')],
  },
};
