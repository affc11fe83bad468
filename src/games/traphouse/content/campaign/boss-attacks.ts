import type { Attack, MissileKind } from '../attacks.ts';
import { dash, fan, repeated, ring, shells, timed } from './attacks.ts';

/** A step of a boss's routine, which it takes from any distance. */
function step(name: string, windUp: number, rest: number): Attack {
  return timed(name, [0, 2000], windUp, 0.4, rest);
}

/** Rings with no gap to walk through. They are rolled through, batted away or hidden from. */
function waves(name: string, missile: MissileKind, count: number): Attack {
  return { ...step(name, 0.9, 1), volley: repeated(ring(missile, 10, 230, 60), count, 0.9, 3) };
}

export const BOSS_ATTACKS = {
  gong: { ...step('Tantrum', 0.9, 1), volley: ring('orb', 10, 200, 60) },
  knell: waves('Knell', 'note', 2),
  'bow-wave': waves('Bow wave', 'bubble', 2),
  'heat-wave': waves('Heat wave', 'fireball', 2),
  'curtain-wall': waves('Curtain wall', 'cog', 3),

  backhand: {
    ...timed('Backhand', [0, 85], 0.7, 0.6),
    blow: { damage: 16, ahead: 30, radius: 62 },
  },

  'first-course': {
    ...step('First course', 0.7, 1.1),
    volley: repeated(fan('plate', 9, 230, 5, 20), 2, 0.5),
  },
  'clear-the-table': { ...step('Clear the table', 0.8, 1.2), leap: dash(16, 540, 0.7) },
  'spin-plates': {
    ...step('Spinning plates', 0.8, 1.2),
    volley: repeated(ring('plate', 9, 170, 4), 12, 0.2, 14),
  },
  'ring-for-staff': { ...step('Ring for staff', 0.8, 1), calls: ['footman', 'bat', 'bat'] },
  'drop-the-tureen': { ...step('Tureen', 0.6, 1), lob: shells(12, 55, 5, 190) },

  lace: { ...step('Lace', 0.6, 0.8), volley: fan('web', 0, 340, 3, 30) },
  descend: { ...step('Descend', 0.7, 1), leap: dash(14, 620, 0.5) },
  pearls: { ...step('Pearls', 0.7, 1.2), volley: repeated(ring('orb', 9, 170, 14), 3, 0.55, 13) },
  nieces: { ...step('Nieces', 0.8, 1), calls: ['black-widow', 'black-widow', 'huntsman'] },
  needles: { ...step('Needles', 0.6, 1), volley: repeated(fan('hair', 8, 300, 3, 12), 4, 0.3) },

  'dig-graves': { ...step('Graves', 0.6, 1), lob: shells(14, 58, 6, 200) },
  spadeful: { ...step('Spadeful', 0.7, 1), volley: repeated(fan('bone', 10, 240, 7, 15), 3, 0.5) },
  'coffin-rush': {
    ...step('Coffin rush', 0.8, 1.1),
    leap: dash(20, 580, 0.75),
    volley: ring('bone', 10, 150, 10),
  },
  exhume: { ...step('Exhume', 0.8, 1), calls: ['zombie', 'grub', 'skeleton'] },

  scales: {
    ...step('Scales', 0.7, 1),
    volley: repeated(fan('note', 9, 220, 2, 180), 20, 0.11, 17),
  },
  chord: { ...step('Chord', 0.7, 1), volley: repeated(fan('note', 10, 190, 9, 13), 3, 0.7) },
  'change-key': { ...step('Change of key', 0.7, 0.3), blink: 220 },
  choristers: { ...step('Choristers', 0.8, 1), calls: ['wraith', 'bat', 'bat'] },
  fugue: { ...step('Fugue', 0.8, 1.2), volley: repeated(ring('note', 10, 160, 6), 10, 0.28, -11) },

  gargle: { ...step('Gargle', 0.7, 1), volley: repeated(ring('bubble', 10, 150, 16), 3, 0.6, 11) },
  downpour: { ...step('Downpour', 0.6, 1), lob: { ...shells(14, 56, 7, 220), leaves: 'water' } },
  'belly-slide': { ...step('Belly slide', 0.8, 0.9), leap: dash(20, 600, 0.8) },
  'cough-up': { ...step('Cough up', 0.8, 1), calls: ['slime', 'sparker'] },
  'burst-main': {
    ...step('Burst main', 0.7, 1),
    volley: repeated(fan('bubble', 9, 310, 3, 24), 10, 0.18),
  },

  'demon-smash': {
    ...timed('Ground smash', [0, 100], 0.9, 0.9),
    blow: { damage: 24, ahead: 0, radius: 110 },
  },
  'demon-fan': {
    ...step('Fire fan', 0.7, 1),
    volley: repeated(fan('fireball', 12, 230, 5, 22), 3, 0.5),
  },
  'demon-ring': {
    ...step('Fire ring', 0.9, 1.1),
    volley: repeated(ring('fireball', 12, 170, 12), 3, 0.55, 15),
  },
  brimstone: { ...step('Brimstone', 0.6, 1.1), lob: { ...shells(14, 50, 6, 220), leaves: 'fire' } },

  'rule-lines': {
    ...step('Ruled lines', 0.7, 0.9),
    volley: repeated(ring('cog', 11, 260, 8), 8, 0.16, 4),
  },
  demolish: { ...step('Demolish', 0.6, 0.9), lob: shells(16, 60, 8, 240) },
  repossess: { ...step('Repossess', 1, 0.9), reclaims: 2000, volley: ring('orb', 11, 170, 18) },
  'take-on-hands': { ...step('Take on hands', 0.8, 1), calls: ['lancer', 'tinker', 'imp'] },
  'pace-out': {
    ...step('Pace out', 0.7, 0.7),
    leap: dash(20, 640, 0.7),
    volley: fan('cog', 11, 180, 2, 180),
  },
  compasses: {
    ...step('Compasses', 0.8, 1),
    volley: repeated(ring('spark', 10, 190, 5), 18, 0.17, 16),
  },
} as const satisfies Record<string, Attack>;
