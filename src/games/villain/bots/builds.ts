import type { Skill } from '../content/pools.ts';

/** Tastes, by permanent id. What an edition lacks is passed over, and what is not named ranks last. */
export interface Build {
  /** Wares that it wants. Of two for one slot, the earlier is the better. */
  readonly wares: readonly string[];
  /** Boons, best first. */
  readonly boons: readonly string[];
  /** Taken in turn. */
  readonly skills: readonly Skill[];
}

export const BUILDS = {
  horde: {
    wares: [
      'gear whip',
      'gear mantle',
      'gear apron',
      'gear crown',
      'gear collar',
      'summon drake',
      'summon wolf',
      'summon skeleton',
      'summon imp',
      'spell swarm',
      'spell rally',
      'spell firebolt',
      'spell frostbite',
      'spell ward',
    ],
    boons: [
      'belfry',
      'fangs',
      'kennel',
      'welcome',
      'hides',
      'supper',
      'grief',
      'nap',
      'heart',
      'blight',
      'dread',
    ],
    skills: ['health', 'mana', 'slots'],
  },
  caster: {
    wares: [
      'gear brand',
      'gear wand',
      'gear scales',
      'gear shroud',
      'gear prism',
      'gear candle',
      'spell inferno',
      'spell blizzard',
      'spell leech',
      'spell firebolt',
      'spell frostbite',
      'spell ward',
    ],
    boons: [
      'hermit',
      'mantra',
      'lore',
      'embers',
      'well',
      'thrift',
      'harvest',
      'nap',
      'heart',
      'blight',
      'dread',
    ],
    skills: ['health', 'mana', 'defence'],
  },
  duellist: {
    wares: [
      'gear thirst',
      'gear sabre',
      'gear scales',
      'gear jerkin',
      'gear glove',
      'gear candle',
      'spell flurry',
      'spell leech',
      'spell firebolt',
      'spell frostbite',
      'spell ward',
    ],
    boons: [
      'honour',
      'parry',
      'edge',
      'cleave',
      'relish',
      'tempo',
      'spite',
      'nap',
      'heart',
      'blight',
      'dread',
    ],
    skills: ['health', 'defence', 'mana'],
  },
} as const satisfies Record<string, Build>;
