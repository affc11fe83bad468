import { keysOf } from '../../../kit/lookup.ts';
import { BOSSES } from './campaign/bosses.ts';
import type { GadgetId } from './campaign/gadgets.ts';
import { GADGETS } from './campaign/gadgets.ts';
import { WING_BREEDS } from './campaign/monsters.ts';
import { CURSES, KNACKS } from './campaign/perks.ts';
import { CONTRAPTIONS, LOOSE_SHOTS, UTENSILS } from './campaign/weapons.ts';
import type { DESIGNS } from './designs.ts';
import type { BladeId, GunId, PerkId, WeaponId } from './ids.ts';
import type { MonsterKind } from './kinds.ts';
import type { PotionId } from './potions.ts';

export type Look = 'manor' | 'crypt' | 'cistern' | 'furnace' | 'works';

/**
 * What an edition holds, in the order that it is drawn, laid out and listed. A record that is in
 * no pool changes nothing, so the tables of records can grow. A released pool never changes.
 */
export interface Pools {
  readonly guns: readonly GunId[];
  readonly blades: readonly BladeId[];
  readonly potions: readonly PotionId[];
  readonly perks: readonly PerkId[];
  readonly monsters: readonly MonsterKind[];
  /** Names of designs, by the kind of room. */
  readonly rooms: Readonly<Record<keyof typeof DESIGNS, readonly string[]>>;
  /** The floors take them in turn. */
  readonly looks: readonly Look[];
  readonly gadgets?: readonly GadgetId[];
  readonly curses?: readonly PerkId[];
  /** Guns that nobody holds. */
  readonly shots?: readonly GunId[];
}

export const FIRST_POOLS: Pools = {
  guns: ['m1911', 'desert-eagle', 'mp40', 'm14', 'ksg', 'ak47', 'minigun', 'l96a1', 'barrett'],
  blades: ['knife', 'sword'],
  potions: ['health', 'speed', 'stamina', 'attack', 'time'],
  perks: [
    'tough-hide',
    'hollow-points',
    'butcher',
    'hair-trigger',
    'quick-hands',
    'deep-clips',
    'drill-tips',
    'rubber-rounds',
    'last-word',
    'light-feet',
    'second-wind',
    'tumbler',
    'slow-sipper',
    'scavenger',
    'field-medic',
    'iron-boots',
    'plate-vest',
    'treasure-nose',
  ],
  monsters: [
    'skeleton',
    'zombie',
    'voidwalker',
    'black-widow',
    'huntsman',
    'tarantula',
    'giant',
    'cyclops',
    'ogre',
    'scherik',
    'demon',
  ],
  rooms: {
    spawn: ['foyer', 'cloakroom'],
    fight: [
      'pillarHall',
      'cloister',
      'transept',
      'servantsPassage',
      'rotunda',
      'banquetHall',
      'library',
      'powderStore',
      'spikeMoat',
      'dartGallery',
      'kitchen',
      'crossfire',
      'hourglass',
      'boilerRoom',
      'chessboard',
      'pinwheel',
      'dartTower',
      'ossuary',
      'cellBlock',
      'chapel',
      'firewalk',
      'bowlingAlley',
      'twinVaults',
      'ballroom',
    ],
    treasure: ['bedOfNails', 'ringOfFire', 'needlesEye', 'misersVault', 'reliquary'],
    stairs: ['grandLanding', 'oubliette', 'gatehouse'],
    boss: ['throneRoom', 'summoningCircle', 'infernalForge'],
  },
  looks: ['manor', 'crypt', 'furnace'],
};

export function weaponsIn({ guns, blades }: Pools): WeaponId[] {
  return [...guns, ...blades];
}

/** The campaign's, and the range's from its second edition. */
export const ALL_POOLS: Pools = {
  ...FIRST_POOLS,
  guns: [...FIRST_POOLS.guns, ...keysOf(CONTRAPTIONS)],
  blades: [...FIRST_POOLS.blades, ...keysOf(UTENSILS)],
  perks: [...FIRST_POOLS.perks, ...keysOf(KNACKS)],
  monsters: [...FIRST_POOLS.monsters, ...keysOf(WING_BREEDS), ...keysOf(BOSSES)],
  gadgets: keysOf(GADGETS),
  curses: keysOf(CURSES),
  shots: keysOf(LOOSE_SHOTS),
};
