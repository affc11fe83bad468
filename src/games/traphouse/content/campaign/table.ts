import type { Editions } from '../../../../core/sim/contract.ts';
import { at, keysOf } from '../../../../kit/lookup.ts';
import type { Table } from '../designs/design.ts';
import type { MonsterKind } from '../kinds.ts';
import type { Look } from '../pools.ts';
import { ALL_POOLS } from '../pools.ts';
import type { Tuning } from '../tuning.ts';
import { FIRST } from '../tuning.ts';
import { seconds } from '../units.ts';
import { WING_DEMON } from './bosses.ts';
import type { Descent, Wing } from './descent.ts';
import * as cistern from './designs/cistern.ts';
import * as crypt from './designs/crypt.ts';
import * as furnace from './designs/furnace.ts';
import * as manor from './designs/manor.ts';
import { SIDE_ROOMS } from './designs/side.ts';
import * as works from './designs/works.ts';
import { GADGETS } from './gadgets.ts';
import { TIERS } from './tiers.ts';
import { TWISTS } from './twists.ts';

const PLANS = { manor, crypt, cistern, furnace, works };

function wing(
  look: Look,
  costs: Partial<Record<MonsterKind, number>>,
  borrowed: readonly string[],
  arenas: Partial<Record<MonsterKind, string>>,
): Wing {
  const { FIGHTS, STAIRS } = PLANS[look];
  return {
    look,
    roster: keysOf(costs).map((kind) => ({ kind, cost: costs[kind] ?? 1 })),
    fights: [...Object.keys(FIGHTS), ...borrowed],
    stairs: at(Object.keys(STAIRS), 0),
    bosses: keysOf(arenas).map((kind) => ({ kind, arena: arenas[kind] ?? '' })),
  };
}

const WINGS = [
  wing(
    'manor',
    { skeleton: 1, 'black-widow': 0.8, bat: 0.8, footman: 1.6, bust: 2, giant: 3 },
    ['spikeMoat', 'dartGallery', 'chessboard', 'ballroom'],
    { butler: 'diningRoom', dowager: 'boudoir' },
  ),
  wing(
    'crypt',
    { skeleton: 1, zombie: 1.4, bonecaller: 3.5, wraith: 2, archer: 1.8, grub: 1.8, huntsman: 1.1 },
    ['ossuary', 'chapel', 'cellBlock', 'dartTower'],
    { sexton: 'boneyard', organist: 'choir' },
  ),
  wing(
    'cistern',
    { slime: 2.2, sparker: 2, crab: 2.2, toad: 2.2, bat: 0.8, tarantula: 2, cyclops: 4 },
    ['hourglass', 'crossfire', 'pinwheel'],
    { gullet: 'sump' },
  ),
  wing(
    'furnace',
    { imp: 1, stoker: 3.5, salamander: 2, voidwalker: 1.8, ogre: 5, archer: 1.8, footman: 1.6 },
    ['kitchen', 'boilerRoom', 'firewalk'],
    { demon: 'crucible' },
  ),
  wing(
    'works',
    { tinker: 2, sentry: 3.5, mender: 2.5, lancer: 2.2, imp: 1, sparker: 2, bust: 2, scherik: 7 },
    ['bowlingAlley', 'twinVaults'],
    { architect: 'drawingOffice' },
  ),
];

const DESCENT: Descent = {
  wings: WINGS,
  floorsAWing: 2,
  routes: {
    front: { name: 'The front door', rooms: ['treasure', 'treasure'] },
    back: { name: 'Back stairs', rooms: ['shop', 'treasure'] },
    grand: { name: 'Grand stairs', rooms: ['shop', 'vault', 'treasure'], crowd: 0.25 },
    chapel: { name: 'Chapel stairs', rooms: ['shrine', 'shop'] },
    dark: { name: 'Dark stairs', rooms: ['cursed', 'vault', 'treasure'], champions: 0.15 },
    larder: { name: 'Larder stairs', rooms: ['treasure', 'vault'], heals: 30 },
  },
  firstRoute: 'front',
  laws: {
    champions: 0,
    prices: 1,
    claimTicks: null,
    crowd: 1,
    stairsHeal: 12,
    shotSpeed: 1,
    partingShots: 0,
    perksOffered: 3,
    curses: [],
    bossHaste: 1,
  },
  rules: {},
  tiers: TIERS,
  twists: TWISTS,
  holds: { weapons: 17, perks: 28, fightsAWing: 7 },
  fightsAFloor: 6,
  kindsARoom: 4,
  budget: { base: 5.5, eachFloor: 1.7 },
  secretChance: 0.6,
  mimicChance: 0.15,
  heart: { chance: 0.01, heals: 10 },
  champion: { hp: 2.2, haste: 1.2, coins: 1 },
  combo: { ticks: seconds(4), mostCoins: 2 },
  stock: {
    treasure: ['weapon'],
    shop: ['weapon', 'gadget', 'perk', 'health', 'key'],
    shrine: ['perk', 'perk'],
    vault: ['weapon', 'perk', 'heart'],
    cursed: ['perk', 'perk', 'weapon'],
    secret: ['gadget', 'heart', 'refill'],
    boss: ['key', 'refill', 'heart', 'heart'],
    unhurt: ['perk'],
  },
  prices: {
    uncommon: 50,
    rare: 75,
    epic: 110,
    perk: 170,
    gadget: 60,
    key: 90,
    other: 90,
    shrine: 30,
  },
  assistedBoss: 0.25,
  pricesEachFloor: 0.14,
  roomCoins: 2,
  winScore: 5000,
};

const all = (part: 'FIGHTS' | 'STAIRS' | 'ARENAS'): Table =>
  Object.assign({}, ...Object.values(PLANS).map((plans) => plans[part]));

const FIRST_CAMPAIGN: Tuning = {
  ...FIRST,
  hasElements: true,
  descent: DESCENT,
  breeds: { ...FIRST.breeds, demon: WING_DEMON },
  potions: {
    ...FIRST.potions,
    health: { ...FIRST.potions.health, effects: [{ do: 'heal', amount: 40 }] },
  },
  pools: { ...ALL_POOLS, looks: WINGS.map(({ look }) => look) },
  designs: {
    ...FIRST.designs,
    fight: { ...FIRST.designs.fight, ...all('FIGHTS') },
    treasure: { ...FIRST.designs.treasure, ...SIDE_ROOMS },
    stairs: all('STAIRS'),
    boss: all('ARENAS'),
  },
  loot: [
    ...(['speed', 'stamina', 'attack', 'time'] as const).map((id) => ({ id, weight: 3 })),
    { id: 'health', weight: 1 },
    { id: 'refill', weight: 3 },
    ...keysOf(GADGETS).map((id) => ({ id, weight: 1 })),
  ],
  player: { ...FIRST.player, mercyTicks: seconds(0.5) },
  ammoDrop: { ...FIRST.ammoDrop, chance: 0.25, pullReach: 190 },
  traps: { ...FIRST.traps, vent: { ...FIRST.traps.vent, ailment: 'burning' } },
  floors: {
    ...FIRST.floors,
    toughening: { afterFloor: 1, hp: 0.24, damage: 0.3 },
    quickening: { eachFloor: 0.11, most: 1.1 },
  },
};

export const EDITIONS: Editions<Tuning> = { 1: FIRST_CAMPAIGN };
