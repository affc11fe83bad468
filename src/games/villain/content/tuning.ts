import type { Editions } from '../../../core/sim/contract.ts';
import { BOONS } from './boons.ts';
import { type Effect, heal, mana, type Stat, type Stats } from './effects.ts';
import { ENCOUNTERS } from './encounters.ts';
import { GEAR, ITEMS, type Rarity } from './gear.ts';
import { AREAS, HEROES } from './heroes.ts';
import { FIRST_POOLS, type Skill, type Twist } from './pools.ts';
import { SPELLS } from './spells.ts';
import { STORY } from './story.ts';
import { SUMMONS } from './summons.ts';

export interface TwistRule {
  readonly weight: number;
  readonly effects?: readonly Effect[];
  /** An event comes before the battle. */
  readonly encounter?: boolean;
  readonly heroPercent?: number;
  readonly goldPercent?: number;
  /** What the victory is sure to bring. */
  readonly prize?: 'gear';
}

const BASE: Stats = {
  health: 100,
  mana: 100,
  regen: 10,
  defence: 0,
  slots: 3,
  strikePercent: 0,
  spellPercent: 0,
  summonPercent: 0,
  summonHealthPercent: 0,
  spellDiscount: 0,
  summonDiscount: 0,
  goldPercent: 0,
};

const FIRST = {
  spells: SPELLS,
  summons: SUMMONS,
  heroes: HEROES,
  areas: AREAS,
  gear: GEAR,
  items: ITEMS,
  boons: BOONS,
  encounters: ENCOUNTERS,
  story: STORY,
  pools: FIRST_POOLS,

  base: BASE,
  startingGold: 300,
  startingKit: [
    'gear crook',
    'gear robe',
    'spell firebolt',
    'spell frostbite',
    'spell ward',
    'summon skeleton',
    'summon imp',
    'item potion',
  ],
  /** Something for each build, and something to save up for. */
  firstStock: [
    'gear sabre',
    'gear wand',
    'gear collar',
    'spell flurry',
    'spell inferno',
    'summon wolf',
    'summon drake',
    'item potion',
  ],
  /** The ware that the shop never runs out of. */
  staple: 'item potion',
  /** What a daily raid adds to the starting kit. */
  fixedKit: ['gear jerkin', 'gear candle', 'spell inferno', 'summon wolf', 'item bomb'],
  mostSpells: 4,
  mostSummonKinds: 3,
  mostSlots: 5,
  mostOfAnItem: 3,
  cheapestCast: 5,

  rarities: {
    common: { price: 120, weight: 50 },
    uncommon: { price: 240, weight: 30 },
    rare: { price: 480, weight: 15 },
    legendary: { price: 950, weight: 5 },
  } satisfies Record<Rarity, object>,
  salePercent: 35,
  upgrade: { percent: 15, most: 10, firstPrice: 80 },
  /** Level n + 1 comes at this × n × (n + 1) experience. */
  experienceStep: 15,
  skills: {
    health: { points: 1, stats: { health: 12 } },
    mana: { points: 1, stats: { mana: 10, regen: 1 } },
    defence: { points: 2, stats: { defence: 1 } },
    slots: { points: 3, stats: { slots: 1 } },
  } satisfies Record<Skill, { points: number; stats: Partial<Record<Stat, number>> }>,

  /** Percent is 100 + linear × levels + square × levels², counting levels below the first. */
  heroHealth: { linear: 6, square: 1 },
  heroPower: { linear: 2, square: 1 },
  /** The levels from which a third and a fourth hero may come. */
  crowdsFrom: [3, 8],
  mostHeroes: 4,
  bossEvery: 5,
  /** From this round on, heroes gain might each round, and more each time. */
  furyFrom: 6,
  bossFuryFrom: 9,

  chillPercent: 30,
  cursePercent: 50,
  freezesAt: 4,
  /** Chilling a burning target spends the burn for this many times its damage. */
  shatter: 2,
  waryTurns: 2,

  bounty: { gold: 12, experience: 4, perLevel: 0.4, boss: 5 },
  dropPercent: { item: 7, gear: 2 },
  afterVictory: [mana(25)] as readonly Effect[],
  afterBoss: [heal(30, 'allies')] as readonly Effect[],
  keptPercent: { fell: 50, fled: 75, retreated: 100 },
  twists: {
    omen: { weight: 4, encounter: true },
    camp: { weight: 2, effects: [heal(16, 'allies')] },
    shrine: { weight: 2, effects: [mana(60)] },
    patrol: { weight: 1, heroPercent: 25, prize: 'gear' },
    caravan: { weight: 2, goldPercent: 100 },
  } as Readonly<Record<Twist, TwistRule>>,
};

export type Tuning = typeof FIRST;

const CAREER: Editions<Tuning> = { 1: FIRST };

export const EDITIONS: Readonly<Record<'career' | 'copy' | 'daily', Editions<Tuning>>> = {
  career: CAREER,
  // One raid of a career, replayed by itself.
  copy: CAREER,
  daily: { 1: FIRST },
};
