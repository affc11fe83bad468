import { afflict, arc, blast, pool, shove } from '../effects.ts';
import { degrees, NODE, perSecond, seconds } from '../units.ts';
import type { Blade, Gun, Quirk } from '../weapons.ts';

type Figures = Pick<Gun, 'name' | 'rarity' | 'ammo' | 'clip' | 'damage'> & Partial<Gun>;

/** `pace` is in shots a second, and `speed` in pixels a second. */
function gun(figures: Figures, pace: number, speed: number, quirk: Quirk): Gun {
  const plain = { pierces: 1, reloadTicks: seconds(1.5), bloom: 0, mostSpread: 0, knockback: 2 };
  return {
    ...plain,
    shotTicks: seconds(1 / pace),
    bulletSpeed: perSecond(speed),
    quirk,
    ...figures,
  };
}

const ALL = 20;
const SPRAY = { bloom: degrees(3), mostSpread: degrees(9) };

export const CONTRAPTIONS = {
  lobber: gun({ name: 'Stew Lobber', rarity: 'rare', ammo: 24, clip: 4, damage: 10 }, 1.4, 480, {
    ticks: seconds(0.6),
    bounces: 2,
    ends: [blast(55, 85)],
  }),
  blowlamp: gun(
    {
      name: 'Blowlamp',
      rarity: 'uncommon',
      ammo: 240,
      clip: 60,
      damage: 5,
      pierces: ALL,
      knockback: 0,
      ...SPRAY,
    },
    15,
    520,
    {
      ticks: seconds(0.38),
      hits: [afflict('burning')],
    },
  ),
  'burning-glass': gun(
    {
      name: 'Burning Glass',
      rarity: 'epic',
      ammo: 320,
      clip: 80,
      damage: 7,
      pierces: ALL,
      knockback: 0,
    },
    20,
    4800,
    {
      ticks: 7,
      isBeam: true,
    },
  ),
  hanger: gun(
    {
      name: 'Coat Hanger',
      rarity: 'uncommon',
      ammo: 48,
      clip: 3,
      damage: 28,
      pierces: ALL,
      reloadTicks: seconds(0.8),
    },
    2,
    620,
    {
      ticks: seconds(1.1),
      returns: true,
    },
  ),
  'storm-jar': gun({ name: 'Storm Jar', rarity: 'rare', ammo: 48, clip: 8, damage: 8 }, 2.2, 1100, {
    ticks: seconds(0.4),
    ends: [arc(24, 4)],
  }),
  harpoon: gun(
    {
      name: 'Harpoon',
      rarity: 'uncommon',
      ammo: 24,
      clip: 1,
      damage: 75,
      knockback: -24,
      reloadTicks: seconds(0.8),
    },
    2,
    1100,
    {
      ticks: seconds(0.5),
      hits: [afflict('dazed')],
    },
  ),
  longbow: gun(
    { name: 'Longbow', rarity: 'rare', ammo: 30, clip: 10, damage: 105, pierces: 3, knockback: 14 },
    6,
    1300,
    {
      ticks: seconds(1),
      drawTicks: seconds(0.7),
    },
  ),
  icebox: gun({ name: 'Icebox', rarity: 'uncommon', ammo: 72, clip: 12, damage: 18 }, 3.5, 760, {
    ticks: seconds(0.7),
    hits: [afflict('chilled')],
  }),
  pump: gun(
    {
      name: 'Stirrup Pump',
      rarity: 'uncommon',
      ammo: 160,
      clip: 40,
      damage: 9,
      knockback: 6,
      ...SPRAY,
    },
    8,
    700,
    {
      ticks: seconds(0.45),
      hits: [afflict('wet')],
      ends: [pool('water', 30)],
    },
  ),
  'oil-can': gun({ name: 'Oil Can', rarity: 'uncommon', ammo: 30, clip: 6, damage: 24 }, 2.5, 560, {
    ticks: seconds(0.5),
    ends: [pool('oil', 55)],
  }),
  bellows: gun(
    {
      name: 'Bellows',
      rarity: 'rare',
      ammo: 36,
      clip: 6,
      damage: 14,
      pierces: ALL,
      knockback: 9,
      pellets: { count: 3, fan: degrees(26) },
    },
    1.7,
    640,
    {
      ticks: seconds(0.36),
      pulse: { ticks: 2, effects: [{ do: 'clear-shots', radius: 34 }] },
    },
  ),
  hive: gun(
    {
      name: 'Beehive',
      rarity: 'rare',
      ammo: 60,
      clip: 10,
      damage: 13,
      knockback: 0,
      pellets: { count: 3, fan: degrees(70) },
    },
    2.5,
    400,
    {
      ticks: seconds(2),
      seeks: degrees(7),
      bounces: 3,
    },
  ),
  'saw-thrower': gun(
    { name: 'Saw Thrower', rarity: 'epic', ammo: 36, clip: 6, damage: 42, pierces: ALL },
    2,
    640,
    {
      ticks: seconds(2.5),
      bounces: 5,
    },
  ),
  firework: gun({ name: 'Firework', rarity: 'epic', ammo: 20, clip: 4, damage: 50 }, 1.3, 620, {
    ticks: seconds(0.6),
    ends: [{ do: 'shoot', gun: 'ember', count: 10 }],
  }),
  'tack-gun': gun({ name: 'Tack Gun', rarity: 'uncommon', ammo: 40, clip: 5, damage: 16 }, 2, 700, {
    ticks: seconds(0.3),
    ends: [{ do: 'set', gadget: 'tacks' }],
  }),
  plughole: gun(
    { name: 'Plughole', rarity: 'epic', ammo: 15, clip: 3, damage: 30, pierces: ALL, knockback: 0 },
    1,
    150,
    {
      ticks: seconds(1.8),
      bounces: 2,
      pulse: { ticks: 10, effects: [shove(-7, 150), afflict('wet', 60)] },
      ends: [blast(60, 90)],
    },
  ),
  'dinner-bell': gun(
    { name: 'Dinner Bell', rarity: 'rare', ammo: 45, clip: 5, damage: 24, pierces: ALL },
    2,
    560,
    {
      ticks: seconds(0.8),
      pulse: { ticks: 4, effects: [{ do: 'claim', radius: 60 }] },
      ends: [afflict('dazed', 70)],
    },
  ),
};

