import type { DESIGNS } from './designs.ts';
import type { MonsterKind } from './monsters.ts';
import type { PerkId } from './perks.ts';
import type { PotionId } from './potions.ts';
import type { BladeId, GunId, WeaponId } from './weapons.ts';

export type Look = 'manor' | 'crypt' | 'furnace';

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
