import type { Effect, Stat } from '../effects.ts';
import { afflict, pool, shove } from '../effects.ts';
import type { BladeId, GunId } from '../ids.ts';
import type { Perk } from '../perks.ts';
import { seconds } from '../units.ts';
import type { GadgetId } from './gadgets.ts';

export interface Character {
  readonly name: string;
  readonly blurb: string;
  readonly skill: {
    readonly id: 'kick' | 'whistle' | 'flambe' | 'shiver';
    readonly name: string;
    readonly restTicks: number;
    readonly effects: readonly Effect[];
  };
  /** A weakness is a perk that cannot be had any other way. */
  readonly weakness: Perk;
  readonly gun: GunId;
  readonly blade: BladeId;
  readonly belt: readonly GadgetId[];
}

function weakness(name: string, stat: Stat, amount: number, effect: string): Perk {
  return { name, raises: [stat], amount, most: 1, effect };
}

const NO_SHOTS = (radius: number): Effect => ({ do: 'clear-shots', radius });

export const CHARACTERS = {
  rook: {
    name: 'Rook',
    blurb: 'Came for the rats, and stayed out of spite. Kicks things into other things.',
    skill: {
      id: 'kick',
      name: 'Big Boot',
      restTicks: seconds(8),
      effects: [shove(34, 150), afflict('dazed', 150), NO_SHOTS(170)],
    },
    weakness: weakness('Soft Touch', 'discount', -0.2, 'Shops charge {share} more'),
    gun: 'desert-eagle',
    blade: 'knife',
    belt: ['snare', 'spring'],
  },
  bodkin: {
    name: 'Bodkin',
    blurb: 'Took the doorbell apart, and fell in. Lets the house do her fighting.',
    skill: {
      id: 'whistle',
      name: 'Whistle',
      restTicks: seconds(9),
      effects: [
        { do: 'claim', radius: 260 },
        { do: 'recharge', what: 'traps', ticks: seconds(5) },
        NO_SHOTS(170),
      ],
    },
    weakness: weakness('Squint', 'gunDamage', -0.25, 'Guns do {share} less damage'),
    gun: 'tack-gun',
    blade: 'knife',
    belt: ['turret', 'snare', 'keg'],
  },
  ladle: {
    name: 'Mrs Ladle',
    blurb: 'Cooked here for thirty years, and wants her wages. Oils things, and then lights them.',
    skill: {
      id: 'flambe',
      name: 'Flambé',
      restTicks: seconds(8),
      effects: [pool('fire', 110), shove(14, 110), NO_SHOTS(170)],
    },
    weakness: weakness('Bad Knees', 'dodgeThrift', -0.4, 'Dodges cost {share} more stamina'),
    gun: 'blowlamp',
    blade: 'pan',
    belt: ['oil-pot', 'keg'],
  },
  wisp: {
    name: 'Wisp',
    blurb: 'Has haunted the nursery long enough. Freezes things, and then breaks them.',
    skill: {
      id: 'shiver',
      name: 'Shiver',
      restTicks: seconds(8),
      effects: [afflict('frozen', 190), NO_SHOTS(240)],
    },
    weakness: weakness('Thin as Air', 'health', -20, '{count} maximum health'),
    gun: 'icebox',
    blade: 'mallet',
    belt: ['lure', 'frost-pot'],
  },
} as const satisfies Record<string, Character>;

export type CharacterId = keyof typeof CHARACTERS;
