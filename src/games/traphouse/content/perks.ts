import type { Stat, Trigger } from './effects.ts';

export interface Perk {
  readonly name: string;
  readonly raises: readonly Stat[];
  /** What each copy adds to those: a share or a count, as its effect says. */
  readonly amount: number;
  /** How many copies can be held. Null is any number, so that there are always three on offer. */
  readonly most: number | null;
  /** `{share}` and `{count}` stand for the amount. */
  readonly effect: string;
  readonly trigger?: Trigger;
}

export const PERKS = {
  'tough-hide': {
    name: 'Tough Hide',
    raises: ['health'],
    amount: 20,
    most: null,
    effect: '+{count} maximum health',
  },
  'hollow-points': {
    name: 'Hollow Points',
    raises: ['gunDamage'],
    amount: 0.2,
    most: null,
    effect: 'Guns do {share} more damage',
  },
  butcher: {
    name: 'Butcher',
    raises: ['swingDamage'],
    amount: 0.6,
    most: null,
    effect: 'Swings do {share} more damage',
  },
  'hair-trigger': {
    name: 'Hair Trigger',
    raises: ['fireRate'],
    amount: 0.2,
    most: 3,
    effect: 'Fire {share} faster',
  },
  'quick-hands': {
    name: 'Quick Hands',
    raises: ['reloadRate'],
    amount: 0.5,
    most: 2,
    effect: 'Reload {share} faster',
  },
  'deep-clips': {
    name: 'Deep Clips',
    raises: ['clip'],
    amount: 0.5,
    most: 2,
    effect: 'Clips hold {share} more',
  },
  'drill-tips': {
    name: 'Drill Tips',
    raises: ['pierces'],
    amount: 1,
    most: 2,
    effect: 'Bullets pierce {count} more monster',
  },
  'rubber-rounds': {
    name: 'Rubber Rounds',
    raises: ['bounces'],
    amount: 1,
    most: 2,
    effect: 'Bullets bounce off {count} more wall',
  },
  'last-word': {
    name: 'Last Word',
    raises: ['lastRound'],
    amount: 3,
    most: 1,
    effect: "A clip's last round does {share} more damage",
  },
  'light-feet': {
    name: 'Light Feet',
    raises: ['speed'],
    amount: 0.12,
    most: 2,
    effect: 'Move {share} faster',
  },
  'second-wind': {
    name: 'Second Wind',
    raises: ['recovery'],
    amount: 0.75,
    most: 2,
    effect: 'Stamina comes back {share} faster',
  },
  tumbler: {
    name: 'Tumbler',
    raises: ['dodgeThrift'],
    amount: 0.5,
    most: 1,
    effect: 'Dodges cost {share} less stamina',
  },
  'slow-sipper': {
    name: 'Slow Sipper',
    raises: ['potionTime'],
    amount: 0.75,
    most: 2,
    effect: 'Potions last {share} longer',
  },
  scavenger: {
    name: 'Scavenger',
    raises: ['ammoLuck'],
    amount: 1,
    most: 2,
    effect: 'Monsters drop ammo {share} more often',
  },
  'field-medic': {
    name: 'Field Medic',
    raises: ['roomHeal'],
    amount: 4,
    most: 2,
    effect: 'Heal {count} for each room cleared',
  },
  'iron-boots': {
    name: 'Iron Boots',
    raises: ['trapArmour'],
    amount: 0.75,
    most: 1,
    effect: 'Traps and barrels hurt you {share} less',
  },
  'plate-vest': {
    name: 'Plate Vest',
    raises: ['armour'],
    amount: 0.15,
    most: 3,
    effect: 'Take {share} less damage',
  },
  'treasure-nose': {
    name: 'Treasure Nose',
    raises: ['chestItems'],
    amount: 1,
    most: 1,
    effect: 'Chests hold {count} more item',
  },
} as const satisfies Record<string, Perk>;

export function effectOf({ effect, amount }: Perk): string {
  return effect
    .replace('{share}', `${Math.round(Math.abs(amount) * 100)}%`)
    .replace('{count}', String(amount));
}
