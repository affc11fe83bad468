import type { CharmId } from './charms.ts';
import type { PotionId } from './potions.ts';
import type { SpellId } from './spells.ts';

/** What the Wizert sets out with. */
export interface Kit {
  readonly id: string;
  readonly name: string;
  /** How it plays, for a page that has not fetched the Deep's table. */
  readonly pitch: string;
  /** With only one, he is dealt a second from the table's `firstSpells`. */
  readonly spells: readonly SpellId[];
  readonly charms: readonly CharmId[];
  /** He knows these by name. */
  readonly potions: readonly PotionId[];
  readonly lessHp: number;
  readonly lessMp: number;
  readonly openedBy?: { readonly id: string; readonly name: string };
}

const BARE = { charms: [], potions: [], lessHp: 0, lessMp: 0 } as const;

/** The first is the default. Only ever append. */
export const KITS: readonly Kit[] = [
  { ...BARE, id: 'scholar', name: 'Scholar', pitch: 'Fire, and a surprise.', spells: ['fireball'] },
  {
    ...BARE,
    id: 'drover',
    name: 'Drover',
    pitch: 'A heavy staff, and little magic.',
    spells: ['ironwood', 'thunderclap'],
    charms: ['gauntlet'],
    lessMp: 5,
    openedBy: { id: 'percussion-section', name: 'Percussion Section' },
  },
  {
    ...BARE,
    id: 'burglar',
    name: 'Burglar',
    pitch: 'Send them to sleep, and rob them.',
    spells: ['fireball', 'lullaby'],
    charms: ['slippers'],
    lessHp: 6,
    lessMp: 1,
    openedBy: { id: 'only-passing', name: 'Only Passing' },
  },
  {
    ...BARE,
    id: 'quack',
    name: 'Quack',
    pitch: 'Stings, chills and a bag of bottles.',
    spells: ['nettle', 'icicle'],
    charms: ['cork'],
    potions: ['venom', 'drowse', 'dragonBreath'],
    lessHp: 6,
    lessMp: 1,
    openedBy: { id: 'mixing-your-drinks', name: 'Mixing Your Drinks' },
  },
];
