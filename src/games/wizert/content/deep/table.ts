import type { Editions } from '../../../../core/sim/contract.ts';
import type { RoomId } from '../rooms.ts';
import type { Bargain, Term } from './bargain.ts';
import { BOSSES } from './bosses.ts';
import { CHARMS, type Charm, type CharmId } from './charms.ts';
import { ENEMIES } from './enemies.ts';
import { FEATURES, SCROLL, SPRING, STAIR_GIFTS } from './features.ts';
import { FLOORS, type FloorPlan } from './floors.ts';
import type { Foe, FoeId } from './foe.ts';
import { KITS, type Kit } from './kits.ts';
import type { PassageId } from './passages.ts';
import { POTIONS, type Potion, type PotionId } from './potions.ts';
import { SPELLS, type Spell, type SpellId } from './spells.ts';
import { type Hardships, NO_HARDSHIP, TIERS, type Tier } from './tiers.ts';
import { type DeepTwist, NO_QUIRKS, type Quirks, TWISTS } from './twists.ts';

/** The numbers of a fight that belong to no one record. */
export interface Basics {
  readonly staff: number;
  /** What bracing takes off each blow. */
  readonly brace: number;
  /** What a foe's blows gain each time that its rhythm comes round. */
  readonly temper: number;
  readonly shell: number;
  readonly bristles: number;
  readonly openTimes: number;
}

export interface Table extends Hardships, Quirks {
  readonly hp: number;
  readonly mp: number;
  readonly basics: Basics;
  readonly potionsCarried: number;
  readonly studyCost: number;
  readonly stairsHp: number;
  /** A hunter follows from this many rooms away. */
  readonly scent: number;
  readonly foes: Readonly<Record<FoeId, Foe>>;
  readonly spells: Readonly<Record<SpellId, Spell>>;
  readonly potions: Readonly<Record<PotionId, Potion>>;
  readonly charms: Readonly<Record<CharmId, Charm>>;
  readonly features: Readonly<Record<RoomId, readonly Bargain[]>>;
  readonly spring: readonly Bargain[];
  readonly scroll: readonly Bargain[];
  readonly stairGifts: readonly Term[];
  readonly floors: readonly FloorPlan[];
  readonly tiers: readonly Tier[];
  readonly twists: readonly DeepTwist[];
  readonly kits: readonly Kit[];
  readonly pools: {
    readonly enemies: readonly FoeId[];
    readonly bosses: readonly FoeId[];
    /** The first of `spells` comes only in a kit, and is never found. */
    readonly spells: readonly SpellId[];
    readonly firstSpells: readonly SpellId[];
    readonly potions: readonly PotionId[];
    /** Those that are found more often, which are listed once more here. */
    readonly commonPotions: readonly PotionId[];
    readonly charms: readonly CharmId[];
    readonly features: readonly RoomId[];
    readonly passages: readonly PassageId[];
  };
}

const FIRST: Table = {
  ...NO_HARDSHIP,
  ...NO_QUIRKS,
  hp: 36,
  mp: 15,
  basics: { staff: 3, brace: 3, temper: 1, shell: 5, bristles: 3, openTimes: 2 },
  potionsCarried: 3,
  studyCost: 2,
  stairsHp: 7,
  scent: 3,
  foes: { ...ENEMIES, ...BOSSES },
  spells: SPELLS,
  potions: POTIONS,
  charms: CHARMS,
  features: FEATURES,
  spring: SPRING,
  scroll: SCROLL,
  stairGifts: STAIR_GIFTS,
  floors: FLOORS,
  tiers: TIERS,
  twists: TWISTS,
  kits: KITS,
  pools: {
    enemies: [
      'goblin',
      'orc',
      'banshee',
      'clatterjack',
      'toad',
      'whelk',
      'squabbler',
      'moth',
      'hound',
      'porter',
      'mockbird',
      'crab',
      'puffball',
      'chorister',
      'duchess',
      'quillback',
      'tock',
      'troll',
    ],
    bosses: ['bellwether', 'organist', 'hush'],
    spells: [
      'fireball',
      'ward',
      'mend',
      'icicle',
      'thunderclap',
      'nettle',
      'redInk',
      'backchat',
      'fluster',
      'snuff',
      'crescendo',
      'turncoat',
      'ironwood',
      'knock',
      'seal',
      'lullaby',
      'lure',
      'eavesdrop',
      'burrow',
    ],
    firstSpells: ['ward', 'mend', 'icicle', 'nettle', 'backchat', 'snuff'],
    potions: [
      'healing',
      'magicka',
      'vigour',
      'wit',
      'dragonBreath',
      'stoneskin',
      'quicksilver',
      'owl',
      'venom',
      'drowse',
    ],
    commonPotions: ['healing', 'healing', 'magicka', 'magicka'],
    charms: [
      'slippers',
      'sock',
      'crown',
      'gauntlet',
      'clapper',
      'tooth',
      'teacup',
      'lid',
      'cog',
      'thimble',
      'trumpet',
      'cork',
      'fish',
      'candle',
    ],
    features: [
      'library',
      'belfry',
      'kitchen',
      'gallery',
      'garden',
      'armoury',
      'well',
      'crypt',
      'clockwork',
      'mirrors',
      'forge',
      'cellar',
      'throne',
      'webs',
      'observatory',
      'cells',
      'bridge',
      'laboratory',
      'chapel',
      'ice',
      'banquet',
      'roots',
      'treasury',
      'statues',
      'dragon',
    ],
    passages: [
      'boots',
      'coal',
      'laundry',
      'cheese',
      'pillar',
      'signpost',
      'cart',
      'cage',
      'bath',
      'umbrellas',
      'harp',
      'ladder',
      'boat',
      'crystals',
      'desk',
      'horse',
    ],
  },
};

export const EDITIONS: Editions<Table> = { 1: FIRST };
