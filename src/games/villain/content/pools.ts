import type { Path } from './boons.ts';
import type { StatusId } from './effects.ts';
import type { Slot } from './gear.ts';

export type Skill = 'health' | 'mana' | 'defence' | 'slots';
export type Twist = 'omen' | 'camp' | 'shrine' | 'patrol' | 'caravan';
export type WareKind = 'gear' | 'spell' | 'summon' | 'item';

/** All that an edition holds, in the order of its draws and menus. A record in no pool is not in play. */
export interface Pools {
  readonly areas: readonly string[];
  /** Whoever an area or a call may bring. The areas do the drawing. */
  readonly heroes: readonly string[];
  readonly twists: readonly Twist[];
  readonly encounters: readonly string[];
  readonly boons: readonly string[];
  /** The builds that boons are offered for. */
  readonly paths: readonly Path[];
  readonly gear: readonly string[];
  readonly spells: readonly string[];
  readonly summons: readonly string[];
  readonly items: readonly string[];
  /** A new stock has one ware for each of these, then the staple and one other item. */
  readonly stock: readonly WareKind[];
  readonly bossDrops: readonly WareKind[];
  /** Worn gear triggers in this order too. */
  readonly slots: readonly Slot[];
  readonly skills: readonly Skill[];
  readonly statuses: readonly StatusId[];
}

export const FIRST_POOLS: Pools = {
  areas: ['town', 'forest', 'castle', 'temple', 'mines', 'academy'],
  heroes: [
    'farmer',
    'watchman',
    'hound',
    'crier',
    'archer',
    'druid',
    'boar',
    'trapper',
    'knight',
    'pikeman',
    'crossbowman',
    'jester',
    'cleric',
    'paladin',
    'inquisitor',
    'monk',
    'miner',
    'sapper',
    'golem',
    'alchemist',
    'apprentice',
    'frostmage',
    'illusionist',
    'owl',
    'mayor',
    'huntress',
    'champion',
    'bishop',
    'forgelord',
    'archmage',
  ],
  twists: ['omen', 'camp', 'shrine', 'patrol', 'caravan'],
  encounters: [
    'squire',
    'trapper',
    'witness',
    'healer',
    'taxman',
    'student',
    'altar',
    'chest',
    'spring',
    'pedlar',
    'dice',
    'graves',
    'egg',
    'library',
    'hag',
  ],
  boons: [
    'fangs',
    'hides',
    'kennel',
    'welcome',
    'grief',
    'supper',
    'belfry',
    'lore',
    'well',
    'thrift',
    'embers',
    'mantra',
    'harvest',
    'hermit',
    'edge',
    'honour',
    'parry',
    'tempo',
    'cleave',
    'spite',
    'relish',
    'heart',
    'dread',
    'blight',
    'nap',
    'greed',
  ],
  paths: ['horde', 'caster', 'duellist'],
  gear: [
    'crook',
    'sabre',
    'wand',
    'whip',
    'fangs',
    'flail',
    'brand',
    'thirst',
    'robe',
    'jerkin',
    'apron',
    'shroud',
    'briar',
    'rime',
    'mantle',
    'scales',
    'candle',
    'collar',
    'penny',
    'locket',
    'glove',
    'skull',
    'prism',
    'crown',
  ],
  spells: [
    'firebolt',
    'frostbite',
    'ward',
    'inferno',
    'blizzard',
    'venom',
    'miasma',
    'fester',
    'hex',
    'leech',
    'reap',
    'terror',
    'starfall',
    'pact',
    'rally',
    'stitch',
    'decoy',
    'swarm',
    'flurry',
    'riposte',
  ],
  summons: [
    'skeleton',
    'imp',
    'wolf',
    'slime',
    'bat',
    'zombie',
    'spider',
    'wraith',
    'gargoyle',
    'witch',
    'mimic',
    'drake',
  ],
  items: ['potion', 'ether', 'bomb', 'smoke', 'salts', 'whetstone', 'doll', 'whistle'],
  stock: ['gear', 'gear', 'gear', 'spell', 'spell', 'summon'],
  bossDrops: ['gear', 'spell', 'summon'],
  slots: ['weapon', 'armour', 'trinket'],
  skills: ['health', 'mana', 'defence', 'slots'],
  statuses: [
    'burn',
    'poison',
    'chill',
    'curse',
    'stun',
    'shield',
    'taunt',
    'might',
    'thorns',
    'wary',
  ],
};
