/** All that a page needs to offer the villains, without loading the campaign. */
export const ROSTER = {
  keeper: {
    name: 'The Keeper',
    figure: 'villain',
    blurb: 'Kept the royal beasts, and was blamed for them. Leads a pack, or spends it.',
  },
  chandler: {
    name: 'Madam Tallow',
    figure: 'chandler',
    blurb: 'Made candles, until the lamps came. Hoards mana, and turns it to fire and frost.',
  },
  leech: {
    name: 'Doctor Sallow',
    figure: 'leech',
    blurb: 'Found a pulse in a street lamp, and was struck off. Poisons, and pays in blood.',
  },
  mummer: {
    name: 'The Understudy',
    figure: 'mummer',
    blurb: 'Played the monster for one night, and was never let off. Chains cheap tricks.',
  },
} as const;

export type CharacterId = keyof typeof ROSTER;