const LOOSE = { rarity: 'default', ammo: null, clip: 1 } as const;

/** Nobody holds these: traps, perks and other shots fire them. */
export const LOOSE_SHOTS = {
  ember: gun({ ...LOOSE, name: 'Ember', damage: 12 }, 1, 420, {
    ticks: seconds(0.4),
    hits: [afflict('burning')],
  }),
  pellet: gun({ ...LOOSE, name: 'Pellet', damage: 20, knockback: 4 }, 1, 760, {
    ticks: seconds(0.8),
  }),
  rivet: gun({ ...LOOSE, name: 'Turret', damage: 9 }, 1, 820, {
    ticks: seconds(0.5),
    isTrap: true,
  }),
};

export const UTENSILS = {
  mallet: {
    name: 'Croquet Mallet',
    rarity: 'uncommon',
    damage: 45,
    reach: 3 * NODE,
    swingTicks: seconds(0.7),
    stamina: 50,
    knockback: 22,
  },
  poker: {
    name: 'Hot Poker',
    rarity: 'uncommon',
    damage: 25,
    reach: 3.5 * NODE,
    swingTicks: seconds(0.4),
    stamina: 30,
    knockback: 6,
    hits: [afflict('burning')],
  },
  pan: {
    name: 'Frying Pan',
    rarity: 'rare',
    damage: 32,
    reach: 3 * NODE,
    swingTicks: seconds(0.45),
    stamina: 30,
    knockback: 10,
    reflects: true,
  },
  crook: {
    name: 'Crook',
    rarity: 'rare',
    damage: 30,
    reach: 6 * NODE,
    swingTicks: seconds(0.6),
    stamina: 35,
    knockback: -7,
    hits: [afflict('dazed')],
  },
} as const satisfies Record<string, Blade>;
